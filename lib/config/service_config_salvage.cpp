#include <algorithm>
#include <set>

#include "config/diagnostic.h"
#include "config/document.h"
#include "config/service_config.h"
#include "core/text.h"

namespace stickmap {
namespace {

constexpr int kMostRounds = 30;

bool is_header(std::string_view line) { return trim(line).starts_with('['); }

// Without such a line, its block would pick pads that it was not meant for.
bool picks_a_pad(std::string_view line) {
  const std::string key = lower(trim(line.substr(0, line.find_first_of("=:"))));
  return key == "id" || closest(key, {"serial", "port"}).has_value();
}

bool is_toml(std::string_view text) {
  std::vector<Diagnostic> problems;
  return parse_document(text, problems) && problems.empty();
}

std::set<std::size_t> lines_to_blame(const std::vector<std::string>& lines, const ConfigError& error) {
  std::set<std::size_t> reported;
  for (const Diagnostic& problem : error.problems())
    if (problem.place.line > 0) reported.insert(std::min<std::size_t>(problem.place.line, lines.size()) - 1);
  if (reported.empty()) return reported;
  // A bracket or a long string that is never closed shows as errors in the good lines below it.
  const std::vector<std::string> above(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(*reported.begin()));
  if (is_toml(join(above, "\n"))) return reported;
  for (std::size_t index = 0; index < above.size(); ++index)
    if (!is_toml(above[index] + "\n")) return {index};
  return reported;
}

// Leaves the lines in place, so that later errors have the right numbers. Says whether there was anything to blank.
bool blank_out(std::vector<std::string>& lines, std::size_t index) {
  if (trim(lines[index]).empty()) return false;
  std::size_t first = index;
  while (first > 0 && !is_header(lines[first])) --first;
  const bool takes_its_block = is_header(lines[first]) && (first == index || picks_a_pad(lines[index]));
  if (!takes_its_block) {
    lines[index].clear();
    return true;
  }
  lines[first].clear();
  for (std::size_t i = first + 1; i < lines.size() && !is_header(lines[i]); ++i) lines[i].clear();
  return true;
}

}  // namespace

SalvagedConfig salvage_service_config(std::string_view text, std::string_view file_name) {
  const auto original = split(without_bom(text), '\n');
  std::vector<std::string> lines(original.begin(), original.end());
  std::vector<std::string> reports;
  for (int round = 1;; ++round) {
    try {
      return {parse_service_config(join(lines, "\n"), file_name), join(reports, "\n")};
    } catch (const ConfigError& error) {
      reports.emplace_back(error.what());
      const std::set<std::size_t> broken = lines_to_blame(lines, error);
      // From the bottom, so that each line still has its header above it.
      const auto blanked =
          std::count_if(broken.rbegin(), broken.rend(), [&](std::size_t index) { return blank_out(lines, index); });
      if (blanked == 0 || round == kMostRounds) throw Failure(reports.front());
    }
  }
}

}  // namespace stickmap
