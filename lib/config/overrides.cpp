#include "config/overrides.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/contradictions.h"
#include "config/document.h"
#include "config/read_values.h"
#include "core/text.h"

namespace stickmap {
namespace {

Buttons chord_named(std::string_view name) {
  std::string unknown;
  return parse_chord(name, unknown);
}

std::string key_spelled_as_in(const toml::table& table, std::string_view name) {
  const Buttons chord = chord_named(name);
  for (const auto& [key, value] : table)
    if (const auto folded = fold_name(key.str()); folded == name || (chord.any() && chord_named(folded) == chord))
      return std::string(key.str());
  return std::string(name);
}

// Where `1` means the key and not the number.
bool takes_keys(std::string_view setting) {
  const auto is_among = [&](std::string_view names) { return std::ranges::count(words(names), setting) > 0; };
  return is_among("to inner_ring outer_ring") || is_among(kGestureSettings) || is_among(kDirectionSettings) ||
         chord_named(setting).any();
}

// A layer that no button could reach is a typing error.
bool check_layer_exists(std::string_view name, const toml::table& root, Reading& reading) {
  std::vector<std::string> defined;
  if (const toml::table* layers = root[key_spelled_as_in(root, "layer")].as_table())
    for (const auto& [key, value] : *layers) defined.push_back(fold_name(key.str()));
  if (std::ranges::count(defined, name) > 0) return true;
  reading.report({}, fmt::format("there is no layer {}", in_quotes(name)),
                 suggestion(name, defined, "define it in the profile's file"));
  return false;
}

}  // namespace

toml::table value_of(const Override& change) {
  const std::string path = fold_name(change.path);
  const auto parts = split(path, '.');
  toml::table value = parse_loose_value(change.value);
  const bool is_factor = std::ranges::count(parts, "from") > 0;
  const bool is_key = value.at("value").is_integer() && takes_keys(parts.back()) && !is_factor;
  const bool is_text =
      !value.at("value").is_string() && (parts.back() == "text" || parts.back() == "label") && parts.size() > 1;
  if (is_key || is_text) value.insert_or_assign("value", change.value);
  return value;
}

void apply_override(const Override& change, toml::table& root, Reading& reading) {
  const std::string path = fold_name(change.path);
  const auto parts = split(path, '.');
  if (parts.size() > kMostPathParts || std::ranges::count(parts, "") > 0)
    return reading.report({}, fmt::format("{} is not the path of a setting", in_quotes(path)),
                          "write it as in left_stick.deadzone");
  if (parts[0] == "extends") return reading.report({}, "extends cannot be set", "write it in the profile's file");
  if (parts.size() > 2 && parts[0] == "layer" && !check_layer_exists(parts[1], root, reading)) return;

  toml::table* table = &root;
  for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
    const std::string key = key_spelled_as_in(*table, part);
    if (!table->contains(key) || !table->at(key).is_table()) {
      toml::table expanded;
      if (table->contains(key)) expanded.insert("to", std::move(table->at(key)));
      table->insert_or_assign(key, std::move(expanded));
    }
    table = table->at(key).as_table();
  }
  toml::table value = value_of(change);
  table->insert_or_assign(key_spelled_as_in(*table, parts.back()), std::move(value.at("value")));
}

}  // namespace stickmap
