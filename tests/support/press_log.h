#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/text.h"
#include "replay/output_log.h"

namespace stickmap::test {

// Every press of a key or button that a random run made, to be judged at the end.
class PressLog {
 public:
  struct Press {
    Time begins;
    Time ends = kNever;
  };

  void add(const std::string& output, bool down, Time now) {
    if (down) {
      presses_[output].push_back({now});
    } else {
      presses_[output].back().ends = now;
    }
  }

  // Presses that a game polling once a frame could miss. Only an opposite direction, or the guard against
  // Ctrl+Alt+F1, may end one sooner.
  std::vector<std::string> too_short() const {
    std::vector<std::string> found;
    for (const auto& [output, presses] : presses_) {
      for (const Press& press : presses) {
        if (press.ends == kNever || press.ends - press.begins >= 17ms) continue;
        if (meets_an_opposite(output, press.ends) || completes_a_shortcut(output, press.ends)) continue;
        found.push_back(output + " at " + std::to_string(milliseconds(press.begins.time_since_epoch())) + " ms");
      }
    }
    return found;
  }

 private:
  bool is_down(std::string_view output, Time time) const {
    const auto found = presses_.find(output);
    return found != presses_.end() && std::ranges::any_of(found->second, [&](const Press& press) {
             return press.begins <= time && time <= press.ends;
           });
  }

  // Those of RandomProfile's sticks and motor.
  bool meets_an_opposite(const std::string& output, Time time) const {
    constexpr std::array kSides{std::pair{"KEY_UP", "KEY_DOWN"}, std::pair{"KEY_LEFT", "KEY_RIGHT"},
                                std::pair{"KEY_A", "KEY_B"},
                                std::pair{"KEY_KP7 KEY_KP8 KEY_KP9", "KEY_KP1 KEY_KP2 KEY_KP3"},
                                std::pair{"KEY_KP7 KEY_KP4 KEY_KP1", "KEY_KP9 KEY_KP6 KEY_KP3"}};
    const auto opposes = [&](const char* own, const char* other) {
      return std::ranges::count(words(own), output) > 0 &&
             std::ranges::any_of(words(other), [&](std::string_view key) { return is_down(key, time); });
    };
    return std::ranges::any_of(kSides, [&](const auto& sides) {
      return opposes(sides.first, sides.second) || opposes(sides.second, sides.first);
    });
  }

  bool completes_a_shortcut(const std::string& output, Time time) const {
    const auto keys = words("KEY_LEFTCTRL KEY_LEFTALT KEY_F1");
    return std::ranges::count(keys, output) > 0 &&
           std::ranges::all_of(keys, [&](std::string_view key) { return is_down(key, time); });
  }

  std::map<std::string, std::vector<Press>, std::less<>> presses_;
};

}  // namespace stickmap::test
