#include "import/steam/modes.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"

namespace stickmap::steam {
namespace {

constexpr std::string_view kStickModes = "joystick_move joystick_camera joystick_mouse mouse_joystick";
constexpr std::string_view kMenuModes = "radial_menu touch_menu hotbar";

// Puts a stick's or a trackpad's binding into a layer.
using Placer = std::function<Bindings(const StickBinding&)>;

void read_shape(Source& source, StickShape& shape) {
  SettingsReader& settings = source.settings;
  constexpr double kUsualDeadzone = 0.1;
  const auto deadzone = settings.share("deadzone_inner_radius");
  if (!deadzone) source.context.report.differs("a stick whose deadzone was left to Steam has one of 0.1");
  shape.deadzone = deadzone.value_or(kUsualDeadzone);
  shape.outer = settings.share("deadzone_outer_radius").value_or(shape.outer);
  shape.anti_deadzone = settings.share("anti_deadzone").value_or(0);
  shape.invert = source.invert();
  const double form = settings.number("deadzone_shape", 1);
  if (form == 0) shape.shape = DeadzoneShape::cross;
  shape.square = form == 2;
  // Linear, aggressive, relaxed, wide and extra wide.
  constexpr std::array kExponents{1.0, 0.6, 1.5, 2.0, 3.0};
  const double curve = settings.number("curve_exponent", 0);
  if (curve != 0) source.context.report.differs("response curves are estimates, and a custom one is linear");
  if (curve > 0 && curve < kExponents.size()) shape.curve.exponent = kExponents[static_cast<std::size_t>(curve)];
}

// Steam's `output_joystick` is 0 for the left stick, 1 for the right, and 2 for the mouse.
StickBinding analog_stick(Source& source) {
  const std::string& mode = source.group.mode;
  const bool is_right = source.name.starts_with("right") || mode != "joystick_move";
  const double output = source.settings.number("output_joystick", is_right ? 1 : 0);
  StickBinding stick{.to = {output == 0 ? StickOutput::pad_left_stick : StickOutput::pad_right_stick}};
  read_shape(source, stick.shape);
  if (output >= 2 || mode == "joystick_mouse") {
    const Vec2 speed = source.sensitivity() * stick.speed.x.value;
    stick.to = {StickOutput::mouse};
    stick.speed = {{speed.x}, {speed.y}};
  }
  return stick;
}

// Steam's `layout` is 0 for four ways, 1 for eight, 2 for pulsed keys and 3 for a cross gate.
StickBinding direction_tuning(Source& source, bool is_analog) {
  StickBinding stick;
  const double layout = source.settings.number("layout", source.group.mode == "dpad" ? 1 : 0);
  if (layout == 0 || layout == 3) stick.wedges.directions = DirectionCount::four;
  if (!is_analog) return stick;
  if (layout == 2) source.context.report.differs("directions are held, and not pulsed; a motor can pulse them");
  if (layout == 3) source.context.report.differs("a cross gate has four directions with no gaps between them");
  const auto deadzone = source.settings.share("deadzone");
  if (!deadzone) source.context.report.differs("directions whose deadzone was left to Steam have one of 0.25");
  stick.shape.deadzone = deadzone.value_or(stick.shape.deadzone);
  return stick;
}

StickBinding flick_stick(Source& source) {
  source.settings.number("flickstick_rotation_sensitivity");
  source.context.report.differs("flicks do not snap to straight ahead or to other angles; see flick_snap");
  return {.to = {StickOutput::flick}, .flick_time = in_milliseconds(source.settings.number("transition_time", 100))};
}

StickBinding scroll_wheel(Source& source) {
  Report& report = source.context.report;
  const Outputs clockwise = held_outputs(source.take("scroll_clockwise"), report);
  return in_place_of_circling(clockwise, held_outputs(source.take("scroll_counterclockwise"), report), report);
}

// The last entry of a full menu leads on to the rest.
StickBinding paged_menu(Source& source, StickBinding stick, std::vector<Action> entries, const Placer& place) {
  if (entries.size() > kMaxMenuEntries) {
    const auto rest = entries.begin() + kMaxMenuEntries - 1;
    const StickBinding page = paged_menu(source, stick, {rest, entries.end()}, place);
    entries.erase(rest, entries.end());
    entries.push_back({.once_layer = layer_named(source.context.layers.next_page(source.name, place(page))),
                       .label = {Shared(std::string("More"))}});
    source.context.report.differs(
        fmt::format("a menu has at most {} entries, so the last one, More, leads to the rest", kMaxMenuEntries));
  }
  // A menu needs two, and then it does not matter where the thumb is.
  if (entries.size() == 1) entries.push_back(entries.front());
  if (entries.empty()) return {.to = {StickOutput::none}};
  stick.to = {StickOutput::menu};
  stick.menu = Shared(std::move(entries));
  return stick;
}

StickBinding menu(Source& source, Control click, const ButtonBindings& buttons, const Placer& place) {
  constexpr std::string_view kPrefix = "touch_menu_button_";
  Report& report = source.context.report;
  std::map<unsigned, Action> numbered;
  std::erase_if(source.inputs, [&](const auto& input) {
    const auto number =
        parse_number<unsigned>(input.first.starts_with(kPrefix) ? input.first.substr(kPrefix.size()) : "");
    if (number) numbered[*number] = entry_of(source.context, input.second);
    return number.has_value();
  });
  std::vector<Action> entries;
  entries.reserve(numbered.size());
  for (const auto& [number, entry] : numbered) entries.push_back(entry);
  const bool is_radial = source.group.mode == "radial_menu";
  if (is_radial && numbered.contains(0)) {
    std::rotate(entries.begin(), entries.begin() + 1, entries.end());
    report.differs("the middle of a radial menu is its last entry on the ring, so the others sit closer together");
  }
  if (!is_radial) report.differs("a grid menu is a ring, with its entries clockwise from the top");

  // An entry fires at a click (0), at the click's end (1), when the thumb lets go (2), or all the while (3).
  const double fires = source.settings.number("touchmenu_button_fire_type", 0);
  StickBinding stick{.label = source.group.name};
  const bool click_is_free = !buttons.contains(click) || buttons.at(click) == ButtonBinding{};
  if (fires < 2 && click_is_free) stick.pick = click.button;
  if (fires != 2 && !stick.pick) report.differs("a menu that has no free click fires when the thumb lets go");
  report.differs("menu entries are tapped, and cannot be held");
  return paged_menu(source, stick, std::move(entries), place);
}

// Swipes that change the layer can only be a menu's entries.
StickBinding touch_directions(Source& source) {
  const FourBindings four = source.take_directions();
  StickBinding stick = direction_tuning(source, true);
  const auto switches_layer = [](const ButtonBinding& one) {
    return !one.press.switch_layer.empty() || !one.press.toggle_layer.empty();
  };
  if (std::ranges::none_of(four, switches_layer)) {
    stick.to = {StickOutput::directions, held_directions(four, source.context.report)};
    return stick;
  }
  source.context.report.differs(
      "a trackpad whose directions change the set is a menu, and fires when the finger lifts");
  for (const ButtonBinding& one : four)
    if (one != ButtonBinding{.press = one.press}) source.context.report.lose("a direction's further gestures");
  return {.to = {StickOutput::menu},
          .menu = Shared(std::vector{four[0].press, four[3].press, four[1].press, four[2].press})};
}

TouchBinding touch_mouse(Source& source) {
  TouchBinding touch{{.to = {StickOutput::mouse}}};
  const Vec2 sensitivity = source.sensitivity();
  touch.swipe.value *= sensitivity.x;
  if (hundredths(sensitivity.x) != hundredths(sensitivity.y))
    source.context.report.differs("a trackpad moves the mouse as fast up and down as sideways");
  touch.shape.invert = source.invert();
  // From no friction to high.
  constexpr std::array kGlides{2000ms, 600ms, 300ms, 150ms};
  const double friction = std::clamp(source.settings.number("friction", 2), 0.0, 3.0);
  if (source.settings.is_on("trackball", true)) touch.glide = kGlides[static_cast<std::size_t>(friction)];
  return touch;
}

Area region_of(Source& source) {
  SettingsReader& settings = source.settings;
  source.context.report.differs("the size of a mouse region is an estimate; see area");
  const auto span = [&](double middle, const char* scale) {
    const double half = std::abs(settings.number("scale", 100) * settings.number(scale, 100)) / 2e4;
    const double from = hundredths(std::clamp(middle - half, 0.0, 0.99));
    return Span{from, hundredths(std::clamp(middle + half, from + 0.01, 1.0 + 1e-9))};
  };
  const Span x = span(settings.number("position_x", 50) / 100, "sensitivity_horiz_scale");
  const Span y = span(1 - settings.number("position_y", 50) / 100, "sensitivity_vert_scale");
  return {x.from, y.from, hundredths(x.to - x.from), hundredths(y.to - y.from)};
}

// The edge is Steam's outer ring, or its inner one if inverted.
void add_ring(Source& source, StickBinding& stick, bool has_rim_button) {
  const bool is_inner = source.settings.is_on("edge_binding_invert");
  const ButtonBinding edge = source.take("edge");
  (is_inner ? stick.inner_ring : stick.outer_ring) = held_outputs(edge, source.context.report);
  constexpr double kUsualEdge = 0.76;
  if (has_rim_button || (stick.inner_ring | stick.outer_ring).any())
    stick.ring_at = source.settings.share("edge_binding_radius").value_or(kUsualEdge);
}

void bind_stick_directions(Source& source, Stick stick, StickBinding tuning, ButtonBindings& buttons,
                           Bindings& bindings) {
  FourBindings four;
  for (std::size_t i = 0; i < four.size(); ++i)
    if (auto taken = buttons.extract({after(up_button(stick), i)})) four[i] = taken.mapped();
  const bool has_labels = std::ranges::any_of(four, [](const ButtonBinding& one) { return !one.press.label.empty(); });
  const bool only_keys = std::ranges::all_of(four, only_holds);
  const bool has_four_ways = tuning.wedges.directions == DirectionCount::four;
  if (stick == Stick::dpad && !only_keys && has_four_ways)
    source.context.report.differs("on a d-pad with gestures, a diagonal presses both its directions");
  if (stick == Stick::dpad && has_labels && !has_four_ways) {
    for (std::size_t i = 0; i < four.size(); ++i) buttons[{after(Button::dpad_up, i)}] = four[i];
    return;
  }
  if (only_keys && has_labels) source.context.report.differs("the directions of a stick have no labels of their own");
  bind_directions(bindings, stick, std::move(tuning), four);
}

}  // namespace

void bind_stick(Source& source, Stick stick, ButtonBindings& buttons, Bindings& bindings) {
  const std::string& mode = source.group.mode;
  const bool is_thumbstick = stick != Stick::dpad;
  const bool has_directions = source.has_directions();
  source.settings.number("requires_click");
  StickBinding binding{.to = {StickOutput::none}};
  if (has_directions) {
    binding = direction_tuning(source, is_thumbstick);
  } else if (is_one_of(kStickModes, mode)) {
    binding = analog_stick(source);
  } else if (mode == "flickstick") {
    binding = flick_stick(source);
  } else if (mode == "scrollwheel") {
    binding = scroll_wheel(source);
  } else if (mode == "mouse_region") {
    binding = {.to = {StickOutput::ring}, .ring = {.radius = {0, 0.5}, .area = region_of(source)}};
    source.context.report.differs("a stick's mouse region is a ring around the region's middle");
  } else if (is_one_of(kMenuModes, mode) && is_thumbstick) {
    binding = menu(source, {after(Button::left_stick_click, stick)}, buttons, [&](const StickBinding& page) {
      Bindings layer;
      layer.sticks[index_of(stick)] = Shared(page);
      return layer;
    });
  } else {
    source.lose_mode();
  }
  if (is_thumbstick) {
    const auto rim = buttons.find({rim_button(stick)});
    add_ring(source, binding, rim != buttons.end() && rim->second != ButtonBinding{});
    if (source.group.inputs.contains("touch"))
      source.context.report.differs("no driver reports a thumb resting on a stick, so tilting the stick stands in");
  }
  if (has_directions) return bind_stick_directions(source, stick, binding, buttons, bindings);
  if (binding != StickBinding{.to = {StickOutput::none}}) bindings.sticks[index_of(stick)] = Shared(binding);
}

void bind_surface(Source& source, Surface surface, ButtonBindings& buttons, Bindings& bindings) {
  const std::string& mode = source.group.mode;
  Report& report = source.context.report;
  TouchBinding touch{{.to = {StickOutput::none}}};
  if (source.has_directions() || mode == "2dscroll") {
    touch = {touch_directions(source)};
    touch.needs_click = source.settings.is_on("requires_click", mode != "2dscroll");
    if (mode == "2dscroll") report.differs("a swipe counts by where the finger is, and not by how it moves");
  } else if (is_one_of("absolute_mouse joystick_mouse", mode)) {
    touch = touch_mouse(source);
  } else if (is_one_of(kStickModes, mode)) {
    touch = {analog_stick(source)};
    if (touch.to.output == StickOutput::mouse) touch = touch_mouse(source);
    if (mode != "joystick_move") report.differs("a trackpad tilts the pad's stick by where the finger is");
  } else if (mode == "flickstick") {
    touch = {flick_stick(source)};
  } else if (mode == "scrollwheel") {
    touch = {scroll_wheel(source)};
  } else if (mode == "mouse_region") {
    touch = {{.to = {StickOutput::area}, .ring = {.area = region_of(source)}}};
  } else if (is_one_of(kMenuModes, mode)) {
    touch = {menu(source, {click_button(surface)}, buttons, [&](const StickBinding& page) {
      Bindings layer;
      layer.surfaces[index_of(surface)] = Shared(TouchBinding{page});
      return layer;
    })};
  } else {
    source.lose_mode();
  }
  add_ring(source, touch, false);
  if (const Action twice = source.take("doubletap").press; acts(twice)) {
    ButtonBinding& touching = buttons[{touch_button(surface)}];
    if (!join_gesture(touching.double_tap, twice)) report.lose("the double tap of " + summary_of(twice));
  }
  const bool has_target = touch.to.output != StickOutput::none && touch.to != StickTarget{StickOutput::directions};
  if (has_target || (touch.inner_ring | touch.outer_ring).any()) bindings.surfaces[index_of(surface)] = Shared(touch);
}

}  // namespace stickmap::steam
