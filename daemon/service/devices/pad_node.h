#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "service/devices/grip.h"
#include "service/feedback/rumbler.h"
#include "service/feedback/wheel_driver.h"
#include "service/input/input_thread.h"
#include "service/slow_call.h"
#include "system/udev.h"

namespace stickmap {

// One event node of a pad: opens, reads, grabs and closes it as wished. One stalled upload, ours or a game's,
// holds up every other call on the node, so none of them is made on the control thread.
class PadNode {
 public:
  struct Wish {
    Grip::Want want = Grip::Want::nothing;
    // A node that is only grabbed is not read, and wakes nobody.
    bool read = false;
    Routing routing;
    bool recorded = false;
  };
  using MakeDecoder = std::function<NodeFeed::AnyDecoder(const DeviceDescription&)>;

  PadNode(int pad, InputNode node, InputThread& input, MakeDecoder make_decoder);
  PadNode(const PadNode&) = delete;
  PadNode& operator=(const PadNode&) = delete;
  ~PadNode();

  // Returns when to call again for what could not be done yet.
  Time apply(const Wish& wish);
  // The next `apply` makes a new decoder.
  void drop_decoder();

  const InputNode& node() const { return node_; }
  // With axis ranges once the node has been open.
  const DeviceDescription& description() const { return node_.description; }
  bool is_described() const { return described_; }
  // Its number of slots too is known only then.
  ForceOffer force_offer() const { return offer_like(description(), effect_slots_); }
  Grip::Phase phase() const { return grip_.phase(); }
  bool is_read() const { return source_ != nullptr; }
  bool is_gone() const { return source_ && source_->gone; }
  // Whether something is under way that is worth waiting for.
  bool is_settling(Time now) const;
  // Whether its driver has stopped answering.
  bool is_stalled(Time now) const { return upload_is_stalled_ || (call_ && !is_settling(now)); }
  std::string problem() const;

  // The events that lead from rest to where the controls are now. It must be read.
  std::vector<input_event> current_frame() const;
  // Nothing unless this is a motion node that is being read.
  std::optional<SensorState> sensor_state() const;

 private:
  struct Outcome {
    Grip::Move move = Grip::Move::none;
    int error = 0;
    std::shared_ptr<EvdevNode> opened;
    int effect_slots = 0;
    // Reading stops for a call that fetches this, and goes on from it.
    std::optional<RawState> state;
  };

  Grip::Want want_for(const Wish& wish) const;
  void follow(const Wish& wish);
  bool buttons_are_down() const;
  bool needs_state() const { return source_ && (needs_state_ || source_->dropped_events); }
  void start(Grip::Move move, const Wish& wish);
  void start_grab();
  void start_close();
  // Says whether the call did what it was for.
  bool finish_call();
  Time sit_out_stall(const Wish& wish);

  int pad_;
  InputNode node_;
  InputThread& input_;
  MakeDecoder make_decoder_;
  Grip grip_;
  bool described_ = false;
  int effect_slots_ = 0;
  bool opened_to_read_ = false;
  bool needs_state_ = false;
  bool upload_is_stalled_ = false;

  std::shared_ptr<EvdevNode> file_;
  std::unique_ptr<Rumbler> rumbler_;
  std::unique_ptr<WheelDriver> wheel_;
  std::unique_ptr<Source> source_;
  std::optional<SlowCall<Outcome>> call_;
  Time call_began_;
};

}  // namespace stickmap
