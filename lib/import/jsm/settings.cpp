#include "import/jsm/settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/failure.h"
#include "core/text.h"
#include "import/jsm/mapping.h"
#include "import/parts.h"

namespace stickmap::jsm {
namespace {

constexpr std::string_view kNumbers =
    "min_gyro_threshold max_gyro_threshold stick_power real_world_calibration in_game_sens virtual_stick_calibration "
    "trigger_threshold flick_time gyro_smooth_threshold gyro_cutoff_speed gyro_cutoff_recovery "
    "stick_acceleration_rate stick_acceleration_cap stick_deadzone_inner stick_deadzone_outer "
    "left_stick_deadzone_inner left_stick_deadzone_outer right_stick_deadzone_inner right_stick_deadzone_outer "
    "motion_deadzone_inner motion_deadzone_outer lean_threshold turbo_period hold_press_time dbl_press_window "
    "mouse_ring_radius screen_resolution_x screen_resolution_y left_stick_undeadzone_inner "
    "right_stick_undeadzone_inner left_stick_unpower right_stick_unpower left_stick_menu_size right_stick_menu_size";
constexpr std::string_view kPairs = "gyro_sens min_gyro_sens max_gyro_sens stick_sens touchpad_sens grid_size";
constexpr std::string_view kAxisPairs = "left_stick_axis right_stick_axis motion_stick_axis touch_stick_axis";

constexpr std::string_view kSkipped =
    "flick_time_exponent flick_deadzone_angle flick_snap_strength rotate_smooth_override gyro_smooth_time "
    "trackball_decay trigger_skip_delay sim_press_window scroll_sens touch_stick_radius touch_deadzone_inner "
    "touchpad_dual_stage_mode angle_to_axis_deadzone_inner angle_to_axis_deadzone_outer left_stick_undeadzone_outer "
    "right_stick_undeadzone_outer left_stick_virtual_scale right_stick_virtual_scale wind_stick_range "
    "wind_stick_power unwind_rate joycon_gyro_mask joycon_motion_mask return_deadzone_is_active edge_push_is_active "
    "sticklike_factor mouselike_factor return_deadzone_angle return_deadzone_angle_cutoff motion_ring_mode "
    "touch_ring_mode rumble light_bar left_trigger_effect right_trigger_effect";
constexpr std::string_view kOwn =
    "autoload autoconnect help readme whitelist_show whitelist_add whitelist_remove clear quit sleep tick_time "
    "hide_minimized jsm_directory reconnect_controllers calculate_real_world_calibration finish_gyro_calibration "
    "restart_gyro_calibration auto_calibrate_gyro set_motion_stick_neutral calibrate_triggers adaptive_trigger "
    "left_trigger_offset left_trigger_range right_trigger_offset right_trigger_range ignore_os_mouse_speed "
    "counter_os_mouse_speed";

struct Choice {
  std::string_view settings;
  std::string_view values;
};
constexpr std::string_view kSigns = "standard inverted 1 -1";
constexpr auto kChoices = std::to_array<Choice>({
    {"left_stick_mode right_stick_mode motion_stick_mode touch_stick_mode",
     "no_mouse aim flick flick_only rotate_only mouse_ring mouse_area outer_ring inner_ring scroll_wheel hybrid_aim "
     "left_stick right_stick left_angle_to_x left_angle_to_y right_angle_to_x right_angle_to_y left_steer_x "
     "right_steer_x left_wind_x right_wind_x radial_menu"},
    {"left_ring_mode right_ring_mode", "inner outer"},
    {"zl_mode zr_mode",
     "no_full no_skip no_skip_exclusive may_skip must_skip may_skip_r must_skip_r x_lt x_rt ps_l2 ps_r2"},
    {"gyro_space", "local player_turn player_lean world_turn world_lean"},
    {"gyro_output flick_stick_output", "mouse left_stick right_stick ps_motion"},
    {"gyro_axis_x gyro_axis_y stick_axis_x stick_axis_y", kSigns},
    {"mouse_x_from_gyro_axis mouse_y_from_gyro_axis", "none x y z"},
    {"flick_snap_mode", "none 0 four 4 eight 8"},
    {"controller_orientation", "forward left right backward joycon_sideways"},
    {"virtual_controller", "none xbox ds4"},
    {"touchpad_mode", "grid_and_stick mouse ps_touchpad"},
});

const Choice* choice_for(std::string_view name) {
  const auto* found = std::ranges::find_if(kChoices, [&](const Choice& one) { return is_one_of(one.settings, name); });
  return found != kChoices.end() ? found : nullptr;
}

std::optional<double> plain_number(std::string_view word) {
  constexpr double kLargest = 1e6;
  if (word.starts_with('+')) word.remove_prefix(1);
  const auto number = parse_number<double>(word);
  if (!number || !std::isfinite(*number)) return std::nullopt;
  return std::clamp(*number, -kLargest, kLargest);
}

}  // namespace

std::string checked_value(const std::string& name, const std::string& value) {
  auto parts = words(value);
  const bool takes_two = is_one_of(kPairs, name) || is_one_of(kAxisPairs, name);
  const Choice* choice = choice_for(name);
  // JoyShockMapper reads one word, and no further.
  if (choice != nullptr && parts.size() > 1) parts.resize(1);
  const auto fits = [&](std::string_view part) {
    if (choice != nullptr) return is_one_of(choice->values, part);
    if (is_one_of(kAxisPairs, name)) return is_one_of(kSigns, part);
    if (is_one_of("gyro_on gyro_off", name))
      return is_input(part) || is_one_of("none none\\ left_stick right_stick", part);
    const auto number = plain_number(part);
    return number && (*number > 0 || !is_one_of("in_game_sens real_world_calibration turbo_period", name));
  };
  if (parts.empty() || parts.size() > (takes_two ? 2 : 1) || !std::ranges::all_of(parts, fits)) {
    const bool has_comma = value.find(',') != std::string::npos;
    throw Failure(fmt::format("{} is no value for this setting{}", in_quotes(value),
                              has_comma ? "; write a point in numbers, and a space between two" : ""));
  }
  return join({parts.begin(), parts.end()}, " ");
}

SettingKind kind_of_setting(std::string_view name) {
  for (const std::string_view list : {kNumbers, kPairs, kAxisPairs, std::string_view("gyro_on gyro_off")})
    if (is_one_of(list, name)) return SettingKind::carried;
  if (choice_for(name) != nullptr) return SettingKind::carried;
  if (is_one_of(kSkipped, name)) return SettingKind::skipped;
  return is_one_of(kOwn, name) ? SettingKind::own : SettingKind::unknown;
}

std::vector<std::pair<std::string, std::string>> expand_setting(const std::string& name, const std::string& kept) {
  if (name == "gyro_sens") return {{"min_gyro_sens", kept}, {"max_gyro_sens", kept}};
  if (name.starts_with("stick_deadzone_")) return {{"left_" + name, kept}, {"right_" + name, kept}};
  if (name.starts_with("stick_axis_"))
    return {{"left_" + name, kept}, {"right_" + name, kept}, {"motion_" + name, kept}, {"touch_" + name, kept}};
  if (is_one_of(kAxisPairs, name))
    return {{name + "_x", std::string(words(kept).front())}, {name + "_y", std::string(words(kept).back())}};
  if (name == "gyro_on" || name == "gyro_off") return {{"gyro_button", kept}, {"gyro_button_means", name}};
  if (name.ends_with("_stick_mode") && is_one_of("inner_ring outer_ring", kept))
    return {{name, "no_mouse"}, {name.substr(0, name.find('_')) + "_ring_mode", kept.substr(0, kept.find('_'))}};
  return {{name, kept}};
}

std::string word_in(const Lines& lines, std::string_view name, std::string_view otherwise) {
  const auto found = lines.find(name);
  return found != lines.end() ? found->second.value : std::string(otherwise);
}

Vec2 pair_in(const Lines& lines, std::string_view name, double otherwise) {
  const std::string text = word_in(lines, name);
  if (text.empty()) return {otherwise, otherwise};
  const auto parts = words(text);
  return {plain_number(parts.front()).value_or(otherwise), plain_number(parts.back()).value_or(otherwise)};
}

}  // namespace stickmap::jsm
