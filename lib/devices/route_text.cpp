#include "devices/route_text.h"

#include <libevdev/libevdev.h>

#include <algorithm>
#include <set>

#include "core/failure.h"
#include "core/text.h"

namespace stickmap {
namespace {

std::vector<int> numbered_codes(const DeviceDescription& device, int type) {
  if (type == EV_KEY) return numbered_keys(device);
  std::vector<int> codes;
  codes.reserve(device.axes.size());
  for (const auto& [code, range] : device.axes) codes.push_back(code);
  return codes;
}

std::optional<Route> numbered_source(const DeviceDescription& device, int type, std::size_t index) {
  const std::vector<int> codes = numbered_codes(device, type);
  if (index >= codes.size()) return std::nullopt;
  return Route{type, codes[index]};
}

bool take_prefix(std::string_view& text, char prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(1);
  return true;
}

Part take_part(std::string_view& source) {
  if (take_prefix(source, '~')) return Part::whole_reversed;
  if (take_prefix(source, '+')) return Part::upper_half;
  if (take_prefix(source, '-')) return Part::lower_half;
  return Part::whole;
}

void aim_at_named(Route& route, std::string_view control) {
  if (take_prefix(control, '+')) route.side = 1;
  if (take_prefix(control, '-')) route.side = -1;
  if (const auto axis = axis_named(control)) {
    route.control = *axis;
    if (is_trigger(*axis)) route.side = 1;
  } else if (const auto button = button_named(control); button && !kStickButtons.has(*button)) {
    route.control = *button;
  } else {
    throw Failure(in_quotes(control) + " is not a control");
  }
}

}  // namespace

std::vector<Route> routes_from_text(std::string_view text, const DeviceDescription& device) {
  std::vector<Route> routes;
  for (const std::string_view word : words(text)) {
    const auto sides = split(word, '=');
    std::string_view source = sides.back();
    const Part part = take_part(source);
    auto route = source_named(source, device);
    if (!route) continue;
    route->part = part;
    aim_at_named(*route, sides.front());
    routes.push_back(*route);
  }
  return routes;
}

std::optional<Route> source_named(std::string_view name, const DeviceDescription& device) {
  if (const auto button = button_named(name); button >= Button::first_numbered && button < Button::first_touch)
    return numbered_source(device, EV_KEY, index_of(*button) - kPositionalButtons);
  if (const auto axis = axis_named(name); axis >= Axis::first_numbered)
    return numbered_source(device, EV_ABS, index_of(*axis) - kPositionalAxes);

  const int code = libevdev_event_code_from_code_name_n(name.data(), name.size());
  if (code < 0) throw Failure(in_quotes(name) + " is not a key or an axis");
  const bool is_axis = name.starts_with("ABS_");
  if (is_axis && device.has_axis(code)) return Route{EV_ABS, code};
  if (!is_axis && device.keys.has(code)) return Route{EV_KEY, code};
  return std::nullopt;
}

std::string numbered_name(const DeviceDescription& device, int type, int code) {
  const std::vector<int> codes = numbered_codes(device, type);
  const auto number = std::ranges::find(codes, code) - codes.begin() + 1;
  return (type == EV_KEY ? "button" : "axis") + std::to_string(number);
}

std::string axis_name(const DeviceDescription& device, const Layout& layout, int code) {
  for (const Route& route : layout.routes) {
    const auto* axis = std::get_if<Axis>(&route.control);
    if (axis != nullptr && route.type == EV_ABS && route.code == code && route.part <= Part::whole_reversed)
      return name_of(*axis);
  }
  return numbered_name(device, EV_ABS, code);
}

std::vector<std::string> control_names(const DeviceDescription& device, const Layout& layout) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    const bool can_be_bound = button_named(name) || axis_named(name) || stick_named(name);
    if (can_be_bound && std::ranges::count(names, name) == 0) names.push_back(name);
    return can_be_bound;
  };
  std::vector<Route> routes = layout.routes;
  std::ranges::sort(routes, std::less{}, [](const Route& route) {
    return std::pair(std::holds_alternative<Button>(route.control), route.control);
  });
  std::set<std::pair<int, int>> named;
  for (const Route& route : routes) {
    const std::string name = std::visit([](auto control) { return name_of(control); }, route.control);
    if (add(name.substr(0, name.find('.')))) named.emplace(route.type, route.code);
  }
  for (const int type : {EV_ABS, EV_KEY})
    for (const int code : numbered_codes(device, type))
      if (!named.contains({type, code})) add(numbered_name(device, type, code));
  return names;
}

}  // namespace stickmap
