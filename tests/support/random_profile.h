#pragma once

#include <fmt/core.h>
#include <linux/input-event-codes.h>

#include <string>

#include "config/profile_file.h"
#include "core/text.h"
#include "support/random.h"

namespace stickmap::test {

// Writes profiles that mix every feature, over few enough buttons and keys that they collide.
class RandomProfile {
 public:
  // As on `numbered_pad`. A hat's direction and an analog trigger have no number as buttons.
  struct Control {
    const char* name;
    const char* number;
    int code;
  };
  static constexpr auto kControls = std::to_array<Control>({{"south", "button1", BTN_A},
                                                            {"east", "button2", BTN_B},
                                                            {"west", "button3", BTN_X},
                                                            {"north", "button4", BTN_Y},
                                                            {"select", "button7", BTN_SELECT},
                                                            {"start", "button8", BTN_START},
                                                            {"dpad_up", "button15", BTN_TRIGGER_HAPPY4},
                                                            {"dpad_left", nullptr, ABS_HAT0X},
                                                            {"left_trigger", "button12", ABS_Z},
                                                            {"right_trigger", nullptr, ABS_RZ}});

  // A witness is a key that just one control holds, plainly, in one section. Its presses can be traced to their cause.
  static std::optional<std::string> witnessed_by(std::string_view key) {
    const auto witnesses = words(kWitnesses);
    const auto found = std::ranges::find(witnesses, key);
    if (found == witnesses.end()) return std::nullopt;
    return kControls[index_of(found - witnesses.begin()) % kControls.size()].name;
  }

  RandomProfile(Random& random, bool with_toggles) : random_(random), with_toggles_(with_toggles) {}

  // Tries until it has one without contradictions.
  std::string text() {
    for (;;) {
      std::string text = fmt::format("unbound = \"{}\"\nshake.to = \"{}\"\ndebounce = \"{}\"\n", pick("pass ignore"),
                                     pick("rumble mouse pad.left_stick"), pick("0ms 0ms 0ms 30ms")) +
                         bindings(0);
      std::size_t section = 0;
      for (const char* header : {"layer.a", "layer.b", "player.2"})
        text += fmt::format("[{}]\n{}", header, bindings(++section));
      try {
        parse_profile(text, "random");
        return text;
      } catch (const ConfigError&) {
        continue;
      }
    }
  }

 private:
  // A row for each section.
  static constexpr std::string_view kWitnesses =
      "KEY_1 KEY_2 KEY_3 KEY_4 KEY_5 KEY_6 KEY_7 KEY_8 KEY_9 KEY_0 "
      "KEY_C KEY_D KEY_E KEY_F KEY_G KEY_H KEY_I KEY_J KEY_K KEY_L "
      "KEY_M KEY_N KEY_O KEY_Q KEY_R KEY_S KEY_T KEY_U KEY_V KEY_W "
      "KEY_X KEY_Y KEY_Z KEY_TAB KEY_ESC KEY_DOT KEY_END KEY_HOME KEY_COMMA KEY_SLASH";

  std::string name_or_number(std::string_view name) {
    for (const Control& control : kControls)
      if (control.name == name && control.number != nullptr && random_.one_in(3)) return control.number;
    return std::string(name);
  }

  std::string chord(std::string_view members) {
    std::vector<std::string> names;
    for (const std::string_view member : split(members, '+')) names.push_back(name_or_number(member));
    return join(names, "+");
  }

  std::string witness(const std::string& name, std::size_t place) {
    const std::string threshold = name.ends_with("trigger") ? ", threshold = " + pick("0.1 0.3 0.7") : "";
    return fmt::format("{} = {{ to = \"{}\"{} }}\n", name, words(kWitnesses)[place], threshold);
  }

  std::string pick(std::string_view choices) { return std::string(random_.pick(words(choices))); }
  std::string target() {
    return '"' +
           pick(
               "a b up left shift+a ctrl alt f1 alt+f1 mouse.left mouse.wheel_up pad.south pad.left_trigger "
               "pad.left_stick.up "
               "none") +
           '"';
  }

  std::string action() {
    const int kind = random_.below(8);
    std::string settings = "to = " + target();
    if (kind == 0) settings = fmt::format("macro = [{}, \"{}ms\", {}]", target(), 1 + random_.below(80), target());
    if (kind == 0 && random_.one_in(3)) settings = R"(text = "aB")";
    if (kind == 1) settings = fmt::format("cycle = [{}, {}]", target(), target());
    if (kind == 2 && random_.one_in(2)) settings += ", pointer = [0.2, 0.7]";
    if (random_.one_in(4))
      settings += fmt::format(", {} = \"{}\"", pick("layer toggle_layer switch_layer once_layer"), pick("a b"));
    if (random_.one_in(5)) settings += ", turbo = \"20Hz\"";
    if (random_.one_in(8)) settings += R"(, turn = "90deg")";
    if (random_.one_in(6)) settings += ", shake = 0.5";
    if (with_toggles_ && kind != 0 && random_.one_in(4))
      settings += random_.one_in(5) ? ", unlatch = true" : ", toggle = true";
    return settings;
  }

  std::string button(std::string_view name) {
    const bool immediate = !random_.one_in(3);
    std::string settings = immediate ? action() : fmt::format("tap = {{ {} }}", action());
    for (const char* gesture : {"hold", "double_tap", "on_release"})
      if (random_.one_in(immediate ? 8 : 2)) settings += fmt::format(", {} = {{ {} }}", gesture, action());
    if (name.ends_with("trigger") && name.find('+') == std::string_view::npos && random_.one_in(2))
      settings +=
          fmt::format(", threshold = {}, rapid = {}, full_pull = {{ {} }}", pick("0.1 0.7"), pick("0 0 0.1"), action());
    return fmt::format("\"{}\" = {{ {} }}\n", name, settings);
  }

  std::string bindings(std::size_t section) {
    std::string text;
    for (std::size_t i = 0; i < kControls.size(); ++i) {
      if (random_.one_in(2)) continue;
      const std::string name = name_or_number(kControls[i].name);
      text += random_.one_in(3) ? witness(name, section * kControls.size() + i) : button(name);
      if (name != kControls[i].name && random_.one_in(6)) text += button(kControls[i].name);
    }
    if (random_.one_in(6)) text += button("button13");
    if (random_.one_in(4)) text += button(pick("left_stick_up left_stick_tilt right_stick_left right_stick_rim"));
    for (const char* members :
         {"south+east", "south+east+west", "select+north", "left_trigger+dpad_up", "select+start"})
      if (random_.one_in(3)) text += button(chord(members));
    if (random_.one_in(3))
      text += fmt::format("gyro = {{ to = \"{}\", {} = \"{}\", space = \"{}\", smoothing = \"{}\" }}\n",
                          pick("mouse pad.right_stick"), pick("while unless"), name_or_number("west"),
                          pick("local player world"), pick("0deg/s 150deg/s"));
    return text + sticks() + motors() + surfaces();
  }

  std::string choices() { return fmt::format("[{}, {}, {{ toggle_layer = \"a\" }}]", target(), target()); }

  std::string sticks() {
    std::string text;
    for (const Stick stick : kSticks) {
      if (stick != Stick::dpad && random_.one_in(8)) {
        text += fmt::format("{} = {{ menu = {}, {} }}\n", name_of(stick), choices(),
                            pick(R"(pick="east" smoothing="20ms" label="L")"));
      } else if (random_.one_in(2)) {
        text += fmt::format(
            "{} = {{ to = \"{}\", opposites = \"{}\", ease = \"{}\", outer_ring = {}, directions = \"{}\" }}\n",
            name_of(stick),
            pick("arrows arrows numpad pad.dpad pad.right_stick mouse mouse.ring mouse.wheel mouse.flick"),
            pick("neutral last first up both"), pick("0ms 40ms"), target(), pick("auto auto 4 8"));
      }
    }
    return text;
  }

  std::string motors() {
    std::string text;
    if (random_.one_in(8))
      text += fmt::format("motor.lever = {{ from = \"right_stick.y\", {} }}\n",
                          random_.one_in(2) ? "zones = " + choices() : R"(notches = 4, to = ["a", "b"])");
    if (random_.one_in(2))
      text += fmt::format("motor.m = {{ from = {{ \"{}\" = 1, {} = -0.5 }}, to = {}, {} }}\n",
                          pick("left_stick.x axis1 axis7 tilt.x"), pick("south button1 right_trigger axis6"),
                          pick(R"(["a","b"] "mouse.x" "rumble.weak" "pad.right_stick.y")"),
                          pick(R"(steps=3 accel=1 fall="90ms" smoothing="30ms")"));
    return text;
  }

  std::string surfaces() {
    std::string text;
    for (const Surface surface : kSurfaces) {
      if (!random_.one_in(4)) continue;
      const std::string settings =
          random_.one_in(2)
              ? fmt::format(R"(to = "{}", glide = "200ms")", pick("mouse mouse.wheel"))
              : fmt::format(R"(to = "{}", needs_click = {})",
                            pick("arrows pad.dpad pad.left_stick mouse.area mouse.ring mouse.flick mouse.wheel"),
                            pick("true false"));
      text += fmt::format("{} = {{ {}, outer_ring = {} }}\n", name_of(surface), settings, target());
    }
    return text;
  }

  Random& random_;
  bool with_toggles_;
};

}  // namespace stickmap::test
