#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>

#include "core/output_state.h"
#include "system/evdev_node.h"

namespace stickmap {

// Drives one real pad's motors from a thread of its own, because an upload can stall for seconds.
class Rumbler {
 public:
  explicit Rumbler(std::shared_ptr<EvdevNode> node);
  // Stops the motors. A stalled thread is left to do that, and to close the node, when it can.
  ~Rumbler();

  // Never waits, so the input thread may call it.
  void set(MotorSpeeds speeds);

  // A stalled upload holds the lock of every ioctl on the node. This runs `use` only if there is none.
  bool unless_stalled(const std::function<void()>& use);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  std::thread thread_;
};

}  // namespace stickmap
