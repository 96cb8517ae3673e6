#pragma once

#include <QWidget>

#include "editor/model/document.h"

namespace stickmap::editor {

// What can be done with profiles' files. Each asks before anything is lost, and shows why if it fails.
class FileCommands {
 public:
  FileCommands(QWidget* window, Document& document) : window_(window), document_(document) {}

  // These two return false if the user has thought better of it.
  bool save();
  bool may_leave();

  void open(const Path& file);
  void open_any();
  void create();
  void duplicate();
  void rename();
  void remove();
  // A profile is opened, and another program's is imported.
  void take(const Path& file);
  void import_any();

  Notice<> saved;

 private:
  bool attempt(const QString& if_it_fails, const std::function<void()>& action);
  void switch_to(const Path& file);
  QString quoted_name() const;
  // A sentence about the user's profiles that extend the open one. Empty if none does.
  QString dependents() const;

  QWidget* window_;
  Document& document_;
};

}  // namespace stickmap::editor
