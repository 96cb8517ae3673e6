#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <list>

#include "client/connection.h"
#include "support/folders.h"
#include "support/kernel_devices.h"
#include "system/places.h"

namespace stickmap::test {

using testing::HasSubstr;
using testing::Not;

// These tests type on a real keyboard device and rewrite udev's rules.
inline void refuse_outside_vm() {
  if (std::getenv("STICKMAP_IN_VM") == nullptr)  // NOLINT(concurrency-mt-unsafe): nothing sets it
    throw Failure("system tests run only in the VM; use ./dev test");
}

// A rule of the user's, or of another package, for as long as this lives.
class UdevRule {
 public:
  UdevRule(const std::string& name, const std::string& text) : file_("/run/udev/rules.d/" + name) {
    write_file(file_, text + "\n", Existing::replace);
    must("udevadm control --reload");
  }
  ~UdevRule() { shell("rm " + file_.string() + " && udevadm control --reload"); }

 private:
  Path file_;
};

// What a test needs of a running service, whoever started it.
class ServiceTest : public testing::Test {
 protected:
  static Json ask(const Json& request) { return Connection(Places{}.socket).ask(request); }
  static Json status() { return ask({{"command", "status"}}); }
  static Json use(const std::string& profile) { return ask({{"command", "use"}, {"text", profile}}); }

  static bool answers() {
    try {
      return status().contains("pads");
    } catch (const Failure&) {
      return false;
    }
  }

  // Waits for the service to announce such a status.
  static bool status_becomes(const std::function<bool(const Json&)>& wanted) {
    Connection service(Places{}.socket);
    for (Json now = service.ask({{"command", "subscribe"}}); !wanted(now);) {
      if (!service.has_events() && !wait_for({service.fd()}, kPatience / 1ms)[0]) return false;
      for (const Json& event : service.take_events()) now = event;
    }
    return true;
  }

  static Json entry_of(const Json& all, const Path& node) {
    for (const Json& pad : all["pads"])
      if (pad["node"] == node.string()) return pad;
    return {{"state", "absent"}, {"hidden", false}};
  }
  static bool pad_becomes(const Path& node, std::string_view state) {
    return status_becomes([&](const Json& now) {
      const Json pad = entry_of(now, node);
      return pad["state"] == state && pad["hidden"] == (state == "grabbed");
    });
  }
  static bool profile_becomes(std::string_view name) {
    return status_becomes([&](const Json& now) {
      return (now["profile"].is_null() ? "none" : now["profile"].value("name", "")) == name;
    });
  }

  // Empty if there is no such device.
  static Path output_as_made(std::string_view device, int player = 1) {
    const Json outputs = status()["outputs"];
    for (const Json& one : outputs)
      if (one["device"] == device && one.value("player", 1) == player) return one.value("node", "");
    return {};
  }

  // The keyboard is told not to repeat, or a held key would overflow the queue of a test that is busy elsewhere.
  static Path output(std::string_view device, int player = 1) {
    Path node = output_as_made(device, player);
    if (device != "keyboard" || node.empty()) return node;
    const Frame no_repeats = finished({make_event(EV_REP, REP_DELAY, 0)});
    checked(write(EvdevNode(node).fd(), no_repeats.data(), no_repeats.size() * sizeof(input_event)), "keyboard");
    return node;
  }

  // Whether the pad's events reach a reader that is not the service.
  static bool reaches_games(const PluggedPad& pad) {
    Reader game(pad.node());
    pad.send(press(BTN_MODE));
    pad.send(release(BTN_MODE));
    return !game.next(0ms).empty();
  }

  Scratch scratch;
};

// Starts the service that was just built, with the shipped udev rules.
class SystemTest : public ServiceTest {
 protected:
  static void SetUpTestSuite() {
    refuse_outside_vm();
    if (is_present("/run/udev/rules.d/73-hide-stickmap.rules")) return;
    must("mkdir -p /run/udev/rules.d && cp '" + source_folder().string() +
         "/systemd/'*.rules /run/udev/rules.d && udevadm control --reload");
  }

  void start(const std::string& options = "", const std::string& wrapper = "") {
    service = std::make_unique<Process>(fmt::format("exec {1} stickmapd --config-dir {0}/etc --state-dir {0}/var {2}",
                                                    scratch.folder.string(), wrapper, options));
    if (!eventually(answers)) throw Failure("the service did not start");
  }

  // The usual beginning: a service with this profile, and the pad in its hands.
  void start_with(const auto& pad, const std::string& profile) {
    start();
    ASSERT_TRUE(pad_becomes(pad.node(), "free"));
    use(profile);
  }

  void TearDown() override {
    if (!service) return;
    service->signal(SIGCONT);
    service->signal(SIGTERM);
    const int exit_status = service->wait();
    EXPECT_EQ(exit_status, 0);
    const std::string& log = service->output();
    if (HasFailure()) std::fputs(log.c_str() + log.size() - std::min<std::size_t>(log.size(), 1000), stdout);
    EXPECT_TRUE(list_folder("/run/stickmap/hide").empty());
  }

  void crash() {
    service->signal(SIGKILL);
    service->wait();
    service.reset();
  }

  std::unique_ptr<Process> service;
};

inline constexpr const char* kShmup = "left_stick = \"arrows\"\nsouth = \"z\"\n";

}  // namespace stickmap::test
