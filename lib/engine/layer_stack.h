#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/flag_set.h"
#include "core/limits.h"

namespace stickmap {

// The base is 0; the layers follow it, sorted by name.
enum class LayerId : std::uint8_t { base };
using LayerSet = FlagSet<LayerId, kMaxLayers + 1>;

// Which layers are on, and in what order they came on.
class LayerStack {
 public:
  void toggle(LayerId layer) { latched_.set(layer, !latched_.has(layer)); }
  void switch_to(LayerId layer) {
    latched_ = {LayerId::base, layer};
    once_ = {};
  }

  // A second call takes it back.
  void toggle_once(LayerId layer) { once_.set(layer, !once_.has(layer)); }
  // Their one press has begun. They stay on until `end_spent`, so that the rest of this step sees them too.
  void spend_once() { spent_ = once_; }
  bool has_spent() const { return spent_.any(); }
  void end_spent() { once_ -= std::exchange(spent_, {}); }

  // Takes the layers that buttons hold now, and says whether anything changed.
  bool update(const LayerSet& held) {
    const LayerSet wanted = held | latched_ | once_;
    if (wanted == active_) return false;
    const auto ended = [&](LayerId layer) { return !wanted.has(layer); };
    count_ = std::remove_if(order_.begin(), order_.begin() + count_, ended) - order_.begin();
    (wanted - active_).for_each([&](LayerId layer) { push(layer, false); });
    active_ = wanted;
    return true;
  }

  void push(LayerId layer, bool latched) {
    std::shift_right(order_.begin(), order_.begin() + ++count_, 1);
    order_.front() = layer;
    active_.set(layer);
    if (latched) latched_.set(layer);
  }

  // Ends with the base, which is always on.
  std::span<const LayerId> newest_first() const { return {order_.begin(), order_.begin() + count_}; }
  const LayerSet& active() const { return active_; }
  bool latched(LayerId layer) const { return latched_.has(layer); }
  bool waits_for_a_press(LayerId layer) const { return once_.has(layer) && !spent_.has(layer); }

  bool operator==(const LayerStack&) const = default;

 private:
  LayerSet latched_{LayerId::base};
  LayerSet once_;
  LayerSet spent_;
  LayerSet active_{LayerId::base};
  std::array<LayerId, kMaxLayers + 1> order_{LayerId::base};
  std::ptrdiff_t count_ = 1;
};

}  // namespace stickmap
