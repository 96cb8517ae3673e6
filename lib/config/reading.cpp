#include "config/reading.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "config/document.h"
#include "config/inherited_lines.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {

void Reading::report(const Place& place, std::string message, std::string hint) {
  const auto same = [&](const Diagnostic& known) {
    return known.place == place && (place.line > 0 ? known.hint == hint : known.message == message);
  };
  if (!gave_up() && std::ranges::none_of(problems, same))
    problems.push_back({place, std::move(message), std::move(hint)});
}

Place Entry::place() const {
  return node->is_table() || node->source().begin.line == 0 ? name_place : place_of(node->source());
}

bool Entry::reject(std::string message, std::string hint) const {
  reading->report(node->source().begin.line == 0 ? Place{} : place(), std::move(message), std::move(hint));
  return false;
}

bool Entry::reject_name(std::string message, std::string hint) const {
  reading->report(name_place, std::move(message), std::move(hint));
  return false;
}

bool Entry::expect(std::string_view expected, std::string hint) const {
  return reject(fmt::format("{} must be {}", path, expected), std::move(hint));
}

std::optional<std::string> Entry::word() const {
  if (!node->is_string()) return std::nullopt;
  return fold_name(node->as_string()->get());
}

std::vector<Entry> Entry::children() const {
  constexpr std::size_t kLongestPath = 200;
  std::vector<Entry> entries;
  if (!node->is_table()) return entries;
  for (const auto& [key, value] : *node->as_table()) {
    std::string child = fold_name(key.str());
    std::string child_path = (path.empty() ? child : path + "." + child).substr(0, kLongestPath);
    entries.push_back({reading, std::move(child), std::move(child_path), place_of(key.source()), &value, range});
  }
  std::ranges::stable_sort(entries, {},
                           [](const Entry& one) { return std::pair(one.name_place.line, one.name_place.column); });
  std::set<std::string_view> seen;
  for (const Entry& entry : entries)
    if (!seen.insert(entry.name).second)
      entry.reject_name(fmt::format("{} is set twice", entry.path),
                        "names ignore letter case and spaces; keep one of the two");
  return entries;
}

std::vector<Entry> Entry::elements() const {
  std::vector<Entry> entries;
  entries.reserve(element_count());
  for (std::size_t i = 0; i < element_count(); ++i) entries.push_back(element(i));
  return entries;
}

std::vector<Entry> Entry::one_or_more() const { return node->is_array() ? elements() : std::vector{*this}; }

std::size_t Entry::element_count() const { return node->is_array() ? node->as_array()->size() : 0; }

Entry Entry::element(std::size_t index) const {
  const toml::node& item = (*node->as_array())[index];
  return {reading, name, path, place_of(item.source()), &item, range};
}

bool Entry::has_child(std::string_view child) const {
  if (!node->is_table()) return false;
  const toml::table& table = *node->as_table();
  return std::any_of(table.begin(), table.end(),
                     [&](const auto& pair) { return fold_name(pair.first.str()) == child; });
}

void read_document(std::string_view text, std::string_view file_name,
                   const std::function<void(const Entry&, toml::table&)>& read, std::span<const SourceFile> parents) {
  Reading reading{.parents = parents};
  std::optional<toml::table> table = parse_document(text, reading.problems);
  std::size_t bytes = text.size();
  for (const SourceFile& parent : parents) {
    bytes += parent.text.size();
    if (bytes > kMaxProfileBytes) ConfigError::check({{{}, too_large_together()}}, text, file_name);
    std::optional<toml::table> inherited = parse_document(parent.text, reading.problems, parent.name);
    if (!inherited) table.reset();
    if (table) inherit_lines(*table, *inherited);
  }
  if (table) read({.reading = &reading, .node = &*table}, *table);
  ConfigError::check(std::move(reading.problems), text, file_name, parents);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates, std::string fallback) {
  const auto close = closest(word, candidates);
  return close ? fmt::format("did you mean \"{}\"?", *close) : std::move(fallback);
}

}  // namespace stickmap
