#pragma once

#include <fmt/core.h>

#include <list>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "config/profile_file.h"
#include "core/text.h"
#include "replay/replay.h"
#include "support/test_devices.h"

namespace stickmap::test {

struct Emitted {
  double ms = 0;
  int player = 0;
  std::string device;
  std::string code;
  int value = 0;
};

// What a profile sent, and ways to sum it up.
struct Emissions : std::vector<Emitted> {
  LoggedRemapper::Listener listener() {
    return [this](const OutputEvent& event) {
      push_back({milliseconds(event.time.time_since_epoch()), event.player, std::string(event.device),
                 std::string(event.code), event.value});
    };
  }

  // The last value up to that time.
  int at(std::string_view code, double ms, std::string_view device = {}) const {
    int value = 0;
    for (const Emitted& event : *this)
      if (event.code == code && event.ms <= ms && (device.empty() || event.device == device)) value = event.value;
    return value;
  }

  double sum(std::string_view code, double from_ms = 0, double to_ms = 1e18) const {
    double total = 0;
    for (const Emitted& event : *this)
      if (event.code == code && event.ms >= from_ms && event.ms <= to_ms) total += event.value;
    return total;
  }

  // With up positive.
  Vec2 mouse_travel() const { return {sum("REL_X"), -sum("REL_Y")}; }
  Vec2 stick(Stick which, double ms) const {
    const bool left = which == Stick::left;
    return Vec2{1.0 * at(left ? "ABS_X" : "ABS_RX", ms, "pad"), -1.0 * at(left ? "ABS_Y" : "ABS_RY", ms, "pad")} *
           (1 / 32767.0);
  }
  // From the middle of a 16:9 screen, in screen heights.
  Vec2 crosshair(double ms) const {
    return {(at("ABS_X", ms, "pointer") / 65535.0 - 0.5) * 16 / 9, 0.5 - at("ABS_Y", ms, "pointer") / 65535.0};
  }
};

// Makes up a recording, and plays it as `stickmap replay` would.
class Rehearsal {
 public:
  explicit Rehearsal(const DeviceDescription& device = xbox_pad()) : text_(write_description(device)) { at(0, {}); }

  Rehearsal& at(double ms, const Frame& frame) {
    for (const input_event& event : finished(frame))
      text_ += write_event(stamped(event, Time{from_seconds(ms / 1000)}));
    return *this;
  }
  const std::string& text() const { return text_; }

  Emissions play(std::string_view profile, const std::string& targets = "") const {
    return play_texts(profile, {text_}, targets);
  }

  static Emissions play_texts(std::string_view profile, const std::vector<std::string>& recordings,
                              const std::string& targets = "") {
    Emissions emissions;
    Replay replay(std::make_shared<const Profile>(parse_profile(profile, "profile")), emissions.listener());
    std::list<std::istringstream> streams;
    std::list<RecordingReader> readers;
    for (const std::string& text : recordings)
      replay.add(readers.emplace_back(streams.emplace_back(text), "recording"));
    replay.add_targets(streams.emplace_back(targets), "targets");
    while (replay.play(1000)) {
    }
    return emissions;
  }

 private:
  std::string text_;
};

}  // namespace stickmap::test
