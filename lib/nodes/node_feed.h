#pragma once

#include <optional>
#include <variant>

#include "devices/classify.h"
#include "devices/decoder.h"
#include "engine/remapper.h"
#include "nodes/motion_sensor.h"
#include "nodes/touchpad.h"

namespace stickmap {

// One node of a pad: decodes its events and hands the result to a player. The service and `replay` drive every kind of
// node through this, so a new kind changes neither.
class NodeFeed {
 public:
  using AnyDecoder = std::variant<Decoder, MotionSensor, Touchpad>;

  // For a node that goes with a pad. Nothing if it is of no kind that is read.
  static std::optional<AnyDecoder> companion_decoder(NodeKind kind, const DeviceDescription& device,
                                                     const SensorState& sensor = {});

  explicit NodeFeed(const AnyDecoder& decoder) : decoder_(decoder) {}
  NodeFeed(const NodeFeed&) = delete;
  NodeFeed& operator=(const NodeFeed&) = delete;

  // Only between these two does the remapper hear of the node.
  void connect(Remapper& remapper, int player, Time now);
  void disconnect(Time now);

  // True when the event completes a frame, which is then the caller's to `deliver`.
  bool decode(const input_event& event) {
    if (Decoder* pad = controls()) return pad->feed(event);
    if (auto* motion = std::get_if<MotionSensor>(&decoder_)) return motion->feed(event);
    return std::get<Touchpad>(decoder_).feed(event);
  }
  void deliver(Time now);
  // Takes the kernel's view as the truth. Without one, every control is at rest.
  void load(const std::optional<RawState>& state, Time now);

  NodeKind kind() const;
  const RawState& raw() const;
  // Null unless this is the node with the pad's buttons and sticks.
  Decoder* controls() { return std::get_if<Decoder>(&decoder_); }
  const Decoder* controls() const { return std::get_if<Decoder>(&decoder_); }
  // Null unless this is a motion node.
  const MotionSensor* sensor() const { return std::get_if<MotionSensor>(&decoder_); }

 private:
  AnyDecoder decoder_;
  Remapper* remapper_ = nullptr;
  int player_ = 0;
};

}  // namespace stickmap
