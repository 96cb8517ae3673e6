#pragma once

#include <QThreadPool>

#include "config/edit_tree.h"
#include "editor/model/analysis.h"
#include "editor/model/file_follower.h"
#include "editor/model/history.h"
#include "editor/model/notice.h"

namespace stickmap::editor {

// The open profile. Its text is the only truth: the forms edit that text, and all else is read from it.
class Document : public QObject {
 public:
  // What has happened to the file since it was read or saved.
  enum class OnDisk : std::uint8_t { as_read, changed, gone };

  explicit Document(Places places);

  // Throws Failure, and then nothing has changed.
  void open(const Path& path);
  void close();
  // The file has got another name.
  void moved_to(const Path& path);

  bool is_open() const { return !path_.empty(); }
  const Places& places() const { return places_; }
  const Path& path() const { return path_; }
  std::string name() const { return path_.stem(); }
  // The file that was opened. It is not `path` once a change has made a read-only profile the user's own.
  const Path& opened_as() const { return opened_as_; }
  bool is_read_only() const { return is_read_only_; }
  const std::string& text() const { return history_.text(); }
  bool is_modified() const { return is_open() && text() != saved_; }

  // The changes. One that cannot be made is `refused`. `gesture` is as for History.
  void set(const KeyPath& path, const Json& value, const std::string& gesture = {});
  void rewrite(const std::function<std::string(const SourceFile&)>& edit, const std::string& gesture = {});
  void type(std::string text);
  // Goes on with a file in the user's folder that extends this read-only one.
  void make_own();
  const History& history() const { return history_; }
  void undo();
  void redo();

  // Looks at the file now.
  OnDisk on_disk() const;
  // Throws Failure.
  void save();
  // It can be undone.
  void reload();

  // Of a long text, these two may lag a moment behind.
  const Analysis& analysis() const { return analysis_; }
  // The last one that had no errors.
  const Profile& profile() const { return *profile_; }
  // Null if the text is not TOML.
  const Json& lines() const { return lines_; }
  // Waits until the analysis is of the present text.
  void catch_up();

  Notice<> opened;
  // The text, or whether it is saved.
  Notice<> changed;
  Notice<> analyzed;
  Notice<> disk_changed;
  Notice<const std::string&> refused;

 private:
  void start_with(const Path& path, std::optional<std::string> saved, std::string text);
  void follow_text();
  void analyze_in_background();
  void take(Analysis analysis);
  void follow_disk();

  Places places_;
  Path path_;
  Path opened_as_;
  bool is_read_only_ = false;
  History history_;
  // Nothing while there is no file.
  std::optional<std::string> saved_;
  Json lines_;
  Analysis analysis_;
  std::shared_ptr<const Profile> profile_ = std::make_shared<const Profile>();
  FileFollower files_;
  bool is_analyzing_ = false;
  // Last, so that it ends before what it uses.
  QThreadPool background_;
};

}  // namespace stickmap::editor
