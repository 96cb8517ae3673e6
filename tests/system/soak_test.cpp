#include <sys/socket.h>

#include "support/random_profile.h"
#include "support/usage.h"
#include "system/system_test.h"

namespace stickmap::test {
namespace {

int setting(const char* name, int otherwise) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return parse_number<int>(value != nullptr ? value : "").value_or(otherwise);
}

// Everything that can go wrong, in a seeded order.
class Soak : public SystemTest {
 protected:
  void play(int frames) {
    for (int i = 0; i < frames; ++i) {
      const auto& pad = pads[index_of(random.below(pads.size()))];
      if (!pad) continue;
      pad->send(push(random.between(0, 360), random.between(0, 1), random.one_in(2) ? Stick::left : Stick::right) +
                press(random.pick(std::array{BTN_A, BTN_B, BTN_X, BTN_Y, BTN_SELECT}), random.one_in(2)) +
                move(ABS_RZ, random.below(256)));
    }
  }

  void replug() {
    const int slot = random.below(pads.size());
    auto& pad = pads[index_of(slot)];
    pad = pad ? nullptr : std::make_unique<PluggedPad>(xbox_pad(), fmt::format("usb-{}/input0", slot));
  }

  void flood_rumble() {
    const Path node = output("xbox360");
    if (node.empty()) return;
    game = std::make_unique<Reader>(node);
    for (int i = 0, effect = -1; i < 100; ++i)
      game->send(effect = game->upload(MotorSpeeds{static_cast<std::uint16_t>(1 + random.below(65535)), 9}, 0, effect),
                 1);
  }

  void misbehave() {
    const Connection client(Places{}.socket);
    const std::string junk = random.pick(std::array<std::string, 4>{"{\"command\":\"monitor\"}\n",
                                                                    "{\"command\":\"record\",\"exclusive\":true}\n{",
                                                                    "\xff\n\n[", std::string(5000, '[') + "\n"});
    send(client.fd(), junk.data(), junk.size(), MSG_NOSIGNAL);
    play(10);
  }

  void one_round(bool may_restart) {
    const int what = random.below(20);
    if (what < 4) return replug();
    if (what < 8) return void(use(RandomProfile(random, true).text()));
    if (what < 10) return flood_rumble();
    if (what < 12) return misbehave();
    if (what < 13) return void(ask({{"command", "off"}}));
    if (what < 15) {
      // Long enough for the kernel's queues to overflow.
      service->signal(SIGSTOP);
      play(200);
      return service->signal(SIGCONT);
    }
    if (what > 15 || !may_restart) return play(30);
    if (random.one_in(2)) {
      crash();
    } else {
      service->signal(SIGTERM);
      service->wait();
    }
    start("--profile shmup");
  }

  // The same state each time, so that what the service holds can be compared.
  Usage come_to_rest() {
    game.reset();
    for (std::size_t slot = 0; slot < pads.size(); ++slot)
      if (!pads[slot]) pads[slot] = std::make_unique<PluggedPad>(xbox_pad(), fmt::format("usb-{}/input0", slot));
    use("left_stick = \"arrows\"\nsouth = \"mouse.left\"\nright_stick = \"mouse.ring\"");
    for (const auto& pad : pads) {
      EXPECT_TRUE(pad_becomes(pad->node(), "grabbed"));
      pad->send(push(0, 0) + push(0, 0, Stick::right) + move(ABS_RZ, 0) + release(BTN_A) + release(BTN_B) +
                release(BTN_X) + release(BTN_Y) + release(BTN_SELECT));
    }
    for (const char* device : {"keyboard", "mouse"})
      EXPECT_TRUE(eventually([&] { return Reader(output(device)).keys_down().none(); })) << device;
    for (const auto& pad : pads) EXPECT_TRUE(pad->motors_become(MotorSpeeds{}));
    ask({{"command", "off"}});
    must("udevadm settle");
    for (const auto& pad : pads) {
      EXPECT_TRUE(reaches_games(*pad));
      EXPECT_EQ(std::filesystem::status(pad->node()).permissions(), std::filesystem::perms{0660});
    }
    return Usage(service->pid());
  }

  Random random{static_cast<std::uint32_t>(setting("SOAK_SEED", 1))};
  std::array<std::unique_ptr<PluggedPad>, 3> pads;
  std::unique_ptr<Reader> game;
};

TEST_F(Soak, EndsWithNoKeyDownNoMotorRunningNoPadHiddenAndNothingLeaked) {
  const int rounds = setting("SOAK_ROUNDS", 150);
  start("--profile shmup");
  // The later thirds have no restarts, which would hide a leak.
  for (int i = 0; i < 2 * rounds / 3; ++i) one_round(i < rounds / 3);
  const Usage before = come_to_rest();
  for (int i = 0; i < rounds / 3; ++i) one_round(false);
  const Usage after = come_to_rest();
  fmt::print("seed {}: {} to {} kB private, {} to {} descriptors\n", setting("SOAK_SEED", 1), before.private_kb,
             after.private_kb, before.descriptors, after.descriptors);
  EXPECT_EQ(after.descriptors, before.descriptors);
  EXPECT_EQ(after.threads, before.threads);
  EXPECT_LE(after.private_kb, before.private_kb + 512);
}

}  // namespace
}  // namespace stickmap::test
