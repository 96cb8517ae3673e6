#pragma once

#include <linux/input.h>

#include <array>
#include <span>

namespace stickmap {

// The events of one write, as they are gathered.
class EventFrame {
 public:
  void add(int type, int code, long value) {
    input_event& event = events_[size_++];
    event.type = static_cast<__u16>(type);
    event.code = static_cast<__u16>(code);
    event.value = static_cast<__s32>(value);
  }
  void add_if_moved(int axis_code, long before, long now) {
    if (before != now) add(EV_ABS, axis_code, now);
  }

  bool empty() const { return size_ == 0; }
  // Ends the frame. The events last until the next is begun.
  std::span<const input_event> finish() {
    add(EV_SYN, SYN_REPORT, 0);
    const std::span<const input_event> whole(events_.data(), size_);
    size_ = 0;
    return whole;
  }

 private:
  std::size_t size_ = 0;
  // Room for every key at once. The timestamps stay 0, which has the kernel set them.
  std::array<input_event, 257> events_{};
};

}  // namespace stickmap
