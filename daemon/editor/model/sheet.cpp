#include "editor/model/sheet.h"

#include <algorithm>

#include "core/text.h"

namespace stickmap::editor {
namespace {

// Of each group, a table can have only one.
constexpr std::array<std::string_view, 5> kRivals{"to cycle macro text", "to menu", "to zones", "zones notches",
                                                  "toggle_layer switch_layer once_layer"};

}  // namespace

Json Sheet::as_table(const Json& value) const {
  if (value.is_object()) return value;
  if (value.is_null()) return Json::object();
  return {{fields_of(form_).front().name, value}};
}

Json Sheet::in_short(const Json& table) const {
  if (table.empty()) return {};
  const std::string& first = fields_of(form_).front().name;
  const bool has_short_form = form_ == FormOf::action || form_ == FormOf::match_rule;
  return has_short_form && table.size() == 1 && table.contains(first) ? table[first] : table;
}

Json Sheet::with_setting(Json table, const std::string& name, const Json& value) const {
  if (value.is_null()) {
    table.erase(name);
    return table;
  }
  if (name == "to" && value == "menu" && (form_ == FormOf::stick || form_ == FormOf::touch))
    return with_setting(table, "menu", table.value("menu", Json::array({"1", "2", "3", "4"})));
  for (const std::string_view group : kRivals) {
    const auto rivals = words(group);
    if (std::ranges::count(rivals, name) == 0) continue;
    for (const std::string_view rival : rivals)
      if (rival != name) table.erase(std::string(rival));
  }
  if (name == "to" && form_ != FormOf::motor) table.erase("pick");
  // A tap cannot stand beside `to`. With it, the button has two meanings, and what it did becomes the hold.
  if (name == "tap" && table.contains("to") && !table.contains("hold")) {
    const Json held = table["to"];
    table.erase("to");
    if (held != "none") table["hold"] = held;
  }
  table[name] = value;
  return table;
}

Shown PartSheet::get(const Field& field) const {
  const Json table = as_table(read_());
  if (table.contains(field.name)) return {table[field.name], Origin::own};
  return {field.by_default};
}

void PartSheet::set(const Field& field, const Json& value) {
  write_(in_short(with_setting(as_table(read_()), field.name, value)));
}

}  // namespace stickmap::editor
