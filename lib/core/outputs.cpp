#include "core/outputs.h"

#include <libevdev/libevdev.h>

#include <map>

#include "core/text.h"

namespace stickmap {
namespace {

struct KeyAlias {
  std::string_view name;
  int code;
};

constexpr auto kShortModifiers = std::to_array<KeyAlias>(
    {{"shift", KEY_LEFTSHIFT}, {"ctrl", KEY_LEFTCTRL}, {"alt", KEY_LEFTALT}, {"super", KEY_LEFTMETA}});

constexpr auto kKeyAliases = std::to_array<KeyAlias>(
    {{"control", KEY_LEFTCTRL}, {"meta", KEY_LEFTMETA}, {"win", KEY_LEFTMETA}, {"altgr", KEY_RIGHTALT},
     {"escape", KEY_ESC},       {"return", KEY_ENTER},  {"del", KEY_DELETE},   {"ins", KEY_INSERT},
     {"pgup", KEY_PAGEUP},      {"pgdn", KEY_PAGEDOWN}, {"period", KEY_DOT},   {"spacebar", KEY_SPACE},
     {"-", KEY_MINUS},          {"=", KEY_EQUAL},       {"[", KEY_LEFTBRACE},  {"]", KEY_RIGHTBRACE},
     {";", KEY_SEMICOLON},      {"'", KEY_APOSTROPHE},  {"`", KEY_GRAVE},      {"\\", KEY_BACKSLASH},
     {",", KEY_COMMA},          {".", KEY_DOT},         {"/", KEY_SLASH},      {"printscreen", KEY_SYSRQ}});

std::string kernel_key_name(Output output) {
  const char* name = libevdev_event_code_get_name(EV_KEY, static_cast<unsigned>(output));
  return name != nullptr && output != key(KEY_RESERVED) ? lower(std::string_view(name).substr(4)) : "";
}

const std::map<std::string, Output, std::less<>>& outputs_by_name() {
  static const auto table = [] {
    std::map<std::string, Output, std::less<>> names;
    const auto spare =
        Outputs::range(pad_button(Button::first_spare), kPositionalButtons - index_of(Button::first_spare));
    ((kKeyOutputs | kPadOutputs | kMouseOutputs | kScreenOutputs) - spare).for_each([&](Output output) {
      names.emplace(name_of(output), output);
      if (kKeyOutputs.has(output)) names.emplace(kernel_key_name(output), output);
    });
    for (const auto& [name, code] : kKeyAliases) names.emplace(name, key(code));
    names.erase("");
    return names;
  }();
  return table;
}

}  // namespace

constexpr Outputs kCtrlKeys{key(KEY_LEFTCTRL), key(KEY_RIGHTCTRL)};
constexpr Outputs kAltKeys{key(KEY_LEFTALT), key(KEY_RIGHTALT)};
// The console takes the keypad's Del for Del.
constexpr Outputs kSystemKeys = Outputs::range(key(KEY_F1), 10) | Outputs::range(key(KEY_F13), 12) |
                                Outputs{key(KEY_F11), key(KEY_F12), key(KEY_DELETE), key(KEY_KPDOT)};
constexpr Outputs kModifierKeys =
    kCtrlKeys | kAltKeys | Outputs{key(KEY_LEFTSHIFT), key(KEY_RIGHTSHIFT), key(KEY_LEFTMETA), key(KEY_RIGHTMETA)};

const Outputs& allowed_keys() {
  static constexpr Outputs kAllowed =
      Outputs::range(key(KEY_ESC), KEY_MICMUTE) -
      Outputs{key(KEY_SYSRQ),     key(KEY_POWER), key(KEY_SLEEP), key(KEY_WAKEUP), key(KEY_SUSPEND),
              key(KEY_BLUETOOTH), key(KEY_WLAN),  key(KEY_UWB),   key(KEY_WWAN),   key(KEY_RFKILL)};
  return kAllowed;
}

Outputs system_shortcut_keys(const Outputs& held) {
  return held.meets(kCtrlKeys) && held.meets(kAltKeys) ? held & kSystemKeys : Outputs{};
}

Shortcuts shortcuts_in(const Outputs& target) {
  if (!target.meets(kSystemKeys)) return {};
  return {.with_ctrl = target.meets(kCtrlKeys), .with_alt = target.meets(kAltKeys)};
}

Outputs keys_to_keep_back(const Outputs& wanted, Shortcuts shortcuts) {
  const Outputs system_keys = system_shortcut_keys(wanted);
  if (system_keys.none() || shortcuts.with_ctrl == shortcuts.with_alt) return system_keys;
  return wanted & (shortcuts.with_alt ? kCtrlKeys : kAltKeys);
}

std::string name_of(Output output) {
  const auto past = [&](Output first) { return index_of(output) - index_of(first); };
  const auto direction = [&](Output up) { return std::string(kDirectionNames[past(up)]); };
  static constexpr std::array kMouseNames{"left", "right", "middle", "back", "forward"};
  static constexpr std::array kScreenNames{"keyboard", "help", "profiles"};
  if (output >= Output::screen_keyboard) return std::string("screen.") + kScreenNames[past(Output::screen_keyboard)];
  if (output >= Output::mouse_left) return std::string("mouse.") + kMouseNames[past(Output::mouse_left)];
  if (output >= Output::wheel_up) return "mouse.wheel_" + direction(Output::wheel_up);
  if (output >= Output::pad_right_stick_up) return "pad.right_stick." + direction(Output::pad_right_stick_up);
  if (output >= Output::pad_left_stick_up) return "pad.left_stick." + direction(Output::pad_left_stick_up);
  if (output >= Output::first_pad_button) return "pad." + name_of(static_cast<Button>(past(Output::first_pad_button)));
  for (const auto& [name, code] : kShortModifiers)
    if (key(code) == output) return std::string(name);
  return kernel_key_name(output);
}

std::string name_of(const Outputs& outputs) {
  return name_of(outputs, [](Output output) { return name_of(output); });
}

std::string name_of(const Outputs& outputs, const std::function<std::string(Output)>& name_one) {
  std::vector<std::string> names;
  for (const Outputs& part : {outputs & kModifierKeys, outputs - kModifierKeys})
    part.for_each([&](Output output) { names.push_back(name_one(output)); });
  return names.empty() ? "none" : join(names, "+");
}

std::optional<Output> output_named(std::string_view name) {
  if (name.starts_with("key_")) name.remove_prefix(4);
  const auto found = outputs_by_name().find(name);
  if (found == outputs_by_name().end()) return std::nullopt;
  return found->second;
}

std::vector<std::string> output_names() {
  std::vector<std::string> names;
  for (const auto& [name, output] : outputs_by_name())
    if (!kKeyOutputs.has(output) || allowed_keys().has(output)) names.push_back(name);
  return names;
}

}  // namespace stickmap
