#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include "overlay/notes.h"
#include "overlay/pane.h"

namespace stickmap::overlay {

// Shows the latest few notes, each for a moment.
class NoteBoard {
 public:
  NoteBoard();

  void post(const std::vector<Note>& notes);

 private:
  struct Posted {
    Note note;
    QDeadlineTimer end;
  };

  void refresh();

  std::vector<Posted> posted_;
  QTimer next_end_;
  Pane pane_;
};

}  // namespace stickmap::overlay
