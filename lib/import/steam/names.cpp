#include "import/steam/names.h"

#include <string>

#include "import/parts.h"

namespace stickmap::steam {
namespace {

// Without underscores. The other keys have the kernel's names.
constexpr std::string_view kSteamKeys =
    " dash=minus equals=equal leftbracket=leftbrace rightbracket=rightbrace singlequote=apostrophe backtick=grave"
    " forwardslash=slash uparrow=up downarrow=down leftarrow=left rightarrow=right break=pause leftcontrol=ctrl"
    " rightcontrol=rightctrl leftwindows=super rightwindows=rightmeta leftwin=super rightwin=rightmeta windows=super"
    " keypaddash=kpminus keypadperiod=kpdot keypadforwardslash=kpslash nexttrack=nextsong prevtrack=previoussong"
    " play=playpause stop=stopcd ";

constexpr std::string_view kSteamPadOutputs =
    " a=south b=east x=west y=north back=select shoulder_left=left_bumper shoulder_right=right_bumper"
    " trigger_left=left_trigger trigger_right=right_trigger joystick_left=left_stick_click"
    " joystick_right=right_stick_click lstick_up=left_stick.up lstick_down=left_stick.down lstick_left=left_stick.left"
    " lstick_right=left_stick.right rstick_up=right_stick.up rstick_down=right_stick.down rstick_left=right_stick.left"
    " rstick_right=right_stick.right ";

// In these three, ! marks a full pull. No driver reports a thumb resting on a stick, so its tilt stands in.
constexpr std::string_view kSwitches =
    " button_escape=start button_menu=select left_bumper=left_bumper right_bumper=right_bumper"
    " button_back_left=paddle2 button_back_right=paddle1 button_back_left_upper=paddle4 button_back_right_upper=paddle3"
    " left_click=left_trackpad_click right_click=right_trackpad_click left_trackpad_touch=left_trackpad_touch"
    " right_trackpad_touch=right_trackpad_touch left_stick_click=left_stick_click right_stick_click=right_stick_click"
    " left_trigger=!left_trigger right_trigger=!right_trigger left_trigger_threshold=left_trigger"
    " right_trigger_threshold=right_trigger button_a=south button_b=east button_x=west button_y=north ";

constexpr std::string_view kChordNumbers =
    " 1=left_bumper 2=right_bumper 3=paddle2 4=paddle1 5=!left_trigger 6=!right_trigger 7=left_trigger 8=right_trigger"
    " 9=left_stick_click 10=south 11=east 12=west 13=north 14=start 15=select 16=left_trackpad_touch"
    " 17=right_trackpad_touch 18=left_trackpad_click 19=right_trackpad_click 20=right_stick_click 23=left_stick_tilt"
    " 24=right_stick_tilt 25=right_stick_rim 26=paddle3 27=paddle4 28=dpad_up 29=dpad_down 30=dpad_left 31=dpad_right"
    " 33=left_stick_rim ";

constexpr std::string_view kMaskBits =
    " 0=!right_trigger 1=!left_trigger 2=right_bumper 3=left_bumper 4=north 5=east 6=west 7=south 8=dpad_up"
    " 9=dpad_right 10=dpad_left 11=dpad_down 12=select 13=guide 14=start 15=paddle2 16=paddle1 17=left_trackpad_click"
    " 18=right_trackpad_click 19=left_trackpad_touch 20=right_trackpad_touch 22=left_stick_click 24=right_trigger"
    " 25=left_trigger 26=right_stick_click 30=left_stick_tilt 31=right_stick_tilt 41=paddle4 42=paddle3"
    " 46=left_stick_tilt 47=right_stick_tilt ";

std::optional<Control> control_in(std::string_view table, std::string_view name) {
  const auto found = look_up(table, name);
  if (!found) return std::nullopt;
  const bool full_pull = found->starts_with('!');
  return Control{button_named(found->substr(full_pull ? 1 : 0)).value(), full_pull};
}

std::optional<Output> steam_key(std::string name) {
  std::erase(name, '_');
  if (const auto renamed = look_up(kSteamKeys, name)) return output_named(*renamed);
  if (name.starts_with("keypad")) name.replace(0, 6, "kp");
  const auto output = output_named(name);
  return output && kKeyOutputs.has(*output) ? output : std::nullopt;
}

}  // namespace

std::optional<Output> output_for(std::string_view verb, std::string_view name) {
  if (verb == "key_press") return steam_key(std::string(name));
  if (verb == "mouse_button") return output_named("mouse." + std::string(name));
  if (verb == "mouse_wheel" && name.starts_with("scroll_"))
    return output_named("mouse.wheel_" + std::string(name.substr(7)));
  if (verb == "xinput_button")
    return output_named("pad." + std::string(look_up(kSteamPadOutputs, name).value_or(name)));
  return std::nullopt;
}

std::optional<Control> switch_named(std::string_view input) { return control_in(kSwitches, input); }

std::optional<Control> chord_control(int number) { return control_in(kChordNumbers, std::to_string(number)); }

std::optional<Control> mask_control(int bit) { return control_in(kMaskBits, std::to_string(bit)); }

std::optional<std::size_t> direction_named(std::string_view input) {
  constexpr std::array kNames{"dpad_north button_y", "dpad_south button_a", "dpad_west button_x", "dpad_east button_b"};
  for (std::size_t i = 0; i < kNames.size(); ++i)
    if (is_one_of(kNames[i], input)) return i;
  return std::nullopt;
}

Button as_on_nintendo(Button button) {
  constexpr std::array kSwapped{Button::east, Button::south, Button::north, Button::west};
  return index_of(button) < kSwapped.size() ? kSwapped[index_of(button)] : button;
}

std::optional<Stick> stick_of(std::string_view source) {
  if (source == "joystick") return Stick::left;
  if (source == "right_joystick") return Stick::right;
  if (source == "dpad") return Stick::dpad;
  return std::nullopt;
}

std::optional<Surface> surface_of(std::string_view source) {
  if (source == "left_trackpad") return Surface::left_trackpad;
  if (source == "right_trackpad") return Surface::right_trackpad;
  if (source == "center_trackpad") return Surface::touchpad;
  return std::nullopt;
}

}  // namespace stickmap::steam
