#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "core/output_state.h"
#include "core/units.h"
#include "service/doorbell.h"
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
  // Gives an upload that is under way a moment to end.
  bool is_stalled();

 private:
  void run();
  void play(MotorSpeeds speeds);
  void set_busy_since(Time time);

  std::shared_ptr<EvdevNode> node_;
  Doorbell doorbell_;
  std::atomic<MotorSpeeds> wanted_{};
  std::atomic<bool> stopping_ = false;
  ff_effect effect_;

  std::mutex mutex_;
  std::condition_variable changed_;
  Time busy_since_ = kNever;
  std::thread thread_;
};

}  // namespace stickmap
