#include "config/syntax_hints.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.h"

namespace stickmap {
namespace {

struct Line {
  explicit Line(std::string_view whole) : text(trim(whole.substr(0, whole.find(" #")))) {
    const auto equals = text.find('=');
    key = trim(text.substr(0, equals));
    if (equals != std::string_view::npos) value = trim(text.substr(equals + 1));
  }

  std::string_view text;
  std::string_view key;
  std::string_view value;
};

struct SyntaxHint {
  std::string cause;
  std::string hint;
};

using Hinter = std::optional<SyntaxHint> (*)(const Line&, std::span<const std::string_view> above);

std::string write(std::string_view corrected) { return fmt::format("write: {}", corrected); }
bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string replaced(std::string_view text, std::initializer_list<std::string_view> parts, std::string_view with) {
  std::string result(text);
  for (const std::string_view part : parts)
    for (std::size_t at = 0; (at = result.find(part, at)) != std::string::npos; at += with.size())
      result.replace(at, part.size(), with);
  return result;
}

std::optional<SyntaxHint> typographic_characters(const Line& line, std::span<const std::string_view> /*above*/) {
  if (const auto fixed = replaced(line.text, {"“", "”", "„", "‘", "’", "«", "»"}, "\""); fixed != line.text)
    return SyntaxHint{"these are curly (smart) quotes; TOML needs straight ones", write(fixed)};
  if (const auto fixed = replaced(line.text, {"\u00a0", "\u202f", "\u3000", "\u200b", "\ufeff"}, " ");
      fixed != line.text)
    return SyntaxHint{"this line has a non-breaking or invisible space", write(fixed)};
  if (const auto fixed = replaced(line.text, {"−", "–"}, "-"); fixed != line.text)
    return SyntaxHint{"this is a typographic dash, not a minus sign", write(fixed)};
  return std::nullopt;
}

std::optional<SyntaxHint> unquoted_name(const Line& line, std::span<const std::string_view> /*above*/) {
  const bool header = line.text.starts_with('[') && line.text.ends_with(']');
  const std::string_view name = header ? line.text.substr(1, line.text.size() - 2) : line.key;
  if ((!header && line.value.empty()) || contains(name, "\"")) return std::nullopt;
  std::vector<std::string> parts;
  bool changed = false;
  for (std::string_view part : split(name, '.')) {
    part = trim(part);
    const bool needs_quotes = std::ranges::any_of(part, [](char c) { return c == '+' || c == ' ' || (c & 0x80) != 0; });
    parts.push_back(needs_quotes ? fmt::format("\"{}\"", part) : std::string(part));
    changed = changed || needs_quotes;
  }
  if (!changed) return std::nullopt;
  return SyntaxHint{
      contains(name, "+") ? "a chord needs quotes" : "a name with spaces or accents needs quotes",
      write(header ? fmt::format("[{}]", join(parts, ".")) : fmt::format("{} = {}", join(parts, "."), line.value))};
}

std::optional<SyntaxHint> decimal_comma(const Line& line, std::span<const std::string_view> /*above*/) {
  if (contains(line.value, "[")) return std::nullopt;
  std::string fixed(line.text);
  for (std::size_t i = 1; i + 1 < fixed.size(); ++i)
    if (fixed[i] == ',' && is_digit(fixed[i - 1]) && is_digit(fixed[i + 1])) fixed[i] = '.';
  if (fixed == line.text) return std::nullopt;
  return SyntaxHint{"a number takes a decimal point, not a comma", write(fixed)};
}

std::optional<SyntaxHint> unquoted_value(const Line& line, std::span<const std::string_view> /*above*/) {
  if (line.value.empty() || line.value.find_first_of("\"'[{=") != std::string_view::npos) return std::nullopt;
  const std::string word = lower(line.value);
  if (word == "true" || word == "false" || parse_number<double>(word)) {
    const std::string fixed = word.starts_with('.') ? "0" + word : word;
    if (fixed == line.value) return std::nullopt;
    return SyntaxHint{"TOML spells this value another way", write(fmt::format("{} = {}", line.key, fixed))};
  }
  return SyntaxHint{"this value needs quotes", write(fmt::format("{} = \"{}\"", line.key, line.value))};
}

SyntaxHint set_twice(std::string_view name, std::size_t index_of_first) {
  const bool takes_a_list = name == "match" || name == "extends";
  return {fmt::format("{} is set twice", name),
          fmt::format("delete this line or line {}; {}", index_of_first + 1,
                      takes_a_list ? R"(for both, write one list, as in ["a", "b"])"
                                   : R"(for two keys at once, join them as in "ctrl+s")")};
}

std::optional<SyntaxHint> repeated_header(const Line& line, std::span<const std::string_view> above) {
  const auto is_the_same = [&](std::string_view other) { return Line(other).text == line.text; };
  const auto first = std::ranges::find_if(above, is_the_same);
  if (!line.text.starts_with('[') || first == above.end()) return std::nullopt;
  return SyntaxHint{fmt::format("{} stands twice", line.text),
                    fmt::format("move the lines below this one to the first, in line {}", first - above.begin() + 1)};
}

// `left_stick = "arrows"` below `left_stick.deadzone = 0.3`.
std::optional<SyntaxHint> binds_tuned_entry(const Line& line, std::span<const std::string_view> above) {
  for (std::size_t earlier = above.size(); earlier-- > 0 && !line.value.empty();) {
    const Line other(above[earlier]);
    if (other.text.starts_with('[')) break;
    if (other.value.empty() || !other.key.starts_with(fmt::format("{}.", line.key))) continue;
    const std::string cause = fmt::format("{} already has a setting in line {}", line.key, earlier + 1);
    if (!line.value.starts_with('{')) return SyntaxHint{cause, write(fmt::format("{}.to = {}", line.key, line.value))};
    return SyntaxHint{cause, "move that setting between these braces"};
  }
  return std::nullopt;
}

// `left_stick.deadzone = 0.3` or `[left_stick]`, below `left_stick = "arrows"`.
std::optional<SyntaxHint> tunes_closed_entry(const Line& line, std::span<const std::string_view> above) {
  const bool header = line.text.starts_with('[');
  const std::string_view path = header ? trim(line.text.substr(1, line.text.find(']') - 1)) : line.key;
  for (std::size_t earlier = above.size(); earlier-- > 0;) {
    const Line other(above[earlier]);
    if (other.text.starts_with('[') && !header) break;
    if (other.value.empty() || !path.starts_with(other.key)) continue;
    const std::string_view setting = path.substr(other.key.size());
    if (setting.empty() && !header) return set_twice(line.key, earlier);
    if (header ? !setting.empty() : !setting.starts_with('.')) continue;
    const bool is_table = other.value.starts_with('{') && other.value.size() > 1;
    const std::string first = is_table ? std::string(trim(other.value.substr(1, other.value.size() - 2)))
                                       : fmt::format("to = {}", other.value);
    const std::string more = header ? "..." : fmt::format("{} = {}", setting.substr(1), line.value);
    return SyntaxHint{fmt::format("{} is already set above, and TOML cannot add to it; merge the two", other.key),
                      fmt::format("in place of both, write: {} = {{ {}, {} }}", other.key, first, more)};
  }
  return std::nullopt;
}

std::optional<SyntaxHint> colon_for_equals(const Line& line, std::span<const std::string_view> /*above*/) {
  const auto colon = line.text.find(':');
  if (!line.value.empty() || colon == std::string_view::npos) return std::nullopt;
  return SyntaxHint{"TOML takes = here, not a colon",
                    write(fmt::format("{} = {}", trim(line.text.substr(0, colon)), trim(line.text.substr(colon + 1))))};
}

}  // namespace

void explain_syntax_error(Diagnostic& problem, std::span<const std::string_view> lines) {
  constexpr std::size_t kLongestLine = 400;
  const Line line(lines.back());
  if (contains(problem.message, "utf-8") ||
      (printable(line.text) != replaced(line.text, {"\t"}, " ") && !contains(line.text, "\r"))) {
    problem.message = "this is not plain UTF-8 text";
    problem.hint = "save the file as UTF-8, without control characters";
    return;
  }
  problem.hint = contains(lines.back().substr(0, lines.back().size() - 1), "\r")
                     ? "save the file with Unix or Windows line ends, not a carriage return alone"
                     : "each line reads `name = \"value\"`, and a { table } must stay on one line";
  if (line.text.size() > kLongestLine || contains(line.text, "\r")) return;
  for (const Hinter explain : {typographic_characters, unquoted_name, decimal_comma, unquoted_value, repeated_header,
                               tunes_closed_entry, binds_tuned_entry, colon_for_equals}) {
    if (const auto explanation = explain(line, lines.first(lines.size() - 1))) {
      problem.message = explanation->cause;
      problem.hint = explanation->hint;
      return;
    }
  }
}

}  // namespace stickmap
