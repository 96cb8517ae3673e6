#pragma once

#include <memory>

#include "devices/description.h"
#include "system/fd.h"
#include "system/files.h"

struct libevdev;

namespace stickmap {

// An open /dev/input/event node. libevdev describes and grabs it; frames are read straight from `fd`.
// Everything here but `fd` can wait for milliseconds or more, so none of it belongs on the input thread.
class EvdevNode {
 public:
  // Throws SystemFailure.
  explicit EvdevNode(const Path& path);

  int fd() const { return fd_.get(); }
  DeviceDescription describe() const;
  // How many force-feedback effects it holds at once.
  int effect_slots() const;

  // Returns 0, or the error number: EBUSY if another program has the grab.
  int set_grab(bool grab);
  // Other readers never hear of a grabbed node again, so this first tells them that every key is up and that these
  // axes are at these values. It too returns the error number.
  int grab_leaving_others_at_rest(const std::map<int, std::int32_t>& rests);
  // Discards the events that are queued, which are older than the answer.
  RawState resync() const;
  // Stops all events, so that a node which is only grabbed wakes nobody.
  void mute();

 private:
  RawState query() const;
  RawState at_rest(RawState state, const std::map<int, std::int32_t>& rests) const;
  void inject(const RawState& from, const RawState& to) const;

  Fd fd_;
  std::unique_ptr<libevdev, void (*)(libevdev*)> device_;
};

}  // namespace stickmap
