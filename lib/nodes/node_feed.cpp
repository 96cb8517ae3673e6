#include "nodes/node_feed.h"

namespace stickmap {

std::optional<NodeFeed::AnyDecoder> NodeFeed::companion_decoder(NodeKind kind, const DeviceDescription& device,
                                                                const SensorState& sensor) {
  if (kind == NodeKind::motion) return MotionSensor(device, sensor);
  if (kind == NodeKind::touchpad && Touchpad::can_read(device)) return Touchpad(device);
  return std::nullopt;
}

void NodeFeed::connect(Remapper& remapper, int player, Time now) {
  if (remapper_ == &remapper && player_ == player) return;
  disconnect(now);
  remapper_ = &remapper;
  player_ = player;
  if (controls() != nullptr) remapper.attach(player, controls()->state(), now);
}

void NodeFeed::disconnect(Time now) {
  if (remapper_ != nullptr && controls() != nullptr) remapper_->detach(player_, controls()->state(), now);
  if (remapper_ != nullptr && kind() == NodeKind::touchpad) remapper_->touch(player_, {}, now);
  remapper_ = nullptr;
}

void NodeFeed::deliver(Time now) {
  if (remapper_ == nullptr) return;
  if (const auto* sensor = std::get_if<MotionSensor>(&decoder_)) {
    remapper_->gyro(player_, sensor->sample(), now);
  } else if (const auto* touchpad = std::get_if<Touchpad>(&decoder_)) {
    remapper_->touch(player_, touchpad->sample(), now);
  } else {
    remapper_->frame(player_, now);
  }
}

void NodeFeed::load(const std::optional<RawState>& state, Time now) {
  if (auto* sensor = std::get_if<MotionSensor>(&decoder_)) return sensor->load(state.value_or(RawState{}));
  if (auto* touchpad = std::get_if<Touchpad>(&decoder_)) {
    touchpad->load(state.value_or(RawState{}), now);
  } else if (state) {
    controls()->load(*state);
  } else {
    controls()->rest();
  }
  deliver(now);
}

NodeKind NodeFeed::kind() const {
  if (std::holds_alternative<MotionSensor>(decoder_)) return NodeKind::motion;
  return std::holds_alternative<Touchpad>(decoder_) ? NodeKind::touchpad : NodeKind::pad;
}

const RawState& NodeFeed::raw() const {
  return std::visit([](const auto& decoder) -> const RawState& { return decoder.raw(); }, decoder_);
}

}  // namespace stickmap
