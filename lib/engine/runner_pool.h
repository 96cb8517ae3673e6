#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/button_runner.h"
#include "profile/players.h"

namespace stickmap {

struct BoundButtons {
  LayerId layer = LayerId::base;
  // Several for a chord, and none for the entry of a menu or a zone.
  Buttons buttons;
  ButtonRunner runner;

  bool is_chord() const { return buttons.count() > 1; }
};

// Runners for the bindings that have been used. A profile can have thousands of bindings for each player, and a runner
// for each would take megabytes.
class RunnerPool {
 public:
  struct Slot {
    BoundButtons entry;
    // Whatever its user tells its bindings apart by.
    const void* key = nullptr;
    std::uint64_t last_used = 0;
    std::unique_ptr<TunedButton> tuned;
  };

  // With `with_tuning`, each slot has room for a tuned binding.
  RunnerPool(std::size_t bindings, bool with_tuning) : slots_(std::min(bindings, kMostSlots)) {
    if (!with_tuning) return;
    for (Slot& slot : slots_) slot.tuned = std::make_unique<TunedButton>();
  }

  // An unused slot, or else the idle one that was used longest ago. That one forgets its place in a cycle.
  Slot& take(const void* key) {
    const auto worth_keeping = [](const Slot& slot) { return std::pair(slot.entry.runner.busy(), slot.last_used); };
    Slot& slot = in_use_ < slots_.size() ? slots_[in_use_++] : *std::ranges::min_element(slots_, {}, worth_keeping);
    slot.key = key;
    return slot;
  }

  BoundButtons* use(Slot& slot) {
    slot.last_used = ++uses_;
    return &slot.entry;
  }

  void clear() {
    for (Slot& slot : in_use()) slot.key = nullptr;
    in_use_ = 0;
  }

  std::span<Slot> in_use() { return std::span(slots_).first(in_use_); }
  std::size_t capacity() const { return slots_.size(); }

 private:
  // The spare ones serve lookups, and presses that wait for a chord.
  static constexpr std::size_t kMostSlots = kMaxBindingsAtWork + 60;

  std::vector<Slot> slots_;
  std::size_t in_use_ = 0;
  std::uint64_t uses_ = 0;
};

}  // namespace stickmap
