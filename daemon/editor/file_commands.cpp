#include "editor/file_commands.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QStandardPaths>

#include "client/own_profiles.h"
#include "core/text.h"
#include "editor/dialogs/dialog.h"
#include "editor/dialogs/game_dialogs.h"
#include "editor/views/text_page.h"
#include "system/fd.h"
#include "system/profile_text.h"

namespace stickmap::editor {
namespace {

bool extends(const Path& file, const Document& parent) try {
  return std::ranges::count(names_of_parents(ProfileFile::at(file, parent.places()).text), parent.path().string()) > 0;
} catch (const Failure&) {
  return false;
}

// A number that is being typed counts once its box loses the focus.
void finish_typing() {
  if (QWidget* typed_in = QApplication::focusWidget(); typed_in != nullptr && typed_in->inherits("QAbstractSpinBox")) {
    typed_in->clearFocus();
    typed_in->setFocus();
  }
}

}  // namespace

bool FileCommands::attempt(const QString& if_it_fails, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Failure& failure) {
    tell(window_, if_it_fails, sentence(failure.what()));
    return false;
  }
}

QString FileCommands::quoted_name() const { return "“" + one_line(document_.name()) + "”"; }

bool FileCommands::save() {
  finish_typing();
  if (!document_.is_modified() && document_.on_disk() != Document::OnDisk::gone) return true;
  document_.catch_up();
  if (const auto& errors = document_.analysis().errors; !errors.empty()) {
    const QString detail = problem_in_words(errors.front()) + "\n\nIt cannot be used until that is mended.";
    if (ask(window_, quoted_name() + " has an error", detail, {"Save anyway", "Cancel"}) != 0) return false;
  }
  if (document_.on_disk() == Document::OnDisk::changed) {
    const int choice = ask(window_, quoted_name() + " has been changed by another program",
                           "Saving would replace those changes. If you load them instead, Undo brings yours back.",
                           {"Load them", "Replace them", "Cancel"});
    if (choice == 0) document_.reload();
    if (choice != 1) return false;
  }
  if (!attempt("The profile could not be saved", [this] { document_.save(); })) return false;
  saved();
  return true;
}

bool FileCommands::may_leave() {
  finish_typing();
  if (!document_.is_modified()) return true;
  const int choice = ask(window_, "Save the changes to " + quoted_name() + "?", "They are lost if you do not.",
                         {"&Save", "&Discard", "Cancel"});
  return choice == 1 || (choice == 0 && save());
}

void FileCommands::switch_to(const Path& file) {
  attempt("The profile could not be opened", [&] { document_.open(file); });
}

void FileCommands::open(const Path& file) {
  if (may_leave()) switch_to(file);
}

void FileCommands::open_any() {
  const QString file = QFileDialog::getOpenFileName(window_, "Open a profile", {}, "Profiles (*.toml);;All files (*)");
  if (!file.isEmpty()) open(QFile::encodeName(file).toStdString());
}

void FileCommands::create() {
  if (!may_leave()) return;
  if (const std::optional<Path> file = ask_for_new_profile(window_, document_.places())) switch_to(*file);
}

// The copy gets the unsaved changes, and the original stays as it is saved.
void FileCommands::duplicate() {
  std::optional<Path> copy;
  ask_for_name(window_, "Duplicate", "The name of the copy of " + quoted_name() + ":", qt(document_.name() + "-copy"),
               [&](const std::string& name) {
                 const Path path = unused_profile_path(name);
                 write_file(path, document_.text(), Existing::keep);
                 copy = path;
               });
  if (copy) switch_to(*copy);
}

QString FileCommands::dependents() const {
  QStringList names;
  for (const Path& file : profiles_in(user_profiles())) {
    if (extends(file, document_)) names.push_back(one_line(file.stem().string()));
  }
  return names.isEmpty() ? "" : "These extend it by this name, and will miss it: " + names.join(", ") + ".\n\n";
}

void FileCommands::rename() {
  const Path old_path = document_.path();
  const auto move = [&](const std::string& name) {
    check_profile_name(name);
    const Path path = old_path.parent_path() / (name + ".toml");
    for (const Path& other : profiles_in(old_path.parent_path()))
      if (other != old_path && lower(other.stem().string()) == lower(name))
        throw Failure("there is a profile " + in_quotes(name) + " already; choose another name");
    if (is_present(old_path))
      checked(std::rename(old_path.c_str(), path.c_str()), "cannot rename " + old_path.string());
    document_.moved_to(path);
  };
  ask_for_name(window_, "Rename", dependents() + "The new name of " + quoted_name() + ":", qt(document_.name()), move);
}

void FileCommands::remove() {
  const QString detail = dependents() + (document_.is_modified() ? "Your unsaved changes are lost."
                                                                 : "You can get it back with your file manager.");
  if (ask(window_, "Move " + quoted_name() + " to the trash?", detail, {"&Move to the trash", "Cancel"}) != 0) return;
  // Qt makes the trash, but not the folder that holds it.
  QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
  QFile file(QFile::decodeName(document_.path().c_str()));
  if (file.exists() && !file.moveToTrash())
    return tell(window_, "It could not be moved to the trash", file.errorString());
  document_.close();
}

void FileCommands::take(const Path& file) {
  if (lower(file.extension().string()) == ".toml") return open(file);
  if (!may_leave()) return;
  attempt("The file could not be imported", [&] {
    if (const std::optional<Path> written = ask_to_import(window_, file)) switch_to(*written);
  });
}

void FileCommands::import_any() {
  const QString file =
      QFileDialog::getOpenFileName(window_, "Import a profile of AntiMicroX, QJoyPad, Steam or JoyShockMapper", {},
                                   "Profiles (*.amgp *.xml *.lyt *.vdf *.txt);;All files (*)");
  if (!file.isEmpty()) take(QFile::encodeName(file).toStdString());
}

}  // namespace stickmap::editor
