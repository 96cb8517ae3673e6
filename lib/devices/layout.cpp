#include "devices/layout.h"

#include <algorithm>

#include "devices/sdl_database.h"
#include "devices/sdl_mapping.h"

namespace stickmap {
namespace {

const Route* route_to(const std::vector<Route>& routes, std::variant<Button, Axis> control) {
  const auto found = std::ranges::find(routes, control, &Route::control);
  return found != routes.end() ? &*found : nullptr;
}

bool uses(const std::vector<Route>& routes, int type, int code) {
  return std::ranges::any_of(routes, [&](const Route& route) { return route.type == type && route.code == code; });
}

// As the rows for a lone Joy-Con held sideways do. A user's own row may move controls, but not invent a stick.
bool invents_a_stick(const std::vector<Route>& routes, const DeviceDescription& device, const Layout& by_rules) {
  return has_named_buttons(device) && route_to(routes, Axis::left_x) != nullptr &&
         route_to(by_rules.routes, Axis::left_x) == nullptr && route_to(by_rules.routes, Axis::right_x) != nullptr;
}

// Whether a row may have the better of the rules where the two differ on this control.
bool is_plausible(const Route& mapped, const DeviceDescription& device) {
  using Control = decltype(mapped.control);
  // Some drivers code the faces by their labels.
  if (mapped.control == Control{Button::south}) return mapped.code >= BTN_SOUTH && mapped.code <= BTN_WEST;
  // Some pads declare a hat, and send their d-pad as a stick.
  if (mapped.control == Control{Button::dpad_up}) return mapped.type == EV_ABS && mapped.code == ABS_Y;
  // No code means "right stick", but its range is the left one's.
  if (mapped.control == Control{Axis::right_x})
    return mapped.type == EV_KEY || (mapped.code != ABS_X && device.span(mapped.code) == device.span(ABS_X));
  return false;
}

// The same ids can stand for several drivers, and a row for another one has its numbers shifted. That shows where this
// driver names its buttons. A control that only one of the two knows is no contradiction.
bool contradicts_driver(const std::vector<Route>& routes, const DeviceDescription& device, const Layout& by_rules) {
  if (!has_named_buttons(device)) return false;
  const std::array<std::variant<Button, Axis>, 6> landmarks{Button::south,   Button::select, Button::start,
                                                            Button::dpad_up, Axis::left_x,   Axis::right_x};
  return std::ranges::any_of(landmarks, [&](const auto& control) {
    const Route* mapped = route_to(routes, control);
    const Route* expected = route_to(by_rules.routes, control);
    if (mapped == nullptr || expected == nullptr) return false;
    const bool same = mapped->type == expected->type && mapped->code == expected->code;
    return !same && !is_plausible(*mapped, device);
  });
}

// Mappings leave things out: paddles, the switch under an analog trigger, or the axis over a switch. A stick or hat
// that the user left out stays out.
void add_unmapped(Layout& layout, const DeviceDescription& device, const Layout& by_rules) {
  const std::vector<Route> given = layout.routes;
  const bool add_any_axis = layout.source == LayoutSource::sdl && has_named_buttons(device);
  for (const Route& route : by_rules.routes) {
    const auto* axis = std::get_if<Axis>(&route.control);
    const bool trigger = axis != nullptr && is_trigger(*axis);
    const bool worth_adding =
        route.type == EV_KEY || add_any_axis || (trigger && by_rules.source != LayoutSource::guess);
    if (!worth_adding || uses(given, route.type, route.code)) continue;
    const Route* mapped = route_to(given, route.control);
    if (mapped == nullptr || (trigger && mapped->type != route.type)) layout.routes.push_back(route);
  }
}

void add_spare_keys(Layout& layout, const DeviceDescription& device) {
  Button spare = Button::first_spare;
  for (const int code : numbered_keys(device)) {
    if (spare == Button::first_numbered || uses(layout.routes, EV_KEY, code)) continue;
    layout.routes.push_back({.code = code, .control = spare});
    spare = after(spare, 1);
  }
}

// One place to look for a row, in the order in which they are tried.
struct RowSearch {
  LayoutSource source;
  bool same_version;
};
constexpr std::array<RowSearch, 4> kRowSearches{{{LayoutSource::user_database, true},
                                                 {LayoutSource::sdl, true},
                                                 {LayoutSource::user_database, false},
                                                 {LayoutSource::sdl, false}}};

std::optional<Layout> layout_from_rows(const DeviceDescription& device, std::string_view user_database,
                                       const Layout& by_rules) {
  for (const auto& [source, same_version] : kRowSearches) {
    const bool users = source == LayoutSource::user_database;
    const bool trusted = users && same_version;
    if (!trusted && by_rules.source == LayoutSource::quirks) break;
    // Another version's row is only better than a guess.
    if (!same_version && by_rules.source != LayoutSource::guess) break;
    const std::string_view database = users ? user_database : built_in_sdl_database();
    for (const std::string_view mapping : mappings_for(database, device, same_version)) {
      auto routes = routes_from_mapping(mapping, device);
      if (!routes || invents_a_stick(*routes, device, by_rules)) continue;
      if (trusted || !contradicts_driver(*routes, device, by_rules))
        return Layout{std::move(*routes), source, by_rules.centers_well, std::string(mapping)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(LayoutSource source) {
  static constexpr std::array kNames{"calibration", "gamecontrollerdb.txt", "quirks", "SDL", "rules", "guess"};
  return kNames[index_of(source)];
}

Layout resolve_layout(const DeviceDescription& device, const Calibration& calibration, std::string_view user_database) {
  const Layout by_rules = layout_from_rules(device);
  Layout layout;
  if (auto taught = routes_from_mapping(calibration.layout, device)) {
    layout = {std::move(*taught), LayoutSource::calibration, by_rules.centers_well, calibration.layout};
  } else {
    layout = layout_from_rows(device, user_database, by_rules).value_or(by_rules);
  }
  add_unmapped(layout, device, by_rules);
  add_spare_keys(layout, device);
  return layout;
}

std::vector<int> numbered_keys(const DeviceDescription& device) {
  std::vector<int> codes;
  device.keys.for_each([&](int code) { codes.push_back(code); });
  // Joystick buttons, then other buttons, then keys.
  std::ranges::stable_sort(codes, {}, [](int code) { return std::pair{code < BTN_JOYSTICK, code < BTN_MISC}; });
  return codes;
}

}  // namespace stickmap
