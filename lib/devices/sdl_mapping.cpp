#include "devices/sdl_mapping.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

// In the order of Button, and of Axis.
constexpr auto kSdlButtons = std::to_array<std::string_view>(
    {"a",       "b",     "x",         "y",          "leftshoulder", "rightshoulder", "back",
     "start",   "guide", "leftstick", "rightstick", "dpup",         "dpdown",        "dpleft",
     "dpright", "-",     "-",         "paddle1",    "paddle2",      "paddle3",       "paddle4"});
constexpr auto kSdlAxes = std::to_array<std::string_view>(
    {"leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger", "throttle", "rudder"});

struct HatDirection {
  int mask;
  int axis;
  Part part;
};
constexpr std::array<HatDirection, 4> kHatDirections{
    {{1, 1, Part::lower_half}, {2, 0, Part::upper_half}, {4, 1, Part::upper_half}, {8, 0, Part::lower_half}}};

// The codes behind SDL's bN, aN and hN.
struct SdlNumbers {
  explicit SdlNumbers(const DeviceDescription& device) {
    device.keys.for_each([&](int code) { keys.push_back(code); });
    std::ranges::stable_sort(keys, {}, [](int code) { return code < BTN_JOYSTICK; });
    const auto digital = [&](int code) {
      if (!device.has_axis(code)) return true;
      const AxisRange& range = device.axes.at(code);
      return (range.min == -1 && range.max == 1) || (range.fuzz == 0 && range.flat == 0 && range.resolution == 0);
    };
    for (const auto& [code, range] : device.axes) {
      const int pair = code & ~1;
      if (code < ABS_HAT0X || code > ABS_HAT3Y || !digital(pair) || !digital(pair + 1)) {
        axes.push_back(code);
      } else if (hats.empty() || hats.back() != pair) {
        hats.push_back(pair);
      }
    }
  }

  std::vector<int> keys;
  std::vector<int> axes;
  std::vector<int> hats;
};

// SDL's y axes grow downward.
bool is_upside_down(Axis axis) { return axis == Axis::left_y || axis == Axis::right_y; }

Part flipped(Part part) {
  static constexpr std::array kFlipped{Part::whole_reversed, Part::whole, Part::lower_half, Part::upper_half};
  return kFlipped[index_of(part)];
}

int take_sign(std::string_view& text) {
  const int sign = text.starts_with('+') ? 1 : text.starts_with('-') ? -1 : 0;
  if (sign != 0) text.remove_prefix(1);
  return sign;
}

std::optional<Route> parse_source(std::string_view token, const SdlNumbers& numbers) {
  const int half = take_sign(token);
  const bool reversed = token.ends_with('~');
  if (reversed) token.remove_suffix(1);
  if (token.empty()) return std::nullopt;
  const char kind = token.front();
  const auto digits = split(token.substr(1), '.');
  const auto number = parse_number<std::size_t>(digits.front());
  const std::vector<int>& codes = kind == 'b' ? numbers.keys : kind == 'a' ? numbers.axes : numbers.hats;
  if (!number || *number >= codes.size()) return std::nullopt;
  if (kind == 'b') return Route{.code = codes[*number]};
  if (kind == 'a') {
    const Part part = half > 0 ? Part::upper_half : half < 0 ? Part::lower_half : Part::whole;
    return Route{EV_ABS, codes[*number], reversed && half == 0 ? flipped(part) : part};
  }
  const auto* direction =
      std::ranges::find(kHatDirections, parse_number<int>(digits.back()).value_or(0), &HatDirection::mask);
  if (kind != 'h' || direction == kHatDirections.end()) return std::nullopt;
  return Route{EV_ABS, codes[*number] + direction->axis, direction->part};
}

// Where a row's a, b, x and y are.
using Faces = std::array<Button, 4>;

Faces faces_in(std::string_view mapping) {
  using enum Button;
  if (mapping.find("hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS") != std::string_view::npos)
    return {east, south, north, west};
  if (mapping.find("hint:SDL_GAMECONTROLLER_USE_GAMECUBE_LABELS") != std::string_view::npos)
    return {south, west, east, north};
  return {south, east, west, north};
}

// False for a name that is no control of ours, such as `platform` or `misc1`.
bool aim_route(Route& route, std::string_view name, const Faces& faces) {
  route.side = take_sign(name);
  if (const auto* found = std::ranges::find(kSdlButtons, name); found != kSdlButtons.end()) {
    const auto index = index_of(found - kSdlButtons.begin());
    route.control = index < faces.size() ? faces[index] : static_cast<Button>(index);
    return true;
  }
  const auto* found = std::ranges::find(kSdlAxes, name);
  if (found == kSdlAxes.end()) return false;
  const auto axis = static_cast<Axis>(found - kSdlAxes.begin());
  route.control = axis;
  if (route.side == 0 && (is_trigger(axis) || route.type == EV_KEY || route.part >= Part::upper_half)) route.side = 1;
  if (is_upside_down(axis) && route.side == 0) route.part = flipped(route.part);
  if (is_upside_down(axis)) route.side = -route.side;
  return true;
}

std::string source_token(const Route& route, const SdlNumbers& numbers) {
  const auto number = [](const std::vector<int>& codes, int code) {
    return std::ranges::find(codes, code) - codes.begin();
  };
  if (route.type == EV_KEY) return fmt::format("b{}", number(numbers.keys, route.code));
  for (const auto& [mask, axis, part] : kHatDirections)
    if (std::ranges::count(numbers.hats, route.code - axis) > 0 && part == route.part)
      return fmt::format("h{}.{}", number(numbers.hats, route.code - axis), mask);
  static constexpr std::array kPrefixes{"", "", "+", "-"};
  return fmt::format("{}a{}{}", kPrefixes[index_of(route.part)], number(numbers.axes, route.code),
                     route.part == Part::whole_reversed ? "~" : "");
}

// Whether these have a code depends on the kernel's version, so a row that names them still fits without.
bool is_optional(const std::variant<Button, Axis>& control) {
  const auto* button = std::get_if<Button>(&control);
  return button != nullptr && (*button == Button::guide || *button >= Button::paddle1);
}

}  // namespace

std::optional<std::vector<Route>> routes_from_mapping(std::string_view mapping, const DeviceDescription& device) {
  const SdlNumbers numbers(device);
  const Faces faces = faces_in(mapping);
  std::vector<Route> routes;
  for (const std::string_view field : split(mapping, ',')) {
    const auto parts = split(field, ':');
    if (parts.size() != 2 || trim(parts[1]).empty()) continue;
    const auto source = parse_source(trim(parts[1]), numbers);
    Route route = source.value_or(Route{});
    if (!aim_route(route, trim(parts[0]), faces)) continue;
    if (source) {
      routes.push_back(route);
    } else if (!is_optional(route.control)) {
      return std::nullopt;
    }
  }
  if (routes.empty()) return std::nullopt;
  return routes;
}

std::string mapping_from_routes(const std::vector<Route>& routes, const DeviceDescription& device) {
  const SdlNumbers numbers(device);
  std::vector<std::string> fields;
  for (Route route : routes) {
    std::string name;
    if (const auto* axis = std::get_if<Axis>(&route.control)) {
      if (is_upside_down(*axis) && route.side == 0) route.part = flipped(route.part);
      const int side = is_trigger(*axis) ? 0 : is_upside_down(*axis) ? -route.side : route.side;
      name = fmt::format("{}{}", side > 0 ? "+" : side < 0 ? "-" : "", kSdlAxes[index_of(*axis)]);
    } else if (const Button button = std::get<Button>(route.control); button < Button::first_spare) {
      name = kSdlButtons[index_of(button)];
    }
    if (!name.empty()) fields.push_back(name + ":" + source_token(route, numbers));
  }
  return join(fields, ",");
}

}  // namespace stickmap
