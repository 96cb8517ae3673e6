#include "editor/model/overview.h"

#include <cstring>

#include "config/explain.h"
#include "editor/model/names.h"
#include "profile/bindings.h"
#include "profile/needs.h"

namespace stickmap::editor {
namespace {

// "up: i, down: k" is too long for its place beside the pad.
std::string with_arrows(std::string does) {
  for (const auto& [word, arrow] : {std::pair{"up: ", "↑ "}, {"down: ", "↓ "}, {"left: ", "← "}, {"right: ", "→ "}}) {
    const std::size_t at = does.find(word);
    if (at == 0 || (at != std::string::npos && does[at - 1] == ' ')) does.replace(at, std::strlen(word), arrow);
  }
  return does;
}

}  // namespace

Overview::Overview(const Scope& scope) {
  const Profile& profile = scope.document().profile();
  passes_unbound_ = needs_of(profile).passes_unbound;
  const std::vector<Explanation> all = explain_bindings(profile, scope.bindings());
  // The lines of the motors come last, one for each source.
  std::size_t of_motors = all.size();
  for (const auto& [name, motor] : scope.bindings().motors) of_motors -= motor->from.size();
  for (std::size_t i = 0; i < of_motors; ++i) add(scope, {all[i].control}, all[i].does, all[i].label);

  for (const auto& [name, motor] : scope.bindings().motors) {
    const KeyPath path{"motor", name};
    const bool has_source = !motor->from.empty();
    add(scope, path, has_source ? all[of_motors].does : "nothing", has_source ? all[of_motors].label : "");
    for (const Explanation& line : std::span(all).subspan(of_motors, motor->from.size())) {
      if (motor->to.is_rumble()) continue;
      for (const std::string& source : {line.control, line.control.substr(0, line.control.find('.'))})
        if (motors_.emplace(source, path).second)
          lines_.emplace(KeyPath{source}, Line{with_capital(line.does), line.label, lines_[path].is_inherited});
    }
    of_motors += motor->from.size();
  }
}

void Overview::add(const Scope& scope, const KeyPath& control, const std::string& does, const std::string& label) {
  const bool is_one_target = does.find(' ') == std::string::npos;
  std::string words = with_capital(stick_named(control.front()) ? with_arrows(does) : does);
  if (is_one_target) words = target_in_words(does);
  lines_[control] = {words, label, !scope.has_own_line(control)};
  bound_.push_back(control);
}

const Overview::Line* Overview::line_of(const KeyPath& control) const {
  const auto line = lines_.find(control);
  return line != lines_.end() ? &line->second : nullptr;
}

KeyPath Overview::owner_of(const std::string& name) const {
  if (std::ranges::count(bound_, KeyPath{name}) > 0) return {name};
  if (const auto motor = motors_.find(name); motor != motors_.end()) return motor->second;
  const bool is_single_axis = axis_named(name) && !button_named(name);
  return is_single_axis ? KeyPath{"motor", name} : KeyPath{name};
}

}  // namespace stickmap::editor
