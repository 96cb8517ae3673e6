#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "import/steam/modes.h"

namespace stickmap::steam {
namespace {

constexpr double kSteamFullTurn = 6545;

// Files leave out what is at Steam's default, and write `gyro_button_invert` only as 0 (off while held) or 2 (toggle).
void read_gyro_button(Source& source, GyroBinding& gyro) {
  Report& report = source.context.report;
  const auto mask = source.settings.mask(report);
  const auto old_button = source.settings.number("gyro_button");
  const double meaning = source.settings.number("gyro_button_invert", 1);
  std::vector<Control> controls = mask.value_or(std::vector<Control>{});
  if (controls.empty() && old_button.value_or(0) != 0)
    return report.lose("the gyro's button, whose number Steam does not explain; add while or unless to the gyro");
  if (!mask && !old_button && source.context.layout.has_valve_trackpads())
    controls.push_back({touch_button(Surface::right_trackpad)});
  if (controls.empty()) return;
  const auto thumb = std::ranges::find(controls, touch_button(Surface::right_trackpad), &Control::button);
  const Button button = thumb != controls.end() ? thumb->button : controls.front().button;
  if (controls.size() > 1) report.lose("the gyro goes by " + name_of(button) + " alone, and not by its other buttons");
  if (meaning == 2) report.lose("the gyro's button is held, and does not toggle");
  (meaning == 0 ? gyro.unless_held : gyro.while_held) = button;
  report.differs(fmt::format("the gyro is {} while {} is held; Steam's files are unclear on this, so check it",
                             meaning == 0 ? "off" : "on", name_of(button)));
}

}  // namespace

void bind_gyro(Source& source, Bindings& bindings) {
  const std::string& mode = source.group.mode;
  SettingsReader& settings = source.settings;
  Report& report = source.context.report;
  GyroBinding gyro{.to = GyroOutput::mouse};
  // Old layouts have keys for leaning beside any mode.
  const DirectionOutputs keys = held_directions(source.take_directions(), report);
  if (keys.all().any()) report.differs("leaning the pad by about 15 degrees presses a direction, at any time");
  lean_to_keys(bindings, keys, 0.3);
  settings.number("requires_click");
  if (source.has_directions()) return;
  const Stick pad_stick =
      settings.number("output_joystick", mode == "joystick_move" ? 0 : 1) == 0 ? Stick::left : Stick::right;
  if (is_one_of("joystick_move gyro_to_joystick_deflection", mode)) {
    report.differs("leaning the pad tilts the stick at any time, and fully at 45 degrees");
    return lean_to_stick(bindings, pad_stick, {},
                         {settings.is_on("invert_x") ? -1.0 : 1.0, settings.is_on("invert_y") ? -1.0 : 1.0});
  }
  if (mode == "gyro_to_mouse") {
    const double pixels_a_degree = settings.number("flickstick_rotation_sensitivity", kSteamFullTurn) / 360;
    gyro.sensitivity = {{settings.number("gyro_natural_sensitivity", 250) / 100 * pixels_a_degree}};
  } else if (mode == "absolute_mouse") {
    const Vec2 sensitivity = source.sensitivity() * gyro.sensitivity.x.value;
    gyro.sensitivity = {{sensitivity.x}, {sensitivity.y}};
  } else if (is_one_of("mouse_joystick joystick_camera gyro_to_joystick gyro_to_joystick_camera", mode)) {
    gyro.to = pad_stick == Stick::left ? GyroOutput::pad_left_stick : GyroOutput::pad_right_stick;
    report.differs("the gyro tilts the pad's stick fully at 180deg/s; see full_tilt");
  } else {
    return source.lose_mode();
  }
  if (settings.number("gyro_axis", 0) != 0) {
    gyro.space = GyroSpace::player;
    report.differs("the gyro aims sideways by turning, however the pad is held, and not by rolling");
  }
  gyro.invert = source.invert();
  read_gyro_button(source, gyro);
  bindings.gyro = Shared(gyro);
}

std::optional<Pixels> full_turn_of(const Layout& layout) {
  const auto flick = std::ranges::find(layout.groups, "flickstick", &Group::mode);
  if (flick == layout.groups.end()) return std::nullopt;
  return Pixels{SettingsReader(flick->settings).number("flickstick_rotation_sensitivity", kSteamFullTurn)};
}

}  // namespace stickmap::steam
