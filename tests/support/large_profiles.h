#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <functional>

#include "core/flag_set.h"
#include "core/text.h"

// Valid profiles that are as large as the limit allows, and written to multiply in memory.
namespace stickmap::test {

inline std::string joined(int count, const std::function<std::string(int)>& part) {
  std::string text;
  for (int i = 0; i < count; ++i) text += part(i);
  return text;
}

// Sixteen thousand different controls, the shortest names first.
inline std::string nth_control(int n) {
  if (n < 96) return fmt::format("button{}", n + 1);
  std::vector<std::string> members;
  static const auto kShortNames =
      words("east west south north start guide select button1 button2 button3 button4 button5 button6 button7 button8");
  static const auto kChords = [] {
    std::vector<unsigned> chords;
    for (unsigned bits = 0; bits < 1U << 15; ++bits)
      if (std::popcount(bits) > 1) chords.push_back(bits);
    std::ranges::stable_sort(chords, {}, [](unsigned bits) { return std::popcount(bits); });
    return chords;
  }();
  for (std::size_t i = 0; i < kShortNames.size(); ++i)
    if ((kChords[index_of(n - 96)] >> i & 1) != 0) members.emplace_back(kShortNames[i]);
  return '"' + join(members, "+") + '"';
}

inline std::string in_every_layer(const std::string& lines) {
  return joined(64, [&](int i) { return fmt::format("[layer.{}]\n{}", i, lines); });
}

inline std::string for_every_player(const std::string& lines) {
  return joined(16, [&](int i) { return fmt::format("[player.{}]\n{}", i + 1, lines); });
}

inline std::string each_control(int count, std::string_view rest) {
  return joined(count, [&](int i) { return fmt::format("{}{}\n", nth_control(i), rest); });
}

inline std::string long_curve() {
  const std::string points = joined(20'000, [](int i) { return fmt::format("[{:.5f},1],", i / 20'000.0); });
  return fmt::format("left_stick={{to=\"mouse\",curve=[{}]}}\n", points) + in_every_layer("left_stick.deadzone=0.1\n") +
         for_every_player("left_stick.deadzone=0.2\n");
}

inline std::string long_cycle_in_a_layer() {
  const std::string turns = joined(65'000, [](int /*i*/) { return R"("a",)"; });
  return fmt::format("[layer.{}]\neast.cycle=[{}]\n", std::string(64, 'x'), turns) + for_every_player("west.shake=1\n");
}

inline std::string many_bindings() {
  return in_every_layer(each_control(200, R"(="a")")) + for_every_player("east=\"b\"\n");
}

inline std::string many_gestures() {
  return in_every_layer(each_control(125, R"(={tap="a",hold="a"})")) + for_every_player("east=\"b\"\n");
}

inline std::string gestures_inherited_by_every_layer() {
  return each_control(210, R"(={tap="a",hold="a",double_tap="a",on_release="a"})") +
         in_every_layer(each_control(210, "={}")) + for_every_player("east=\"b\"\n");
}

inline std::string every_button_tuned_for_every_player() {
  return in_every_layer(each_control(165, ".shake=1")) + for_every_player(each_control(165, R"(="a")"));
}

inline std::string motors_with_many_sources() {
  const std::string sources = joined(600, [](int i) { return fmt::format("axis{:0{}}=1,", 1 + i % 32, 2 + i / 32); });
  const std::string motors = joined(20, [&](int i) { return fmt::format("motor.{}.from={{{}east=1}}\n", i, sources); });
  const std::string tuning = joined(20, [](int i) { return fmt::format("motor.{}.steps=1\n", i); });
  return motors + in_every_layer(tuning) + for_every_player(tuning);
}

inline std::string everything_tuned_for_every_player() {
  const auto each_motor = [](std::string_view rest) {
    return joined(32, [&](int i) { return fmt::format("motor.{}{}\n", i, rest); });
  };
  std::string axes;
  for (const std::string_view name : words("left_stick right_stick dpad touchpad left_trackpad right_trackpad"))
    axes += fmt::format("{}={{}}\n", name);
  return "unbound=\"pass\"\n" + each_motor(R"(.from="east")") +
         in_every_layer(axes + each_motor("={}") + each_control(175, "={}")) +
         for_every_player(axes + each_motor("={}") + each_control(175, "={}"));
}

struct LargeProfile {
  const char* name;
  std::string (*text)();
};

inline constexpr auto kLargeProfiles = std::to_array<LargeProfile>({{"curve", long_curve},
                                                                    {"cycle", long_cycle_in_a_layer},
                                                                    {"bindings", many_bindings},
                                                                    {"gestures", many_gestures},
                                                                    {"inherited", gestures_inherited_by_every_layer},
                                                                    {"tuning", every_button_tuned_for_every_player},
                                                                    {"motors", motors_with_many_sources},
                                                                    {"everything", everything_tuned_for_every_player}});

}  // namespace stickmap::test
