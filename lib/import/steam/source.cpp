#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "import/steam/modes.h"

namespace stickmap::steam {

Source::Source(const Context& view_context, std::string source_name, const Group& its_group)
    : context(view_context), name(std::move(source_name)), group(its_group), settings(group.settings) {
  context.layers.count_work(group.settings.size() + group.inputs.size());
  for (const auto& [input, activators] : group.inputs)
    if (!activators.empty() && !control_of(context.layout, name, group, input)) inputs[input] = activators;
  context.report.at(group.place);
}

ButtonBinding Source::take(const std::string& input) {
  const auto taken = inputs.extract(input);
  return taken ? gestures_of(context, taken.mapped()) : ButtonBinding{};
}

FourBindings Source::take_directions() {
  FourBindings four;
  for (const auto& [input, activators] : group.inputs)
    if (const auto direction = direction_named(input)) four[*direction] = take(input);
  return four;
}

void Source::finish() {
  for (const auto& [input, activators] : inputs) {
    for (const Activator* activator : activators) {
      if (!sends(activator->action) && activator->changes.empty() && activator->shift.empty()) continue;
      context.report.at(activator->place);
      context.report.lose(summary_of(activator->action) + ", as stickmap has no such input in this mode");
    }
  }
  settings.report_unread(context.report);
}

bool Source::has_directions() const { return is_one_of("dpad four_buttons", group.mode); }

Invert Source::invert() { return inverted(settings.is_on("invert_x"), settings.is_on("invert_y")); }

Vec2 Source::sensitivity() {
  context.report.differs("mouse speeds are estimates, as Steam does not publish its scale");
  return Vec2{settings.number("sensitivity_horiz_scale", 100), settings.number("sensitivity_vert_scale", 100)} *
         (settings.number("sensitivity", 100) / 1e4);
}

void Source::lose_mode() const {
  if (is_one_of("disabled single_button", group.mode)) return;
  context.report.at(group.place);
  context.report.lose(fmt::format("the mode {}", in_quotes(group.mode)));
}

}  // namespace stickmap::steam
