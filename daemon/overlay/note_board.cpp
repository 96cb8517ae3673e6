#include "overlay/note_board.h"

#include <algorithm>

#include "core/units.h"
#include "overlay/cards/cards.h"
#include "overlay/display.h"

namespace stickmap::overlay {
namespace {

constexpr std::size_t kMostNotes = 4;
constexpr auto kNoteLasts = 3s;
constexpr auto kBadNoteLasts = 7s;

}  // namespace

NoteBoard::NoteBoard() {
  next_end_.setSingleShot(true);
  next_end_.setTimerType(Qt::PreciseTimer);
  next_end_.callOnTimeout([this] { refresh(); });
}

void NoteBoard::post(const std::vector<Note>& notes) {
  if (notes.empty()) return;
  for (const Note& note : notes) {
    std::erase_if(posted_, [&](const Posted& old) { return old.note.subject == note.subject; });
    if (posted_.size() == kMostNotes) posted_.erase(posted_.begin());
    posted_.push_back({note, QDeadlineTimer(note.mood == Note::Mood::bad ? kBadNoteLasts : kNoteLasts)});
  }
  refresh();
}

void NoteBoard::refresh() {
  std::erase_if(posted_, [](const Posted& old) { return old.end.hasExpired(); });
  if (posted_.empty()) return pane_.hide();
  std::vector<Note> notes;
  QDeadlineTimer first_end(QDeadlineTimer::Forever);
  for (const auto& [note, end] : posted_) {
    notes.push_back(note);
    first_end = std::min(first_end, end);
  }
  next_end_.start(static_cast<int>(first_end.remainingTime()));
  const QRect monitor = active_monitor();
  pane_.present(notes_card(notes), monitor, monitor);
}

}  // namespace stickmap::overlay
