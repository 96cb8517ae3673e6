#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/output_state.h"
#include "core/shared.h"
#include "profile/action.h"
#include "profile/targets.h"
#include "profile/wording.h"
#include "shaping/aim.h"
#include "shaping/aim_targets.h"
#include "shaping/drive.h"
#include "shaping/flick.h"
#include "shaping/gyro_shape.h"
#include "shaping/opposites.h"
#include "shaping/shake.h"
#include "shaping/stick_shape.h"
#include "shaping/wedges.h"

// A profile as plain values, with what layers inherit worked out. profile/settings.h describes each field.
namespace stickmap {

// The depth from which a trigger counts as pulled all the way.
inline constexpr double kFullPull = 0.95;

// A setting that is one value, or `[x, y]`.
template <typename Value>
struct PerAxis {
  Value x;
  Value y = x;
  bool operator==(const PerAxis&) const = default;
};

struct ButtonBinding {
  static constexpr double kDefaultThreshold = 0.3;
  Action press;
  Shared<Action> tap;
  Shared<Action> hold;
  Shared<Action> double_tap;
  Shared<Action> on_release;
  Shared<Action> full_pull;
  // Without these two, the profile's.
  std::optional<Duration> hold_time;
  std::optional<Duration> debounce;
  double threshold = kDefaultThreshold;
  double rapid = 0;
  Wording wording;

  bool operator==(const ButtonBinding&) const = default;
};

inline constexpr std::array kGestureActions{&ButtonBinding::tap, &ButtonBinding::hold, &ButtonBinding::double_tap,
                                            &ButtonBinding::on_release, &ButtonBinding::full_pull};

struct DirectionOutputs {
  Outputs up, down, left, right;
  // Where one is empty, its two neighbors are held instead.
  Outputs up_left, up_right, down_left, down_right;

  Outputs toward(Directions directions) const;
  Outputs all() const { return up | down | left | right | up_left | up_right | down_left | down_right; }
  bool operator==(const DirectionOutputs&) const = default;
};

struct StickTarget {
  StickOutput output = StickOutput::unset;
  DirectionOutputs directions;
  bool operator==(const StickTarget&) const = default;
};

inline constexpr StickTarget kPadDpad{StickOutput::directions,
                                      {.up = {pad_button(Button::dpad_up)},
                                       .down = {pad_button(Button::dpad_down)},
                                       .left = {pad_button(Button::dpad_left)},
                                       .right = {pad_button(Button::dpad_right)}}};

struct StickBinding {
  StickTarget to;
  StickShape shape;
  WedgeShape wedges;
  bool snapback = true;
  Opposites opposites = Opposites::neutral;
  Outputs outer_ring;
  Outputs inner_ring;
  double ring_at = 0.8;
  PerAxis<PixelSpeed> speed{{1000}};
  Frequency scroll_rate{15};
  Duration ease{};
  std::optional<TurnRate> turn_rate;
  std::optional<Angle> slack;
  Duration flick_time = kDefaultFlickTime;
  FlickSnap flick_snap = FlickSnap::off;
  RingShape ring;
  AssistShape assist;
  Duration smoothing{};
  ActionList menu;
  std::optional<Button> pick;
  Label label;
  Wording wording;

  // The two settings whose default depends on the target.
  TurnRate turn_rate_in_effect() const { return turn_rate.value_or(traits_of(to.output).turn_rate); }
  Angle slack_in_effect() const { return slack.value_or(traits_of(to.output).slack); }
  bool operator==(const StickBinding&) const = default;
};

// A touchpad or trackpad. Where the finger stands in for a stick, it has all of a stick's settings.
struct TouchBinding : StickBinding {
  Pixels swipe{1200};
  double swipe_notches = 20;
  Duration glide{};
  bool needs_click = false;

  // A click cannot be swiped far, so a wheel that waits for one turns for as long as it is held.
  Touch touch() const {
    return needs_click && to.output == StickOutput::wheel ? Touch::tilts : traits_of(to.output).touch;
  }
  bool acts() const { return to.output != StickOutput::unset || (outer_ring | inner_ring).any(); }
  bool operator==(const TouchBinding&) const = default;
};

// Mouse travel for a turn of the pad: "30px/deg", or "2x" for two turns of the camera to each of the pad's.
struct Sensitivity {
  double value = 0;
  bool is_ratio = false;

  double pixels_a_degree(Pixels full_turn) const { return is_ratio ? value * full_turn.value / 360 : value; }
  bool operator==(const Sensitivity&) const = default;
};

struct GyroBinding {
  GyroOutput to = GyroOutput::none;
  GyroSpace space = GyroSpace::local;
  PerAxis<Sensitivity> sensitivity{{30}};
  std::optional<PerAxis<Sensitivity>> fast_sensitivity;
  std::optional<TurnRate> fast_at;
  TurnRate smoothing;
  TurnRate tightening;
  TurnRate full_tilt{180};
  std::optional<Button> while_held;
  std::optional<Button> unless_held;
  Invert invert = Invert::none;
  Label label;
  Wording wording;
  bool operator==(const GyroBinding&) const = default;
};

// How the whole pad leans, as its motion sensor tells.
enum class Tilt : std::uint8_t { x, y };
inline std::string name_of(Tilt tilt) { return tilt == Tilt::x ? "tilt.x" : "tilt.y"; }
inline std::optional<Tilt> tilt_named(std::string_view name) {
  for (const Tilt tilt : {Tilt::x, Tilt::y})
    if (name == name_of(tilt)) return tilt;
  return std::nullopt;
}

struct MotorSource {
  std::variant<Axis, Button, Tilt> control;
  double factor = 1;
  bool operator==(const MotorSource&) const = default;
};

enum class MotorOutput : std::uint8_t { none, keys, zones, pad_axis, mouse_x, mouse_y, rumble_strong, rumble_weak };

struct MotorTarget {
  MotorOutput output = MotorOutput::none;
  Outputs negative;
  Outputs positive;
  Axis axis = Axis::left_x;

  bool is_rumble() const { return output == MotorOutput::rumble_strong || output == MotorOutput::rumble_weak; }
  bool is_mouse() const { return output == MotorOutput::mouse_x || output == MotorOutput::mouse_y; }
  bool operator==(const MotorTarget&) const = default;
};

enum class MotorRange : std::uint8_t { signed_travel, unsigned_travel };

struct Motor {
  SharedList<MotorSource> from;
  MotorTarget to;
  MotorRange range = MotorRange::signed_travel;
  std::optional<double> deadzone;
  DriveShape drive;
  Duration period = 110ms;
  PixelSpeed speed{1000};
  int notches = 0;
  ActionList zones;
  Label label;
  Wording wording;

  bool has_notches() const { return notches > 0 && to.output == MotorOutput::keys; }
  // It goes by where a lever stands, and not by how far it is pushed.
  bool reads_a_lever() const { return has_notches() || to.output == MotorOutput::zones; }
  bool operator==(const Motor&) const = default;
};

enum class ShakeLevel : std::uint8_t { off, low, normal, high };

struct ShakeSettings {
  ShakeOutput to = ShakeOutput::rumble;
  ShakeLevel level = ShakeLevel::normal;
  ShakeTimes times;
  Pixels distance{20};
  bool from_game = false;
  bool operator==(const ShakeSettings&) const = default;
};

// The controls that the top of a profile, or one layer, names.
struct Bindings {
  // A key of several buttons is a chord.
  std::map<Buttons, Shared<ButtonBinding>> buttons;
  std::array<Shared<StickBinding>, kSticks.size()> sticks;
  std::array<Shared<TouchBinding>, kSurfaces.size()> surfaces;
  Shared<GyroBinding> gyro;
  std::map<std::string, Shared<Motor>> motors;
  // The buttons that each source of these lines names, the strongest first: a player's entry, the profile's own
  // file, then those that it extends. A button replaces what a weaker source binds under its other name.
  std::vector<Buttons> precedence;
  bool operator==(const Bindings&) const = default;
};

struct PlayerBindings {
  Bindings base;
  std::map<std::string, Bindings> layers;
  bool operator==(const PlayerBindings&) const = default;
};

// What stands under `[player.N]`.
struct PlayerEntry {
  PlayerBindings own;
  bool inherits_keys = true;
  bool operator==(const PlayerEntry&) const = default;
};

enum class Unbound : std::uint8_t { pass, ignore };

// Both take `*` wildcards.
struct MatchRule {
  std::string program;
  // Empty for any.
  std::string args;
  bool operator==(const MatchRule&) const = default;
};

struct Profile {
  std::string description;
  std::vector<std::string> extends;
  std::vector<MatchRule> match;
  bool focus = true;
  // An xkb layout. Empty for US.
  std::string keyboard;
  Duration hold_time = 200ms;
  Duration debounce{};
  std::optional<Area> area;
  std::optional<Unbound> unbound;
  std::optional<VirtualPad> virtual_pad;
  Pixels full_turn{10800};
  ShakeSettings shake;
  // profile/players.h puts a player's bindings together from the rest.
  PlayerBindings everyone;
  // The same with no keyboard or mouse targets. Empty if no player needs it.
  PlayerBindings everyone_without_keys;
  // Counted from 0.
  std::map<int, PlayerEntry> players;
  // Some entry has keys or the mouse for a target, so further players with no entry get none.
  bool players_have_keys = false;

  bool operator==(const Profile&) const = default;
};

inline Outputs DirectionOutputs::toward(Directions directions) const {
  const Outputs* diagonal = directions == (kUp | kLeft)      ? &up_left
                            : directions == (kUp | kRight)   ? &up_right
                            : directions == (kDown | kLeft)  ? &down_left
                            : directions == (kDown | kRight) ? &down_right
                                                             : nullptr;
  if (diagonal != nullptr && diagonal->any()) return *diagonal;
  Outputs held;
  if ((directions & kUp) != 0) held |= up;
  if ((directions & kDown) != 0) held |= down;
  if ((directions & kLeft) != 0) held |= left;
  if ((directions & kRight) != 0) held |= right;
  return held;
}

}  // namespace stickmap
