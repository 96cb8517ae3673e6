#pragma once

#include <QTimer>

#include "editor/model/document.h"
#include "editor/service/session.h"

namespace stickmap::editor {

// Whether the service's profile was read from this file.
bool is_from(const HolderStatus& holder, const Path& file);

// While the open profile is on, makes each change act at once, saved or not. What is not saved ends with the editor.
class Preview : public QObject {
 public:
  Preview(Document& document, Session& session);
  ~Preview() override;

  bool is_on() const;
  // Until told otherwise, as `stickmap use` does. Throws Failure.
  void switch_on();
  void follow_save();

 private:
  void schedule();
  void update();
  void take_back();
  // Those of the user's own that `reload` reaches.
  std::vector<std::string> reloadable_holders() const;
  const HolderStatus* holder_of_original() const;

  Document& document_;
  Session& session_;
  QTimer pace_;
  std::vector<std::string> holders_;
  // What the service has in place of the file, and whether by a hold of our own.
  std::optional<ProfileFile> sent_;
  bool is_holding_ = false;
};

}  // namespace stickmap::editor
