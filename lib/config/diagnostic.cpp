#include "config/diagnostic.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/text.h"

namespace stickmap {
namespace {

constexpr std::size_t kExcerptWidth = 100;

// The characters of `line` from the one numbered `first` (from 0).
std::string_view characters_from(std::string_view line, std::size_t first) {
  const auto starts_character = [&](char c) { return (c & 0xc0) != 0x80 && first-- == 0; };
  return {std::ranges::find_if(line, starts_character), line.end()};
}

std::string excerpt(std::string_view line, const Place& place) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::size_t column = std::max<std::size_t>(place.column, 1) - 1;
  const std::size_t skipped = column > kExcerptWidth * 3 / 4 ? column - kExcerptWidth / 4 : 0;
  line = characters_from(line, skipped);
  line.remove_suffix(characters_from(line, kExcerptWidth).size());
  const std::size_t indent = column - skipped;
  return fmt::format("{:>5} | {}\n      | {}{}\n", place.line, printable(line), std::string(indent, ' '),
                     std::string(std::clamp<std::size_t>(place.length, 1, kExcerptWidth - indent), '^'));
}

}  // namespace

std::string report_of(std::vector<Diagnostic>& found, std::string_view kind, std::string_view text,
                      std::string_view file_name, std::span<const SourceFile> parents) {
  std::ranges::stable_sort(found, {}, [](const Diagnostic& one) {
    return std::tuple(one.place.file ? *one.place.file : "", one.place.line, one.place.column);
  });
  std::map<std::string_view, std::vector<std::string_view>> lines_of{{file_name, split(without_bom(text), '\n')}};
  for (const SourceFile& parent : parents) lines_of[parent.name] = split(without_bom(parent.text), '\n');
  std::string report;
  for (const auto& [place, message, hint] : found) {
    const std::string_view file = place.file ? *place.file : file_name;
    const auto& lines = lines_of[file];
    report += printable(file);
    if (place.line > 0) report += fmt::format(":{}:{}", place.line, place.column);
    report += fmt::format(": {}: {}\n", kind, printable(message));
    if (place.line > 0 && place.line <= lines.size()) report += excerpt(lines[place.line - 1], place);
    if (!hint.empty()) report += fmt::format("  hint: {}\n", printable(hint));
  }
  if (found.size() >= kMaxDiagnostics) report += fmt::format("stopped after {} {}s\n", kMaxDiagnostics, kind);
  if (!report.empty()) report.pop_back();
  return report;
}

void ConfigError::check(std::vector<Diagnostic> problems, std::string_view text, std::string_view file_name,
                        std::span<const SourceFile> parents) {
  if (problems.empty()) return;
  const std::string report = report_of(problems, "error", text, file_name, parents);
  throw ConfigError(report, std::move(problems), file_name);
}

}  // namespace stickmap
