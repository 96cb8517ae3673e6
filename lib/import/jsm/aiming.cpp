#include "import/jsm/aiming.h"

#include "core/text.h"
#include "import/jsm/mapping.h"
#include "import/parts.h"

namespace stickmap::jsm {
namespace {

bool is_inverted(const Lines& lines, const std::string& name) { return is_one_of("inverted -1", word_in(lines, name)); }

double pixels_a_degree(const Lines& lines) {
  constexpr double kLeastSensitivity = 1e-6;
  return number_in(lines, "real_world_calibration", 40) /
         std::max(kLeastSensitivity, number_in(lines, "in_game_sens", 1));
}

void aim_the_mouse(StickBinding& stick, const Lines& lines, Report& report) {
  const Vec2 speed = pair_in(lines, "stick_sens", 360) * pixels_a_degree(lines);
  stick.to = {StickOutput::mouse};
  stick.speed = {{std::abs(speed.x)}, {std::abs(speed.y)}};
  const Invert was = stick.shape.invert;
  stick.shape.invert = inverted((was == Invert::x || was == Invert::xy) != (speed.x < 0),
                                (was == Invert::y || was == Invert::xy) != (speed.y < 0));
  stick.shape.curve.exponent = number_in(lines, "stick_power", 1);
  if (number_in(lines, "stick_acceleration_rate", 0) > 0 && number_in(lines, "stick_acceleration_cap", 2) > 1)
    report.differs("a stick at full tilt does not gather speed");
}

void flick(StickBinding& stick, const Lines& lines, const std::string& mode, Report& report) {
  stick.to = {StickOutput::flick};
  stick.flick_time = in_milliseconds(1000 * number_in(lines, "flick_time", 0.1));
  const std::string snap = word_in(lines, "flick_snap_mode");
  if (is_one_of("four 4", snap)) stick.flick_snap = FlickSnap::four;
  if (is_one_of("eight 8", snap)) stick.flick_snap = FlickSnap::eight;
  // Here a flick begins this much short of `outer`.
  stick.shape.outer = std::min(1.0, stick.shape.outer + 0.05);
  if (mode != "flick") report.differs("a flick stick both flicks and follows the rim");
  if (word_in(lines, "flick_stick_output", "mouse") != "mouse")
    report.differs("a flick moves the mouse, and not a stick of the virtual pad");
}

void read_gyro_button(GyroBinding& gyro, const Lines& lines, Report& report) {
  const std::string name = word_in(lines, "gyro_button", "none");
  const bool switches_on = word_in(lines, "gyro_button_means") == "gyro_on";
  if (name.starts_with("none")) {
    if (switches_on) gyro.to = GyroOutput::none;
    return;
  }
  report.at(lines.find("gyro_button")->second.place);
  const auto button = name.ends_with("_stick") ? button_named(name + "_tilt") : button_for(name);
  if (!button) return report.lose("the gyro's button " + in_quotes(name) + ", so the gyro is always on");
  if (is_full_pull(name)) report.differs("the gyro goes by any pull of its trigger, and not by a full one");
  (switches_on ? gyro.while_held : gyro.unless_held) = button;
}

void read_gyro_space(GyroBinding& gyro, const Lines& lines, Report& report) {
  const std::string space = word_in(lines, "gyro_space", "local");
  if (space.starts_with("player")) gyro.space = GyroSpace::player;
  if (space.starts_with("world")) gyro.space = GyroSpace::world;
  if (space == "player_turn") report.differs("in player space, an axis counts in full up to 45 degrees off, not 60");
  const bool has_other_axes = space == "local" && (word_in(lines, "mouse_x_from_gyro_axis", "y") != "y" ||
                                                   word_in(lines, "mouse_y_from_gyro_axis", "x") != "x");
  if (space.ends_with("lean") || has_other_axes)
    report.differs("the gyro aims sideways by turning and up by raising the pad, and by no other axes");
}

}  // namespace

Pixels full_turn_of(const Lines& lines) { return {360 * pixels_a_degree(lines)}; }

Vec2 signs_of(const Lines& lines, const std::string& side) {
  return {is_inverted(lines, side + "_stick_axis_x") ? -1.0 : 1.0,
          is_inverted(lines, side + "_stick_axis_y") ? -1.0 : 1.0};
}

StickBinding tuning_of(const Lines& lines, const std::string& side, Report& report) {
  StickBinding stick{.to = {StickOutput::none}};
  stick.shape.deadzone = number_in(lines, side + "_stick_deadzone_inner", 0.15);
  stick.shape.outer = 1 - number_in(lines, side + "_stick_deadzone_outer", 0.1);
  const Vec2 signs = signs_of(lines, side);
  stick.shape.invert = inverted(signs.x < 0, signs.y < 0);
  std::string orientation = word_in(lines, "controller_orientation");
  if (orientation == "joycon_sideways") {
    orientation = side;
    report.differs("the sticks are turned for Joy-Cons held sideways, on any pad");
  }
  if (orientation == "left") stick.shape.rotate = {-90};
  if (orientation == "right") stick.shape.rotate = {90};
  if (orientation == "backward") stick.shape.rotate = {180};
  return stick;
}

void aim_with(StickBinding& stick, const Lines& lines, const std::string& mode, Report& report) {
  const std::string side = mode.substr(0, mode.find('_'));
  if (mode == "aim" || mode == "hybrid_aim") {
    aim_the_mouse(stick, lines, report);
    if (mode != "aim") report.differs("hybrid aim goes by the stick's tilt alone");
  } else if (is_one_of("flick flick_only rotate_only", mode)) {
    flick(stick, lines, mode, report);
  } else if (side == "mouse") {
    const double radius =
        number_in(lines, "mouse_ring_radius", 128) / std::max(1.0, number_in(lines, "screen_resolution_y", 1080));
    stick.to = {StickOutput::ring};
    stick.ring.radius = {mode == "mouse_ring" ? radius : 0, radius};
    stick.turn_rate = TurnRate{0};
    if (mode == "mouse_area") report.differs("a mouse area lies around the middle of the game, not around the pointer");
  } else {
    stick.to = {side == "left" ? StickOutput::pad_left_stick : StickOutput::pad_right_stick};
    stick.shape.anti_deadzone = number_in(lines, side + "_stick_undeadzone_inner", 0);
    if (const double power = number_in(lines, side + "_stick_unpower", 0); power > 0.01)
      stick.shape.curve.exponent = 1 / power;
    if (!mode.ends_with("_stick")) report.lose("the mode " + in_quotes(mode) + "; the stick tilts the pad's as it is");
  }
}

std::optional<GyroBinding> gyro_of(const Lines& lines, const std::string& action, Pixels full_turn, Report& report) {
  const std::string output = word_in(lines, "gyro_output", "mouse");
  if (output == "ps_motion") {
    report.at(lines.find("gyro_output")->second.place);
    report.lose("passing motion on; the virtual pad has no sensors");
    return std::nullopt;
  }
  Vec2 slow = pair_in(lines, "min_gyro_sens", 0);
  const Vec2 fast = pair_in(lines, "max_gyro_sens", 0);
  const double from = number_in(lines, "min_gyro_threshold", 0);
  const double to = number_in(lines, "max_gyro_threshold", 0);
  if (slow != fast && from > 0) report.differs("the gyro's sensitivity rises from rest, and not from a threshold");
  // With no span to rise over, any motion has the fast one.
  if (to <= from) slow = fast;
  if ((slow == Vec2{} && fast == Vec2{}) || action == "gyro_off") return std::nullopt;

  GyroBinding gyro{.to = GyroOutput::mouse};
  if (output == "mouse") {
    const auto ratio = [&](Vec2 sensitivity) {
      const Vec2 turns = sensitivity * (full_turn_of(lines).value / full_turn.value);
      return PerAxis<Sensitivity>{{std::abs(turns.x), true}, {std::abs(turns.y), true}};
    };
    gyro.sensitivity = ratio(slow);
    if (slow != fast) {
      gyro.fast_sensitivity = ratio(fast);
      gyro.fast_at = TurnRate{to};
    }
  } else {
    gyro.to = output == "left_stick" ? GyroOutput::pad_left_stick : GyroOutput::pad_right_stick;
    gyro.full_tilt = {number_in(lines, "virtual_stick_calibration", 360) / std::max(0.01, std::abs(fast.x))};
    report.differs("on a stick of the virtual pad, the gyro has one sensitivity, and cancels no deadzone or curve");
  }
  const auto mirrors = [&](const std::string& axis, double sensitivity) {
    const bool by_action = action == "gyro_invert" || action == "gyro_inv_" + axis;
    return (is_inverted(lines, "gyro_axis_" + axis) != by_action) != (sensitivity < 0);
  };
  gyro.invert = inverted(mirrors("x", fast.x), mirrors("y", fast.y));
  gyro.smoothing = {number_in(lines, "gyro_smooth_threshold", 0)};
  if (gyro.smoothing.value > 0) report.differs("the gyro is smoothed over about 60 ms, and not 125");
  const double cutoff = number_in(lines, "gyro_cutoff_speed", 0);
  gyro.tightening = {std::max(cutoff, number_in(lines, "gyro_cutoff_recovery", 0))};
  if (cutoff > 0) report.differs("gyro motion under the cutoff is scaled down, and not dropped");
  read_gyro_space(gyro, lines, report);
  if (action != "gyro_on") read_gyro_button(gyro, lines, report);
  if (gyro.to == GyroOutput::none) return std::nullopt;
  return gyro;
}

}  // namespace stickmap::jsm
