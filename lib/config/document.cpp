#include "config/document.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/syntax_hints.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {
namespace {

constexpr int kMostKeyParts = 16;
constexpr int kMostBrokenLines = 20;

Place place_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view in_line = before.substr(before.rfind('\n') + 1);
  const auto characters = std::ranges::count_if(in_line, [](char c) { return (c & 0xc0) != 0x80; });
  return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1, static_cast<std::size_t>(characters) + 1};
}

// toml++ overflows its stack on keys of very many parts, and is undefined for some characters outside strings.
std::optional<Diagnostic> unsafe_to_parse(std::string_view text) {
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (c == '"' || c == '\'' || c == '#') {
      at = end_of_text_run(text, at);
      continue;
    }
    if ((c & 0x80) != 0) return Diagnostic{place_at(text, at), "this character cannot stand outside quotes"};
    if (c == '=' || c == ',' || c == '\n') dots = 0;
    if (c == '.' && ++dots >= kMostKeyParts)
      return Diagnostic{place_at(text, at), fmt::format("a name can have at most {} parts", kMostKeyParts)};
    ++at;
  }
  return std::nullopt;
}

std::optional<toml::table> try_parse(std::string_view text, Diagnostic& problem, std::string_view name = {}) {
  if (const auto unsafe = unsafe_to_parse(text)) {
    problem = *unsafe;
    return std::nullopt;
  }
  try {
    return toml::parse(text, name);
  } catch (const toml::parse_error& error) {
    const std::string_view description = error.description();
    const auto colon = description.starts_with("Error while") ? description.find(": ") : std::string_view::npos;
    problem = {{error.source().begin.line, error.source().begin.column},
               std::string(colon != std::string_view::npos ? description.substr(colon + 2) : description)};
    return std::nullopt;
  }
}

// A line that sets one value and is over. Dropping any other would change the meaning of the lines below it.
bool stands_alone(std::string_view line) {
  return line.find_first_of("=:") != std::string_view::npos && !trim(line).starts_with('[') &&
         std::ranges::count(line, '[') <= std::ranges::count(line, ']') &&
         std::ranges::count(line, '{') <= std::ranges::count(line, '}');
}

std::optional<toml::table> parse_past_errors(std::string_view text, std::vector<Diagnostic>& problems,
                                             std::string_view name) {
  if (text.size() > kMaxProfileBytes) {
    problems.push_back({{}, fmt::format("the file is larger than the limit of {} KiB", kMaxProfileBytes / 1024)});
    return std::nullopt;
  }
  if (text.find('\0') != std::string_view::npos) {
    problems.push_back({{1, 1}, "this is not UTF-8 text", "save the file as UTF-8, not as UTF-16 or \"Unicode\""});
    return std::nullopt;
  }
  std::string rest(without_bom(text));
  for (int attempt = 0; attempt < kMostBrokenLines; ++attempt) {
    Diagnostic problem;
    if (auto table = try_parse(rest, problem, name)) return table;
    const auto lines = split(rest, '\n');
    const std::size_t index = std::clamp<std::size_t>(problem.place.line, 1, lines.size()) - 1;
    explain_syntax_error(problem, std::span(lines).first(index + 1));
    problems.push_back(problem);
    if (!stands_alone(lines[index])) break;
    rest.erase(static_cast<std::size_t>(lines[index].data() - rest.data()), lines[index].size());
  }
  return std::nullopt;
}

}  // namespace

std::optional<toml::table> parse_document(std::string_view text, std::vector<Diagnostic>& problems,
                                          std::string_view parent_name) {
  const std::size_t known = problems.size();
  std::optional<toml::table> table = parse_past_errors(text, problems, parent_name);
  for (Diagnostic& problem : std::span(problems).subspan(known))
    if (!parent_name.empty()) problem.place.file = std::make_shared<const std::string>(parent_name);
  return table;
}

std::size_t end_of_text_run(std::string_view text, std::size_t at) {
  const char quote = text[at];
  if (quote == '#') return std::min(text.find('\n', at), text.size());
  const std::string triple(3, quote);
  const bool multi_line = text.substr(at, 3) == triple;
  for (at += multi_line ? 3 : 1; at < text.size(); ++at) {
    if (quote == '"' && text[at] == '\\') {
      ++at;
    } else if (multi_line && text.substr(at, 3) == triple) {
      return std::min(text.find_first_not_of(quote, at), text.size());
    } else if (!multi_line && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    }
  }
  return text.size();
}

std::string too_large_together() {
  return fmt::format("with the profiles that it extends, it is larger than the limit of {} KiB",
                     kMaxProfileBytes / 1024);
}

toml::table parse_loose_value(std::string_view text) {
  Diagnostic ignored;
  const auto table = try_parse("value = " + std::string(text), ignored);
  // The copy drops the nodes' places, which are in no file.
  return table && table->size() == 1 ? toml::table(*table) : toml::table{{"value", text}};
}

Place place_of(const toml::source_region& region) {
  const bool one_line = region.begin.line == region.end.line && region.end.column > region.begin.column;
  return {region.begin.line, region.begin.column, one_line ? region.end.column - region.begin.column : 1, region.path};
}

}  // namespace stickmap
