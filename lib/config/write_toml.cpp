#include <fmt/core.h>

#include <algorithm>

#include "config/describe.h"
#include "core/text.h"

namespace stickmap {
namespace {

constexpr std::size_t kLongestLine = 110;

// TOML's strings take JSON's escapes. A `text` may have line ends and tabs.
std::string write_string(std::string_view text) {
  std::string plain;
  for (const std::string_view character : characters(text))
    plain += character == "\n" || character == "\t" ? std::string(character) : printable(character);
  return to_text(plain);
}

void write_section(std::string& out, const std::string& path, const Json& table, bool holds_sections) {
  std::string lines;
  std::vector<std::string> sections;
  for (const auto& [key, value] : table.items()) {
    if (value.is_null()) continue;
    const std::string line = fmt::format("{} = {}\n", write_toml_key(key), write_toml_value(value));
    const bool structural = holds_sections || key == "layer" || key == "player" || key == "motor" || key == "shake";
    if (value.is_object() && (structural || line.size() > kLongestLine)) {
      sections.push_back(key);
    } else {
      lines += line;
    }
  }
  if (!path.empty() && (!lines.empty() || sections.empty()))
    out += fmt::format("{}[{}]\n", out.empty() ? "" : "\n", path);
  out += lines;
  for (const std::string& key : sections) {
    const bool lists_names = !holds_sections && (key == "layer" || key == "player" || key == "motor");
    write_section(out, (path.empty() ? "" : path + ".") + write_toml_key(key), table[key], lists_names);
  }
}

}  // namespace

std::string write_toml_key(const std::string& key) {
  const bool bare = !key.empty() && std::ranges::all_of(key, [](unsigned char c) {
    return c < 0x80 && (std::isalnum(c) != 0 || c == '_' || c == '-');
  });
  return bare ? key : write_toml_value(key);
}

std::string write_toml_value(const Json& value) {
  if (value.is_string()) return write_string(value.get_ref<const std::string&>());
  if (!value.is_structured()) return to_text(value);
  std::vector<std::string> parts;
  for (const auto& [key, item] : value.items())
    if (!item.is_null())
      parts.push_back(value.is_array() ? write_toml_value(item) : write_toml_key(key) + " = " + write_toml_value(item));
  if (value.is_array()) return "[" + join(parts, ", ") + "]";
  return parts.empty() ? "{}" : "{ " + join(parts, ", ") + " }";
}

std::string write_toml(const Json& table) {
  std::string out;
  write_section(out, "", table, false);
  return out;
}

}  // namespace stickmap
