#pragma once

#include <array>
#include <string_view>

#include "profile/profile.h"

// The one description of each setting. Reading, range checks, suggestions, `get`, `set`, the importers' output,
// the JSON Schema and the reference tables all come from walking these.
namespace stickmap {

// In the setting's own unit; times are in milliseconds.
struct Range {
  double least = 0;
  double most = 0;
};

template <typename... Names>
constexpr auto names(Names... all) {
  return std::array<std::string_view, sizeof...(all)>{all...};
}

// The spellings of each enum, in its own order.
constexpr auto choices(DeadzoneShape) { return names("radial", "cross"); }
constexpr auto choices(Invert) { return names("none", "x", "y", "xy"); }
constexpr auto choices(DirectionCount) { return names("auto", "8", "4", "diagonal"); }
constexpr auto choices(Opposites) { return names("neutral", "last", "first", "up", "both"); }
constexpr auto choices(Assist) { return names("off", "sticky", "snap", "full"); }
constexpr auto choices(FlickSnap) { return names("off", "4", "8"); }
constexpr auto choices(GyroOutput) { return target_names(kGyroTraits); }
constexpr auto choices(GyroSpace) { return names("local", "player", "world"); }
constexpr auto choices(MotorRange) { return names("signed", "unsigned"); }
constexpr auto choices(ShakeLevel) { return names("off", "low", "normal", "high"); }
constexpr auto choices(ShakeOutput) { return target_names(kShakeTraits); }
constexpr auto choices(Unbound) { return names("pass", "ignore"); }
constexpr auto choices(VirtualPad) { return names("xbox360", "joystick", "wheel"); }

// clang-format off
void fields(auto& visit, Profile& profile) {
  visit("description", profile.description, {}, "One line for `stickmap profiles`.");
  visit("extends", profile.extends, {}, "Profiles whose lines this one inherits: names, or paths from this file. Of several, the later one wins.");
  visit("match", profile.match, {}, "Programs for which `stickmap watch` picks this profile: names with `*` wildcards, `steam:APPID`, or tables of `program` and `args`.");
  visit("focus", profile.focus, {}, "Whether the profile steps aside while another window than the game's has the keyboard.");
  visit("keyboard", profile.keyboard, {}, "Your keyboard's layout, such as `\"fr\"` or `\"de(nodeadkeys)\"`, for `text` and for keys with a name of one character. By default, US.");
  visit("hold_time", profile.hold_time, Range{10, 10000}, "Where a tap ends and a hold begins, for buttons that do not say.");
  visit("debounce", profile.debounce, Range{0, 2000}, "How long a button must stay up to count as let go, for buttons that do not say.");
  visit("area", profile.area, Range{0, 1}, "Where the game is, as shares of the desktop. By default, its window if that is known, and otherwise the whole desktop.");
  visit("unbound", profile.unbound, {}, "Whether controls with no binding reach the virtual pad. They do by default if the profile has a `pad.*` target, sets `virtual_pad` or binds nothing.");
  visit("virtual_pad", profile.virtual_pad, {}, "What the game sees: an Xbox 360 pad, a plain joystick for games that predate gamepads, or a wheel with pedals and forces. By default it is an Xbox 360 pad, but a force-feedback wheel whose steering is passed on stays a wheel.");
  visit("full_turn", profile.full_turn, Range{1, 1000000}, "Mouse travel that turns the game's camera once around.");
}

void fields(auto& visit, MatchRule& rule) {
  visit("program", rule.program, {}, "The program's name, or `steam:APPID`.");
  visit("args", rule.args, {}, "One of its arguments, or all of them with spaces between.");
}

void fields(auto& visit, MacroStep& step) {
  visit("pointer", step.pointer, Range{0, 1}, "Puts the pointer at these shares of `area`.");
  visit("text", step.text, {}, "Types these characters.");
}

void fields(auto& visit, Action& action) {
  visit("to", action.to, {}, "What is held while the button is.");
  visit("cycle", action.cycle, {}, "Targets that take turns, the next at each press.");
  visit("macro", action.macro, {}, "Targets played in order, each for the time that follows it (17 ms at least), or else 40 ms.");
  visit("text", action.text, {}, "Types these characters, with Shift, AltGr and dead keys as `keyboard` needs them.");
  visit("pointer", action.pointer, Range{0, 1}, "Puts the pointer at these shares of `area`, from its top left corner.");
  visit("turn", action.turn, Range{-3600, 3600}, "Turns the game's camera clockwise by this angle, going by `full_turn`.");
  visit("layer", action.layer, {}, "A layer that is on while the button is held.");
  visit("toggle_layer", action.toggle_layer, {}, "A layer that each press switches on or off.");
  visit("switch_layer", action.switch_layer, {}, "A layer that replaces the latched ones; `\"base\"` ends them all.");
  visit("once_layer", action.once_layer, {}, "A layer that is on for the next press only.");
  visit("toggle", action.toggle, {}, "One press latches, the next lets go.");
  visit("unlatch", action.unlatch, {}, "Lets go of all that `toggle` has latched.");
  visit("turbo", action.turbo, Range{0, 50}, "Repeats this often while held or latched.");
  visit("shake", action.shake, Range{0, 1}, "A shake of this size at each press and each turbo shot.");
  visit("label", action.label, {}, "Its name on screen and in `stickmap show`.");
}

void fields(auto& visit, ButtonBinding& button) {
  fields(visit, button.press);
  visit("tap", button.tap, {}, "For a press shorter than `hold_time`. It lasts 40 ms.");
  visit("hold", button.hold, {}, "Held from `hold_time` until the release.");
  visit("double_tap", button.double_tap, {}, "For a second press within `hold_time` of a tap.");
  visit("on_release", button.on_release, {}, "Tapped when the button is let go.");
  visit("full_pull", button.full_pull, {}, "Triggers: also held at the end of travel.");
  visit("hold_time", button.hold_time, Range{10, 10000}, "Where a tap ends and a hold begins. By default, the profile's.");
  visit("debounce", button.debounce, Range{0, 2000}, "How long the button must stay up to count as let go. By default, the profile's.");
  visit("threshold", button.threshold, Range{0.02, 1}, "Triggers: the depth that presses. They release at two thirds of it, at most 0.1 sooner.");
  visit("rapid", button.rapid, Range{0, 0.9}, "Triggers: once pressed, they release and press again after this much travel the other way, at any depth. 0 is off.");
}

void fields(auto& visit, DirectionOutputs& directions) {
  visit("up", directions.up, {}, "Held while the stick points up.");
  visit("down", directions.down, {}, "Held while the stick points down.");
  visit("left", directions.left, {}, "Held while the stick points left.");
  visit("right", directions.right, {}, "Held while the stick points right.");
  visit("up_left", directions.up_left, {}, "Held in place of `up` and `left` together.");
  visit("up_right", directions.up_right, {}, "Held in place of `up` and `right` together.");
  visit("down_left", directions.down_left, {}, "Held in place of `down` and `left` together.");
  visit("down_right", directions.down_right, {}, "Held in place of `down` and `right` together.");
}

void fields(auto& visit, StickBinding& stick) {
  visit("to", stick.to, {}, "What the stick drives.");
  visit("menu", stick.menu, {}, "In place of `to`: actions to choose from, clockwise from the top. Letting go fires the choice.");
  visit("pick", stick.pick, {}, "A button that fires the menu's choice, in place of letting go.");
  visit("label", stick.label, {}, "Its name on screen and in `stickmap show`.");
  visit("deadzone", stick.shape.deadzone, Range{0, 0.9}, "Tilt that still counts as centered. Directions engage 0.05 above it and let go at it.");
  visit("shape", stick.shape.shape, {}, "`\"cross\"` applies the deadzone to each axis, for games where drift off an axis hurts.");
  visit("rescale", stick.shape.rescale, {}, "Output starts from 0 at the deadzone, without a jump.");
  visit("outer", stick.shape.outer, Range{0.1, 1}, "Tilt that counts as full.");
  visit("curve", stick.shape.curve, Range{0.2, 5}, "An exponent (above 1, small tilts get finer), or `[tilt, output]` points.");
  visit("anti_deadzone", stick.shape.anti_deadzone, Range{0, 0.9}, "The smallest live output, to cancel a game's own deadzone.");
  visit("invert", stick.shape.invert, {}, "Axes to mirror.");
  visit("rotate", stick.shape.rotate, Range{-360, 360}, "Turns the stick clockwise.");
  visit("square", stick.shape.square, {}, "Pad sticks: diagonals reach the corners.");
  visit("directions", stick.wedges.directions, {}, "Wedges. `\"auto\"` is 8 for keys and analog otherwise; an analog target with wedges snaps to full tilt.");
  visit("diagonal_width", stick.wedges.diagonal_width, Range{0, 90}, "Size of each diagonal wedge, of 8.");
  visit("hysteresis", stick.wedges.hysteresis, Range{0, 20}, "How far past its border a held direction lasts.");
  visit("snapback", stick.snapback, {}, "A released stick that springs past center gives no opposite input.");
  visit("smoothing", stick.smoothing, Range{0, 2000}, "Thumbsticks: evens out a trembling hand. It is the time to follow two thirds of any move.");
  visit("opposites", stick.opposites, {}, "What is held when opposite directions are both asked for.");
  visit("outer_ring", stick.outer_ring, {}, "Held beyond `ring_at`.");
  visit("inner_ring", stick.inner_ring, {}, "Held between the deadzone and `ring_at`.");
  visit("ring_at", stick.ring_at, Range{0.1, 1}, "The tilt between the two rings.");
  visit("speed", stick.speed, Range{0, 50000}, "Mouse speed at full tilt.");
  visit("scroll_rate", stick.scroll_rate, Range{0.1, 200}, "Wheel notches a second at full tilt.");
  visit("ease", stick.ease, Range{0, 5000}, "Mouse and wheel: time to ease in and out.");
  visit("turn_rate", stick.turn_rate, Range{0, 100000}, "How fast the aim turns toward the stick; 0 is at once. 720deg/s for `mouse.ring`, otherwise 0.");
  visit("slack", stick.slack, Range{0, 20}, "Tremors that the aim ignores. 1deg for `mouse.ring`, otherwise 0.");
  visit("flick_time", stick.flick_time, Range{0, 1000}, "How long the turn of a flick takes.");
  visit("flick_snap", stick.flick_snap, {}, "Rounds each flick to the nearest of this many directions.");
  visit("radius", stick.ring.radius, Range{0, 2}, "The ring at light and at full tilt, in screen heights.");
  visit("center", stick.ring.center, Range{0, 1}, "The ring's center, from the top left of `area`.");
  visit("aspect", stick.ring.aspect, {}, "The shape of `area`, which keeps the ring round. By default, that of the game's window, or 16:9.");
  visit("area", stick.ring.area, Range{0, 1}, "Where the ring or the touchpad points, as shares of the desktop. By default, the profile's.");
  visit("assist", stick.assist.assist, {}, "Help toward targets that a client sends.");
  visit("assist_angle", stick.assist.angle, Range{0, 90}, "How far to either side a target counts.");
  visit("assist_miss", stick.assist.miss, Range{0, 2}, "The largest sideways miss at which a target counts, in screen heights.");
}

void fields(auto& visit, TouchBinding& touch) {
  fields(visit, static_cast<StickBinding&>(touch));
  visit("swipe", touch.swipe, Range{1, 100000}, "Mouse travel for the surface's full width, and at the same scale up and down.");
  visit("swipe_notches", touch.swipe_notches, Range{0.1, 1000}, "Wheel notches for the surface's full width.");
  visit("glide", touch.glide, Range{0, 5000}, "How long a flung pointer or wheel rolls on.");
  visit("needs_click", touch.needs_click, {}, "The finger counts only while it presses the surface down.");
}

void fields(auto& visit, GyroBinding& gyro) {
  visit("to", gyro.to, {}, "What turning the pad drives.");
  visit("label", gyro.label, {}, "Its name on screen and in `stickmap show`.");
  visit("space", gyro.space, {}, "What turns the aim sideways: the pad's own axis, or with gravity's help, the player's or the world's.");
  visit("sensitivity", gyro.sensitivity, Range{0, 1000}, "Mouse travel for each degree turned, or as in `\"2x\"`, turns of the camera for each of the pad's.");
  visit("fast_sensitivity", gyro.fast_sensitivity, Range{0, 1000}, "What the sensitivity rises to as the pad turns faster.");
  visit("fast_at", gyro.fast_at, Range{1, 2000}, "The rate of turn at which it gets there.");
  visit("smoothing", gyro.smoothing, Range{0, 2000}, "Motion slower than this is averaged. No travel is lost.");
  visit("tightening", gyro.tightening, Range{0, 2000}, "Motion slower than this is scaled down.");
  visit("full_tilt", gyro.full_tilt, Range{1, 2000}, "The rate of turn that tilts a pad stick fully.");
  visit("while", gyro.while_held, {}, "A button that must be held.");
  visit("unless", gyro.unless_held, {}, "A button that stops the gyro while it is held.");
  visit("invert", gyro.invert, {}, "Axes to mirror.");
}

void fields(auto& visit, Motor& motor) {
  visit("from", motor.from, Range{-100, 100}, "An axis or button, or a table of them with factors. They are summed and clamped.");
  visit("to", motor.to, {}, "What the motor drives. Without it, only socket clients see the value.");
  visit("notches", motor.notches, Range{0, 100}, "Cuts a lever's whole travel into this many steps, and taps a key of `to` for each that it crosses.");
  visit("zones", motor.zones, {}, "In place of `to`: actions over equal parts of a lever's travel. Each is tapped as the lever comes to rest in it.");
  visit("label", motor.label, {}, "Its name on screen and in `stickmap show`.");
  visit("range", motor.range, {}, "`\"unsigned\"` reads a lever's whole travel as 0 to 1.");
  visit("deadzone", motor.deadzone, Range{0, 0.9}, "For each source, before its factor. By default 0.25 for thumbsticks, 0 for a lever with notches or zones, otherwise 0.05.");
  visit("curve", motor.drive.curve, Range{0.2, 5}, "On the sum: an exponent, or `[input, output]` points.");
  visit("steps", motor.drive.steps, Range{0, 100}, "This many fixed levels each side of rest; 0 is stepless.");
  visit("smoothing", motor.drive.smoothing, Range{0, 10000}, "Time to cover two thirds of any change.");
  visit("rise", motor.drive.rise, Range{0, 60000}, "Time from rest to full.");
  visit("fall", motor.drive.fall, Range{0, 60000}, "Time from full to rest.");
  visit("accel", motor.drive.accel, Range{0, 10}, "Extra gain while the axis moves fast; 1 doubles the value.");
  visit("accel_threshold", motor.drive.accel_threshold, Range{0.1, 100}, "What counts as fast, in full tilts a second.");
  visit("period", motor.period, Range{34, 5000}, "Keys: the length of one pulse, or one notch's tap, and its gap.");
  visit("speed", motor.speed, Range{1, 50000}, "Mouse speed at full value.");
}

void fields(auto& visit, ShakeSettings& shake) {
  visit("to", shake.to, {}, "What shakes.");
  visit("level", shake.level, {}, "Scales every shake by 0, 0.5, 1 or 1.5.");
  visit("attack", shake.times.attack, Range{1, 1000}, "How quickly the offset chases a spike outward.");
  visit("decay", shake.times.decay, Range{5, 2000}, "How quickly a spike fades.");
  visit("release", shake.times.release, Range{5, 5000}, "How slowly the offset comes back.");
  visit("distance", shake.distance, Range{0, 1000}, "How far a shake of 1 moves the mouse.");
  visit("from_game", shake.from_game, {}, "A rise in the game's own rumble is a spike too.");
}
// clang-format on

}  // namespace stickmap
