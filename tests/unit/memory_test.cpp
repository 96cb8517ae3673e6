// What the largest profiles take of memory.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <malloc.h>

#include <list>

#include "config/describe.h"
#include "config/profile_file.h"
#include "engine/engine.h"
#include "profile/footprint.h"
#include "support/folders.h"
#include "support/large_profiles.h"
#include "support/process.h"

namespace stickmap::test {
namespace {

constexpr std::size_t kMegabyte = std::size_t{1024} * 1024;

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

INSTANTIATE_TEST_SUITE_P(Memory, LargeProfiles, testing::ValuesIn(kLargeProfiles),
                         [](const auto& profile) { return profile.param.name; });

}  // namespace
}  // namespace stickmap::test
