#include "editor/dialogs/layer_name.h"

#include "config/describe.h"
#include "config/inherited_lines.h"
#include "core/text.h"
#include "editor/dialogs/dialog.h"

namespace stickmap::editor {

std::string checked_name(const std::string& typed, const std::vector<std::string>& taken) {
  std::string name = usual_spelling(typed);
  if (std::ranges::count(taken, name) > 0) throw Failure(in_quotes(name) + " is taken; choose another name");
  try {
    parse_profile("[layer." + write_toml_key(name) + "]", "name");
  } catch (const ConfigError& error) {
    throw Failure(error.problems().front().message + "; " + error.problems().front().hint);
  }
  return name;
}

std::optional<std::string> add_layer(QWidget* parent, Scope& scope) {
  std::optional<std::string> name;
  ask_for_name(parent, "New layer",
               "A layer gives the controls a second job while a button is held, such as “menu” or “weapons”. "
               "What is its name?",
               {}, [&](const std::string& typed) { name = checked_name(typed, scope.layers()); });
  if (name) scope.document().set({"layer", *name}, Json::object());
  return name;
}

void rename_layer(QWidget* parent, Scope& scope) {
  std::optional<std::string> name;
  ask_for_name(parent, "Rename layer", "The layer's new name:", qt(scope.layer()),
               [&](const std::string& typed) { name = checked_name(typed, scope.layers()); });
  if (name) scope.rename_layer(*name);
}

}  // namespace stickmap::editor
