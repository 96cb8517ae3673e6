#include "client/match.h"

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

bool is_app_id(std::string_view name) { return name.starts_with("steam:"); }

bool names_program(const MatchRule& rule, std::string_view name) {
  return is_app_id(name) == is_app_id(rule.program) && matches_wildcard(rule.program, name);
}

bool names_arguments(const MatchRule& rule, const std::vector<std::string>& arguments) {
  const auto fits = [&](const std::string& text) { return matches_wildcard(rule.args, text); };
  return std::ranges::any_of(arguments, fits) || fits(join(arguments, " "));
}

// Whatever fits `narrow` fits `wide` too.
bool covers(const MatchRule& wide, const MatchRule& narrow) {
  return names_program(wide, narrow.program) && wide.args.empty() == narrow.args.empty() &&
         matches_wildcard(wide.args, narrow.args);
}

}  // namespace

Match::Match(std::vector<MatchRule> rules) : rules_(std::move(rules)) {
  for (MatchRule& rule : rules_) {
    rule = {folded(rule.program), folded(rule.args)};
    if (is_app_id(rule.program)) std::erase(rule.program, ' ');
  }
}

Fit Match::fit(const Process& process) const {
  Fit best = Fit::none;
  for (const MatchRule& rule : rules_) {
    if (std::ranges::none_of(process.names, [&](const std::string& name) { return names_program(rule, name); }))
      continue;
    if (rule.args.empty()) {
      best = Fit::program;
    } else if (names_arguments(rule, process.arguments)) {
      return Fit::program_and_arguments;
    }
  }
  return best;
}

std::string Match::fitting_name(const Process& process) const {
  for (const std::string& name : process.names)
    if (std::ranges::any_of(rules_, [&](const MatchRule& rule) { return names_program(rule, name); })) return name;
  return {};
}

std::optional<std::string> Match::tie_with(const Match& other) const {
  const auto as_command = [](const MatchRule& rule) { return std::string(trim(rule.program + " " + rule.args)); };
  for (const MatchRule& ours : rules_) {
    for (const MatchRule& theirs : other.rules_) {
      if (covers(theirs, ours)) return as_command(ours);
      if (covers(ours, theirs)) return as_command(theirs);
    }
  }
  return std::nullopt;
}

}  // namespace stickmap
