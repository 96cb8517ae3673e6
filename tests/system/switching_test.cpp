// Profiles that extend others, and that `watch` picks or offers.
#include <systemd/sd-bus.h>

#include "support/doc_examples.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

// A session bus with a notification server, whose user presses each button at once.
class EagerUser {
 public:
  explicit EagerUser(const Path& folder)
      : address("unix:path=" + (folder / "bus").string()),
        daemon_("exec dbus-daemon --session --print-address --address " + address) {
    sd_bus* bus = nullptr;
    if (!daemon_.says("guid=") || sd_bus_new(&bus) < 0) throw Failure("the bus did not start");
    bus_.reset(bus);
    sd_bus_set_address(bus, address.c_str());
    sd_bus_set_bus_client(bus, 1);
    sd_bus_start(bus);
    sd_bus_add_object(bus, nullptr, kPath, on_call, this);
    if (sd_bus_request_name(bus, kName, 0) < 0) throw Failure("cannot be the notification server");
  }

  void look() {
    while (sd_bus_process(bus_.get(), nullptr) > 0) {
    }
  }

  std::string address;
  std::vector<std::string> summaries;

 private:
  static constexpr const char* kName = "org.freedesktop.Notifications";
  static constexpr const char* kPath = "/org/freedesktop/Notifications";

  static int on_call(sd_bus_message* call, void* self, sd_bus_error* /*error*/) {
    constexpr std::uint32_t kId = 7;
    const char* summary = "";
    const char* action = "";
    sd_bus_message_read(call, "susss", nullptr, nullptr, nullptr, &summary, nullptr);
    sd_bus_message_enter_container(call, 'a', "s");
    sd_bus_message_read(call, "s", &action);
    static_cast<EagerUser*>(self)->summaries.emplace_back(summary);
    sd_bus_reply_method_return(call, "u", kId);
    return sd_bus_emit_signal(sd_bus_message_get_bus(call), kPath, kName, "ActionInvoked", "us", kId, action);
  }

  Process daemon_;
  std::unique_ptr<sd_bus, sd_bus* (*)(sd_bus*)> bus_{nullptr, sd_bus_close_unref};
};

class Switching : public SystemTest {
 protected:
  void SetUp() override {
    start();
    ASSERT_TRUE(pad_becomes(pad.node(), "free"));
  }

  std::string at_home(const std::string& command) const {
    return fmt::format("cd {0}; exec env HOME={0} XDG_CONFIG_HOME={0} {1}", scratch.folder.string(), command);
  }

  static bool south_becomes(const std::string& key) {
    return eventually([&] { return ask({{"command", "get"}, {"path", "south.to"}})["value"] == key; });
  }

  PluggedPad pad;
};

TEST_F(Switching, TwoRunsOfDosboxWithDifferentArgumentsGetDifferentProfiles) {
  for (const std::string name : {"keen", "skyroads"})
    scratch.write("stickmap/profiles/" + name + ".toml", recipe(name));
  must(at_home("stickmap new any-dos-game --from dosbox"));
  Process watch(at_home("stickmap watch"));
  const std::vector<std::tuple<std::string, std::string, std::string>> runs{
      {"dos/KEEN1", "keen", "KEY_LEFTCTRL 1"},
      {"dos/SkyRoads", "skyroads", "KEY_SPACE 1"},
      {"dos/other", "any-dos-game", "KEY_LEFTCTRL 1"}};
  for (const auto& [folder, profile, jump] : runs) {
    std::filesystem::create_directories(scratch.folder / folder);
    Process dosbox(at_home("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy stdbuf -oL dosbox " + folder));
    ASSERT_TRUE(dosbox.says("DOSBox version"));
    ASSERT_TRUE(watch.says("dosbox is running: using " + profile));
    Reader keyboard(output("keyboard"));
    pad.send(press(BTN_SOUTH));
    pad.send(release(BTN_SOUTH));
    EXPECT_EQ(keyboard.next(), jump);
    dosbox.signal(SIGKILL);
    ASSERT_TRUE(profile_becomes("none"));
  }
}

TEST_F(Switching, SavingAParentReloadsWhoeverFollowsTheFile) {
  const auto expect_to_follow = [&](const std::string& parent) {
    ASSERT_TRUE(profile_becomes("child") && south_becomes("a"));
    scratch.write(parent, "south = 'b'");
    EXPECT_TRUE(south_becomes("b"));
    std::filesystem::remove(scratch.folder / parent);
    EXPECT_TRUE(status_becomes([](const Json& now) { return now["profile"]["error"].is_string(); }));
    EXPECT_TRUE(south_becomes("b"));
    scratch.write(parent, "south = 'c'");
    EXPECT_TRUE(south_becomes("c"));
    scratch.write(parent, "south = 'a'");
  };
  for (const std::string folder : {"etc/profiles/", "elsewhere/"}) {
    scratch.write(folder + "child.toml", "extends = './parent.toml'");
    scratch.write(folder + "parent.toml", "south = 'a'");
  }
  must("stickmap use child");
  expect_to_follow("etc/profiles/parent.toml");
  must("stickmap off");
  {
    const Process game(at_home("stickmap run elsewhere/child.toml -- sleep 1000"));
    expect_to_follow("elsewhere/parent.toml");
  }
  must(at_home("stickmap use elsewhere/child.toml"));
  Process watch(at_home("stickmap watch"));
  ASSERT_TRUE(watch.says("Watching"));
  expect_to_follow("elsewhere/parent.toml");
}

TEST_F(Switching, AShippedProfileIsOfferedOnceAndAcceptingExtendsIt) {
  EagerUser user(scratch.folder);
  must(at_home("sh -c 'cp /bin/sleep chocolate-doom; cp /bin/sleep opentyrian'"));
  const Process game(at_home("./chocolate-doom 1000"));
  const std::string watch_command = at_home("DBUS_SESSION_BUS_ADDRESS=" + user.address + " stickmap watch");
  const auto comes_to_use = [&](const char* name) {
    return eventually([&] {
      user.look();
      const Json profile = status()["profile"];
      return profile.is_object() && profile["name"] == name;
    });
  };
  const Path own = scratch.folder / "stickmap/profiles/doom.toml";
  {
    const Process watch(watch_command);
    ASSERT_TRUE(comes_to_use("doom"));
    EXPECT_THAT(text_of(own), HasSubstr("extends = \"doom\""));
    EXPECT_TRUE(south_becomes("space"));
  }
  std::filesystem::remove(own);
  const Process watch(watch_command);
  const Process later_game(at_home("./opentyrian 1000"));
  ASSERT_TRUE(comes_to_use("tyrian"));
  EXPECT_THAT(user.summaries,
              testing::ElementsAre("Play chocolate-doom with your pad?", "Play opentyrian with your pad?"));
}

}  // namespace
}  // namespace stickmap::test
