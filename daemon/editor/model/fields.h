#pragma once

#include "config/json.h"
#include "config/quantities.h"
#include "profile/settings.h"

// What a form needs to know of each setting. All of it comes from profile/settings.h.
namespace stickmap::editor {

struct Field {
  enum class Kind : std::uint8_t {
    // Typed as in a profile. A type of setting that the editor does not know gets this.
    written,
    flag,
    choice,
    number,
    // One for each of `parts`.
    numbers,
    text,
    button,
    layer,
    keys,
    action,
    stick_target,
    motor_target,
    // Lists.
    profiles,
    match_rules,
    key_cycle,
    macro,
    actions,
    sources,
  };

  std::string name;
  std::string help;
  Kind kind = Kind::written;
  Range range;
  // Null where the help says what applies without it.
  Json by_default;
  // As they are written, of a choice.
  std::vector<Json> choices;
  std::optional<Spelling> spelling;
  bool is_whole = false;
  std::vector<std::string> parts;
  // Equal parts are written as one number.
  bool parts_may_join = false;
};
using Fields = std::vector<Field>;

enum class FormOf : std::uint8_t {
  profile,
  match_rule,
  macro_step,
  action,
  button,
  directions,
  stick,
  touch,
  gyro,
  motor,
  shake,
};

const Fields& fields_of(FormOf form);
// Null if the form has none of that name.
const Field* field_of(FormOf form, std::string_view name);

// In the field's own unit. Nothing if it is no such number.
std::optional<double> number_from(const Json& value, const Field& field);
Json written_number(double number, const Field& field);

}  // namespace stickmap::editor
