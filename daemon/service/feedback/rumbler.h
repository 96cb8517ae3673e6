#pragma once

#include <atomic>
#include <memory>
#include <thread>

#include "core/output_state.h"
#include "service/doorbell.h"
#include "service/feedback/stall_watch.h"
#include "system/evdev_node.h"

namespace stickmap {

// Drives one real pad's motors from a thread of its own, because an upload can stall for half a minute.
class Rumbler {
 public:
  explicit Rumbler(std::shared_ptr<EvdevNode> node);
  // Stops the motors, and so waits for a stalled upload.
  ~Rumbler();

  // Never waits, so the input thread may call it.
  void set(MotorSpeeds speeds);
  bool is_stalled() { return watch_.is_stalled(); }

 private:
  void run();
  void play(MotorSpeeds speeds);

  std::shared_ptr<EvdevNode> node_;
  Doorbell doorbell_;
  std::atomic<MotorSpeeds> wanted_{};
  std::atomic<bool> stopping_ = false;
  ff_effect effect_;
  StallWatch watch_;
  std::thread thread_;
};

}  // namespace stickmap
