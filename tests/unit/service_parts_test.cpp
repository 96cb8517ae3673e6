// The parts of the service and the command line that need no device.
#include <gmock/gmock.h>

#include "protocol/request.h"
#include "support/process.h"
#include "system/file_watcher.h"

namespace stickmap::test {
namespace {

TEST(Requests, NameWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"status", "JSON object"},
      {R"({"command":"press"})", "not a command"},
      {R"({"command":"use","path":"/etc/shadow"})", "has no \"path\""},
      {R"({"command":"shake"})", "needs \"amount\""},
      {R"({"command":"shake","amount":2})", "from 0 to 1"},
      {R"({"command":"get","player":17})", "from 1 to 16"},
      {R"({"command":"targets","targets":[1]})", "must be a list"},
      {std::string(1'000'000, '['), "too many"}};
  for (const auto& one : cases)
    EXPECT_THAT([&] { parse_request(one.first); }, testing::ThrowsMessage<Failure>(testing::HasSubstr(one.second)));
}

TEST(FileWatcher, OutlivesItsFolder) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch.folder / "profiles");
  FileWatcher watcher;
  watcher.watch({scratch.folder / "profiles/a.toml"});
  std::filesystem::remove(scratch.folder / "profiles");
  watcher.take_changes();
  const Path file = scratch.write("profiles/a.toml", "");
  EXPECT_EQ(watcher.take_changes(), std::set{file});
}

TEST(FileWatcher, SeesEveryWayOfSaving) {
  const Scratch scratch;
  const Path file = scratch.folder / "new folder/é.toml";
  FileWatcher watcher;
  watcher.watch({file});
  for (const char* save :
       {"mkdir 'new folder'; echo 1 > \"$f\"", "echo 2 > \"$f\"", "echo 3 > t; mv t \"$f\"",
        "mv \"$f\" old; echo 4 > \"$f\"", "mkdir dotfiles; echo 5 > dotfiles/x; ln -sf ../dotfiles/x \"$f\"",
        "sed -i s/5/6/ dotfiles/x"}) {
    ASSERT_EQ(shell("cd " + scratch.folder.string() + "; f='new folder/é.toml'; " + save).status, 0);
    EXPECT_EQ(watcher.take_changes(), std::set{file}) << save;
  }
  scratch.write("new folder/other.toml", "");
  EXPECT_TRUE(watcher.take_changes().empty());
}

}  // namespace
}  // namespace stickmap::test
