#include <fmt/core.h>

#include "config/read_values.h"
#include "core/text.h"

namespace stickmap {
namespace {

bool read_rule(const Entry& entry, MatchRule& rule) {
  if (!read_binding(entry, rule, rule.program)) return false;
  if (entry.node->is_table() && !entry.has_child("program"))
    return entry.reject("this entry of match names no program", R"(as in { program = "dosbox", args = "*keen*" })");
  const std::string& program = rule.program;
  const bool bad_app_id =
      lower(program).starts_with("steam:") && !parse_number<std::uint64_t>(trim(std::string_view(program).substr(6)));
  if (program.empty() || bad_app_id || program.find_first_of("/\\") != std::string::npos)
    return entry.reject(fmt::format("{} matches no program", in_quotes(program)),
                        R"(give a name without its folder, as in "doom*.exe", or an app id, as in "steam:620")");
  return true;
}

}  // namespace

bool read(const Entry& entry, std::vector<MatchRule>& rules) {
  const std::vector<Entry> entries = entry.one_or_more();
  rules.resize(entries.size());
  bool all = true;
  for (std::size_t i = 0; i < rules.size(); ++i) all &= read_rule(entries[i], rules[i]);
  return all;
}

}  // namespace stickmap
