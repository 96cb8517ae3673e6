#include "import/jsm/mapping.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/failure.h"
#include "core/text.h"
#include "import/parts.h"

namespace stickmap::jsm {
namespace {

constexpr std::string_view kButtons =
    " n=north e=east s=south w=west up=dpad_up down=dpad_down left=dpad_left right=dpad_right l=left_bumper"
    " r=right_bumper zl=left_trigger zr=right_trigger zlf=left_trigger zrf=right_trigger -=select +=start home=guide"
    " l3=left_stick_click r3=right_stick_click lsl=paddle2 lsr=paddle4 rsl=paddle1 rsr=paddle3 capture=touchpad_click"
    " touch=touchpad_touch t1=left_trackpad_touch t2=right_trackpad_touch lup=left_stick_up ldown=left_stick_down"
    " lleft=left_stick_left lright=left_stick_right lring=left_stick_rim rup=right_stick_up rdown=right_stick_down"
    " rleft=right_stick_left rright=right_stick_right rring=right_stick_rim ";
constexpr std::string_view kOtherInputs =
    "mic lean_left lean_right mup mdown mleft mright mring tup tdown tleft tright tring";

// Letters, digits, punctuation and the keys that are not here have the kernel's names.
constexpr std::string_view kOutputs =
    " +=equal lcontrol=ctrl rcontrol=rightctrl lshift=shift rshift=rightshift lalt=alt ralt=rightalt lwindows=super"
    " rwindows=rightmeta context=compose lmouse=mouse.left rmouse=mouse.right mmouse=mouse.middle bmouse=mouse.back"
    " fmouse=mouse.forward scrollup=mouse.wheel_up scrolldown=mouse.wheel_down multiply=kpasterisk add=kpplus"
    " subtract=kpminus substract=kpminus divide=kpslash decimal=kpdot caps_lock=capslock screenshot=sysrq"
    " scroll_lock=scrolllock num_lock=numlock volume_down=volumedown volume_up=volumeup next_track=nextsong"
    " prev_track=previoussong stop_track=stopcd play_pause=playpause ";
constexpr std::string_view kXboxOutputs =
    " a=south b=east x=west y=north lb=left_bumper rb=right_bumper lt=left_trigger rt=right_trigger"
    " ls=left_stick_click rs=right_stick_click back=select start=start guide=guide up=dpad_up down=dpad_down"
    " left=dpad_left right=dpad_right ";
constexpr std::string_view kSonyOutputs =
    " cross=a circle=b square=x triangle=y l1=lb r1=rb l2=lt r2=rt l3=ls r3=rs share=back options=start home=guide ";

std::optional<Output> output_called(std::string_view name) {
  if (name.starts_with("x_") || name.starts_with("ps_")) {
    const std::string_view label = name.substr(name.find('_') + 1);
    const auto button = look_up(kXboxOutputs, look_up(kSonyOutputs, label).value_or(label));
    return button ? output_named("pad." + std::string(*button)) : std::nullopt;
  }
  if (name.size() == 2 && name[0] == 'n' && parse_number<int>(name.substr(1)))
    return output_named("kp" + std::string(name.substr(1)));
  return output_named(look_up(kOutputs, name).value_or(name));
}

void name_key(std::string_view word, Key& key) {
  key.name = lower(word);
  const bool is_rumble = key.name.size() == 5 && key.name[0] == 'r' && parse_number<int>(word.substr(1), 16);
  if (const auto output = output_called(key.name)) {
    key.kind = Key::Kind::output;
    key.output = *output;
  } else if (key.name == "none") {
    key.kind = Key::Kind::nothing;
  } else if (is_one_of("gyro_on gyro_off gyro_invert gyro_inv_x gyro_inv_y", key.name)) {
    key.kind = Key::Kind::gyro;
  } else if (!is_rumble && !is_one_of("calibrate gyro_trackball gyro_track_x gyro_track_y ps_pad_click small_rumble "
                                      "big_rumble",
                                      key.name)) {
    throw Failure(in_quotes(word) + " is no key that JoyShockMapper has");
  }
}

// Takes the key's name off the front of `text`.
void read_name(std::string_view& text, Key& key) {
  if (text.starts_with('"')) {
    const std::size_t end = text.find('"', 1);
    if (end == std::string_view::npos) throw Failure("a quote is never closed");
    key.kind = Key::Kind::command;
    key.name = trim(text.substr(1, end - 1));
    return text.remove_prefix(end + 1);
  }
  const auto in_word = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0 || c == '_'; };
  std::string_view word(text.begin(), std::ranges::find_if_not(text, in_word));
  // At the end of a word, it is the mark of a hold.
  if (word.ends_with('_')) word.remove_suffix(1);
  if (word.empty()) word = text.substr(0, 1);
  name_key(word, key);
  text.remove_prefix(word.size());
}

}  // namespace

bool is_input(std::string_view name) {
  // Cells of the touchpad's grid, and entries of the stick menus that the JSM Studio fork has.
  constexpr int kMostCells = 25;
  const std::size_t digits = std::min(name.size(), name.find_first_of("123456789"));
  const int cell =
      is_one_of("t lm rm", name.substr(0, digits)) ? parse_number<int>(name.substr(digits)).value_or(0) : 0;
  return look_up(kButtons, name) || is_one_of(kOtherInputs, name) || (cell >= 1 && cell <= kMostCells);
}

std::optional<Button> button_for(std::string_view input) { return button_named(look_up(kButtons, input).value_or("")); }

std::vector<Key> parse_mapping(std::string_view text) {
  // In the order of the enums.
  constexpr std::string_view kEventMarks = "\\/'_+";
  constexpr std::string_view kMannerMarks = "^!-";
  constexpr std::size_t kMostKeys = 64;
  constexpr std::size_t kLongestBinding = 1000;
  if (text.size() > kLongestBinding) throw Failure(fmt::format("it is longer than {} characters", kLongestBinding));
  std::vector<Key> keys;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    if (keys.size() == kMostKeys) throw Failure(fmt::format("it has more than {} keys", kMostKeys));
    Key& key = keys.emplace_back();
    const std::size_t manner = kMannerMarks.find(text[0]);
    if (manner != std::string_view::npos && text.size() > 1 && text[1] != ' ' && text[1] != '\t') {
      key.manner = after(Key::Manner::toggle, manner);
      text.remove_prefix(1);
    }
    read_name(text, key);
    if (const std::size_t event = text.empty() ? std::string_view::npos : kEventMarks.find(text[0]);
        event != std::string_view::npos) {
      key.event = after(Key::Event::press, event);
      text.remove_prefix(1);
    } else if (keys.size() > 2) {
      throw Failure("a third key needs a mark such as \\ to say when it acts");
    } else if (keys.size() == 2) {
      key.event = Key::Event::hold;
    } else if (!text.empty()) {
      key.event = Key::Event::tap;
    }
    if (key.event == Key::Event::release && key.manner == Key::Manner::plain && key.kind != Key::Kind::command)
      throw Failure("a key on release needs ! or ^ before it");
  }
  if (keys.empty()) throw Failure("it has no key");
  return keys;
}

}  // namespace stickmap::jsm
