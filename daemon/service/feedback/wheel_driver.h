#pragma once

#include <memory>
#include <optional>
#include <thread>

#include "devices/game_forces.h"
#include "service/doorbell.h"
#include "service/feedback/stall_watch.h"
#include "service/latest.h"
#include "service/watchdog_process.h"
#include "system/evdev_node.h"

namespace stickmap {

// Keeps one real wheel's forces as the games want them, from a thread of its own, because an upload can stall for half
// a minute. What is wanted meanwhile overwrites what was wanted before.
class WheelDriver {
 public:
  // `syspath` is the node's folder in sysfs.
  WheelDriver(std::shared_ptr<EvdevNode> node, Path syspath);
  // Stops the forces, and so waits for a stalled upload.
  ~WheelDriver();

  // These two are for the input thread alone, and never wait.
  void set(const GameForces& forces, bool mirror);
  void let_go();

  bool is_stalled() { return watch_.is_stalled(); }

 private:
  struct Wanted {
    GameForces forces{};
    bool mirror = false;
    // Rises at each letting go, after which the forces may be another game's.
    unsigned epoch = 0;
  };
  // One of the game's effects as the wheel has it.
  struct Sent {
    // With the wheel's own id. It has no type unless it is on the wheel.
    ff_effect effect{};
    std::uint32_t uploads = 0;
    std::uint32_t starts = 0;
    bool mirrored = false;
    bool started = false;
  };

  void run();
  void follow(const Wanted& wanted);
  void take_away(const GameForces::Slot& slot, Sent& sent);
  void bring_up_to_date(const GameForces::Slot& slot, bool mirror, Sent& sent);
  void set_gain_and_autocenter(GameForces::Setting gain, GameForces::Setting autocenter);
  void prepare_for_a_crash();
  void send(int code, int value);

  std::shared_ptr<EvdevNode> node_;
  Path syspath_;
  Doorbell doorbell_;
  Latest<Wanted> wanted_;
  std::atomic<bool> stopping_ = false;
  StallWatch watch_;

  // The input thread's.
  bool holds_forces_ = false;
  unsigned epoch_ = 0;

  // Its own thread's.
  std::array<Sent, kMostEffectSlots> sent_;
  GameForces::Setting gain_{};
  GameForces::Setting autocenter_{};
  // While either of those is set.
  std::optional<WatchdogProcess> watchdog_;
  std::thread thread_;
};

}  // namespace stickmap
