#include "nodes/node_feed.h"

namespace stickmap {

void NodeFeed::connect(Remapper& remapper, int player, Time now) {
  if (remapper_ == &remapper && player_ == player) return;
  disconnect(now);
  remapper_ = &remapper;
  player_ = player;
  if (controls() != nullptr) remapper.attach(player, controls()->state(), now);
}

void NodeFeed::disconnect(Time now) {
  if (remapper_ != nullptr && controls() != nullptr) remapper_->detach(player_, controls()->state(), now);
  remapper_ = nullptr;
}

void NodeFeed::deliver(Time now) {
  if (remapper_ == nullptr) return;
  if (const auto* sensor = std::get_if<MotionSensor>(&decoder_)) {
    remapper_->gyro(player_, sensor->sample(), now);
  } else {
    remapper_->frame(player_, now);
  }
}

void NodeFeed::load(const std::optional<RawState>& state, Time now) {
  if (auto* sensor = std::get_if<MotionSensor>(&decoder_)) return sensor->load(state.value_or(RawState{}));
  if (state) {
    controls()->load(*state);
  } else {
    controls()->rest();
  }
  deliver(now);
}

const RawState& NodeFeed::raw() const {
  return std::visit([](const auto& decoder) -> const RawState& { return decoder.raw(); }, decoder_);
}

}  // namespace stickmap
