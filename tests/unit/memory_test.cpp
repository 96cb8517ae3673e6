// Valid profiles that are as large as the limit allows, and written to multiply in memory.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <malloc.h>

#include <list>

#include "config/describe.h"
#include "config/profile_file.h"
#include "engine/engine.h"
#include "profile/footprint.h"
#include "support/folders.h"
#include "support/process.h"

namespace stickmap::test {
namespace {

constexpr std::size_t kMegabyte = std::size_t{1024} * 1024;

std::string joined(int count, const std::function<std::string(int)>& part) {
  std::string text;
  for (int i = 0; i < count; ++i) text += part(i);
  return text;
}

// Sixteen thousand different controls, the shortest names first.
std::string nth_control(int n) {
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

std::string in_every_layer(const std::string& lines) {
  return joined(64, [&](int i) { return fmt::format("[layer.{}]\n{}", i, lines); });
}

std::string for_every_player(const std::string& lines) {
  return joined(16, [&](int i) { return fmt::format("[player.{}]\n{}", i + 1, lines); });
}

std::string each_control(int count, std::string_view rest) {
  return joined(count, [&](int i) { return fmt::format("{}{}\n", nth_control(i), rest); });
}

std::string long_curve() {
  const std::string points = joined(20'000, [](int i) { return fmt::format("[{:.5f},1],", i / 20'000.0); });
  return fmt::format("left_stick={{to=\"mouse\",curve=[{}]}}\n", points) + in_every_layer("left_stick.deadzone=0.1\n") +
         for_every_player("left_stick.deadzone=0.2\n");
}

std::string long_cycle_in_a_layer() {
  const std::string turns = joined(65'000, [](int /*i*/) { return R"("a",)"; });
  return fmt::format("[layer.{}]\neast.cycle=[{}]\n", std::string(64, 'x'), turns) + for_every_player("west.shake=1\n");
}

std::string many_bindings() { return in_every_layer(each_control(200, R"(="a")")) + for_every_player("east=\"b\"\n"); }

std::string many_gestures() {
  return in_every_layer(each_control(125, R"(={tap="a",hold="a"})")) + for_every_player("east=\"b\"\n");
}

std::string gestures_inherited_by_every_layer() {
  return each_control(210, R"(={tap="a",hold="a",double_tap="a",on_release="a"})") +
         in_every_layer(each_control(210, "={}")) + for_every_player("east=\"b\"\n");
}

std::string every_button_tuned_for_every_player() {
  return in_every_layer(each_control(165, ".shake=1")) + for_every_player(each_control(165, R"(="a")"));
}

std::string motors_with_many_sources() {
  const std::string sources = joined(600, [](int i) { return fmt::format("axis{:0{}}=1,", 1 + i % 32, 2 + i / 32); });
  const std::string motors = joined(20, [&](int i) { return fmt::format("motor.{}.from={{{}east=1}}\n", i, sources); });
  const std::string tuning = joined(20, [](int i) { return fmt::format("motor.{}.steps=1\n", i); });
  return motors + in_every_layer(tuning) + for_every_player(tuning);
}

std::string everything_tuned_for_every_player() {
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

class LargeProfiles : public testing::TestWithParam<LargeProfile> {
  void SetUp() override {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "the sanitizer has a heap of its own";
#endif
  }
};

std::size_t heap_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

TEST_P(LargeProfiles, AreReadAndPlayedWithinTheLimit) {
  const std::string text = GetParam().text();
  ASSERT_GT(text.size(), 190 * 1024);
  const Scratch scratch;
  const Result checked =
      shell(fmt::format("ulimit -d 28000; stickmap check {}", scratch.write("large.toml", text).string()));
  ASSERT_EQ(checked.status, 0) << checked.output.substr(0, 500);

  const std::size_t at_first = heap_in_use();
  const auto profile = std::make_shared<const Profile>(parse_profile(text, "large"));
  const std::size_t kept = heap_in_use() - at_first;
  // The first profile that is read also fills the tables of names.
  EXPECT_LT(kept, bytes_kept(*profile) + 100'000);
  EXPECT_GT(kept, bytes_kept(*profile) * 3 / 4);

  std::list<Engine> engines;
  for (int player = 0; player < kMaxPads; ++player) engines.emplace_back(profile, player);
  const std::size_t with_engines = heap_in_use() - at_first;
  EXPECT_LT(with_engines, 30 * kMegabyte);
  RecordProperty("profile", std::to_string(kept));
  RecordProperty("engines", std::to_string(with_engines - kept));

  EXPECT_LT(to_text(describe(*profile)).size(), 3 * text.size());
  EXPECT_LT(to_text(setting_at(*profile, "layer")).size(), 3 * text.size());
}

INSTANTIATE_TEST_SUITE_P(Memory, LargeProfiles,
                         testing::Values(LargeProfile{"curve", long_curve},
                                         LargeProfile{"cycle", long_cycle_in_a_layer},
                                         LargeProfile{"bindings", many_bindings},
                                         LargeProfile{"gestures", many_gestures},
                                         LargeProfile{"inherited", gestures_inherited_by_every_layer},
                                         LargeProfile{"tuning", every_button_tuned_for_every_player},
                                         LargeProfile{"motors", motors_with_many_sources},
                                         LargeProfile{"everything", everything_tuned_for_every_player}),
                         [](const auto& profile) { return profile.param.name; });

}  // namespace
}  // namespace stickmap::test
