#pragma once

#include "config/json.h"
#include "config/keyboard_layout.h"
#include "config/quantities.h"
#include "core/text.h"
#include "profile/settings.h"

namespace stickmap {

// Writes each type of setting as a profile would. One that is not set is null.
class ValueWriter {
 public:
  ValueWriter() = default;
  // Keys are named as that profile's `keyboard` has them.
  explicit ValueWriter(const Profile& profile) : keyboard_(profile.keyboard) {}

  // Every setting of a struct that profile/settings.h declares.
  template <typename Settings>
  Json settings(Settings all) const {
    Json table = Json::object();
    const auto add = [&](const char* name, const auto& value, Range /*range*/, const char* /*help*/) {
      table[name] = written(value);
    };
    fields(add, all);
    return table;
  }

  // Keeps what differs from the default or from what would be inherited. `{ to = "z" }` becomes "z".
  static Json shortened(const Json& settings, const Json& defaults, const Json& inherited = {});

  static Json written(bool value) { return value; }
  static Json written(int value) { return value; }
  static Json written(double value);
  static Json written(const std::string& text) { return printable(text); }
  static Json written(Duration time) { return write_quantity(milliseconds(time), kTimeSpelling); }
  static Json written(Sensitivity sensitivity);
  static Json written(Vec2 point) { return Json::array({written(point.x), written(point.y)}); }
  static Json written(Span span) { return written(Vec2{span.from, span.to}); }
  static Json written(Aspect aspect) { return write_number(aspect.width) + ":" + write_number(aspect.height); }
  static Json written(Area area);
  static Json written(Button button) { return name_of(button); }
  static Json written(const Text& text) { return text.characters; }
  static Json written(const SharedList<MotorSource>& sources);
  Json written(const MatchRule& rule) const;
  Json written(const Outputs& outputs) const;
  Json written(const Curve& curve) const;
  Json written(const Macro& steps) const;
  Json written(const TextMacro& text) const;
  Json written(const Action& action) const;
  Json written(const StickTarget& target) const;
  Json written(const MotorTarget& target) const;

  template <typename Tag>
  static Json written(const SharedName<Tag>& name) {
    return name.empty() ? Json() : written(*name.text);
  }

  template <Unit Kind>
  static Json written(Quantity<Kind> quantity) {
    return write_quantity(quantity.value, spelling_of(Kind));
  }

  template <typename Enum>
  requires requires(Enum value) { choices(value); }
  static Json written(Enum value) {
    const std::string_view name = choices(value)[index_of(value)];
    const auto number = parse_number<int>(name);
    return number ? Json(*number) : Json(name);
  }

  template <typename Value>
  Json written(const std::vector<Value>& values) const {
    Json list = Json::array();
    for (const Value& value : values) list.push_back(written(value));
    return list;
  }

  template <typename Value>
  Json written(const PerAxis<Value>& both) const {
    if (both.x == both.y) return written(both.x);
    return Json::array({written(both.x), written(both.y)});
  }

  template <typename Value>
  Json written(const Shared<Value>& value) const {
    return value ? written(*value) : Json();
  }

  template <typename Value>
  Json written(const std::optional<Value>& value) const {
    return value ? written(*value) : Json();
  }

 private:
  std::string name_of_one(Output output) const;

  KeyboardLayout keyboard_;
};

}  // namespace stickmap
