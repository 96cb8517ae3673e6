#include "config/edit_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "config/contradictions.h"
#include "config/describe.h"
#include "config/document.h"
#include "config/inherited_lines.h"
#include "config/overrides.h"
#include "config/read_values.h"
#include "core/text.h"

namespace stickmap {
namespace {

Json json_of(const toml::node& node);

Json json_of_table(const toml::table& table) {
  std::vector<std::pair<const toml::key*, const toml::node*>> lines;
  for (const auto& [name, value] : table) lines.emplace_back(&name, &value);
  std::ranges::stable_sort(lines, [](const auto& one, const auto& other) {
    return one.first->source().begin < other.first->source().begin;
  });
  // Adding by name would search all earlier names each time.
  Json::object_t members;
  members.reserve(lines.size());
  std::set<std::string> names;
  for (const auto& [key, value] : lines) {
    const std::string name = usual_spelling(key->str());
    if (!names.insert(name).second)
      throw Failure(fmt::format("{} is set twice, the second time in line {}; keep one of the two", in_quotes(name),
                                key->source().begin.line));
    members.push_back({name, json_of(*value)});
  }
  return members;
}

Json json_of(const toml::node& node) {
  if (node.is_table()) return json_of_table(*node.as_table());
  if (node.is_boolean()) return node.as_boolean()->get();
  if (node.is_integer()) return node.as_integer()->get();
  if (node.is_floating_point()) return node.as_floating_point()->get();
  // No setting takes a date.
  if (!node.is_array()) return node.value_or(std::string());
  Json list = Json::array();
  for (const toml::node& element : *node.as_array()) list.push_back(json_of(element));
  return list;
}

}  // namespace

KeyPath key_path(std::string_view dotted) {
  KeyPath path;
  for (const std::string_view part : split(dotted, '.')) path.push_back(usual_spelling(part));
  if (path.size() > kMostPathParts || std::ranges::count(path, "") > 0)
    throw Failure(
        fmt::format("{} is not the path of a setting; write it as in left_stick.deadzone", in_quotes(dotted)));
  return path;
}

KeyPath operator/(KeyPath path, std::string_view name) {
  path.push_back(usual_spelling(name));
  return path;
}

std::size_t shared_length(const KeyPath& one, const KeyPath& other) {
  return index_of(std::ranges::mismatch(one, other).in1 - one.begin());
}

bool is_within(const KeyPath& path, const KeyPath& table) { return shared_length(path, table) == table.size(); }

std::size_t section_length(const KeyPath& path) {
  if (!path.empty() && path.front() == "shake") return 1;
  std::size_t length = 0;
  for (const std::string_view kind : {"player", "layer", "motor"})
    if (length + 2 <= path.size() && path[length] == kind) length += 2;
  return length;
}

bool is_binding(const KeyPath& path) {
  const std::size_t start = section_length(path);
  if (start == path.size() || !is_control(path[start])) return false;
  if (path.size() == start + 1) return true;
  return path.size() == start + 2 && std::ranges::count(words(kGestureSettings), path.back()) > 0;
}

bool has_a_target(const Json& binding) {
  const toml::table line = parse_loose_value(write_toml_value(binding));
  Reading unheard;
  return names_a_target(Entry{.reading = &unheard, .node = line.get("value")});
}

Json tree_of(const SourceFile& file) {
  std::vector<Diagnostic> problems;
  const std::optional<toml::table> table = parse_document(file.text, problems);
  ConfigError::check(std::move(problems), file.text, file.name);
  return json_of_table(table.value());
}

const Json* value_at(const Json& tree, const KeyPath& path) {
  const Json* at = &tree;
  for (const std::string& name : path) {
    if (!at->is_object()) {
      const bool is_short = &name == &path.back() && name == "to" && is_binding({path.begin(), path.end() - 1});
      return is_short ? at : nullptr;
    }
    const auto found = at->find(name);
    if (found == at->end()) return nullptr;
    at = &*found;
  }
  return at;
}

Json typed_value(const Override& change) { return json_of(value_of(change).at("value")); }

}  // namespace stickmap
