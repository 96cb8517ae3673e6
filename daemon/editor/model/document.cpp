#include "editor/model/document.h"

#include "client/own_profiles.h"
#include "config/edit_text.h"
#include "core/limits.h"
#include "system/profile_text.h"

namespace stickmap::editor {

Document::Document(Places places) : places_(std::move(places)), files_([this] { follow_disk(); }) {
  // A thread that timed out would be a wake-up at rest.
  background_.setExpiryTimeout(-1);
}

void Document::open(const Path& path) {
  const std::string text = read_file(path, kMaxProfileBytes);
  opened_as_ = std::filesystem::absolute(path).lexically_normal();
  is_read_only_ = must_be_extended(opened_as_, places_);
  profile_ = std::make_shared<const Profile>();
  start_with(opened_as_, text, text);
  opened();
}

void Document::close() {
  opened_as_.clear();
  is_read_only_ = false;
  start_with({}, {}, {});
  opened();
}

void Document::start_with(const Path& path, std::optional<std::string> saved, std::string text) {
  path_ = path;
  saved_ = std::move(saved);
  history_ = History(std::move(text));
  take(analyze(path_, history_.text(), places_));
  changed();
}

void Document::moved_to(const Path& path) {
  path_ = opened_as_ = path;
  follow_text();
}

void Document::make_own() {
  rewrite([](const SourceFile& file) { return file.text; });
}

void Document::set(const KeyPath& path, const Json& value, const std::string& gesture) {
  rewrite([&](const SourceFile& file) { return with_value(file, path, value); }, gesture);
}

void Document::rewrite(const std::function<std::string(const SourceFile&)>& edit, const std::string& gesture) {
  try {
    const SourceFile file = is_read_only_ ? extension_of(analysis_.file, places_) : SourceFile{path_.string(), text()};
    std::string edited = edit(file);
    Json lines = tree_of({file.name, edited});
    if (is_read_only_) {
      is_read_only_ = false;
      start_with(file.name, std::nullopt, file.text);
    }
    if (edited == text()) return;
    lines_ = std::move(lines);
    history_.change(std::move(edited), gesture);
  } catch (const Failure& failure) {
    refused(failure.what());
    return;
  }
  follow_text();
}

void Document::type(std::string text) {
  history_.change(std::move(text), "typing");
  follow_text();
}

void Document::undo() {
  history_.undo();
  follow_text();
}

void Document::redo() {
  history_.redo();
  follow_text();
}

Document::OnDisk Document::on_disk() const try {
  const std::optional<std::string> now = read_file_if_present(path_, kMaxProfileBytes);
  if (now == saved_) return OnDisk::as_read;
  return now ? OnDisk::changed : OnDisk::gone;
} catch (const Failure&) {
  return OnDisk::changed;
}

void Document::save() {
  if (is_read_only_) return;
  if (text().size() > kMaxProfileBytes)
    throw Failure("the profile is larger than the limit of 256 KiB, and could not be opened again; remove some lines");
  if (is_modified() || on_disk() != OnDisk::as_read) write_file(path_, text(), Existing::replace);
  saved_ = text();
  changed();
  disk_changed();
}

void Document::reload() {
  try {
    saved_ = read_file(path_, kMaxProfileBytes);
    history_.change(*saved_, {});
  } catch (const Failure& failure) {
    refused(failure.what());
  }
  follow_text();
  disk_changed();
}

void Document::follow_disk() {
  if (!is_open()) return;
  if (!is_modified() && on_disk() == OnDisk::changed) return reload();
  // It may have been a profile that this one extends.
  follow_text();
  disk_changed();
}

void Document::follow_text() {
  constexpr std::size_t kReadWithinAFrame = 16'000;
  std::size_t size = text().size();
  for (const SourceFile& parent : analysis_.file.text.parents) size += parent.text.size();
  if (size <= kReadWithinAFrame) {
    take(analyze(path_, text(), places_));
  } else if (!is_analyzing_) {
    analyze_in_background();
  }
  changed();
}

void Document::analyze_in_background() {
  is_analyzing_ = true;
  background_.start([this, path = path_, read = text()] {
    const auto result = std::make_shared<Analysis>(analyze(path, read, places_));
    const auto hand_over = [this, result] {
      is_analyzing_ = false;
      if (result->file.path == path_ && result->file.text.own.text == text()) return take(std::move(*result));
      if (is_open()) analyze_in_background();
    };
    QMetaObject::invokeMethod(this, hand_over, Qt::QueuedConnection);
  });
}

void Document::catch_up() {
  if (analysis_.file.text.own.text != text()) take(analyze(path_, text(), places_));
}

void Document::take(Analysis analysis) {
  analysis_ = std::move(analysis);
  lines_ = std::move(analysis_.lines);
  if (analysis_.profile) profile_ = analysis_.profile;
  const FilesOfProfile files{path_, names_of_parents(analysis_.file.text), !analysis_.profile};
  files_.follow(is_open() ? paths_to_watch(files, profile_folders(places_)) : std::set<Path>{});
  analyzed();
}

}  // namespace stickmap::editor
