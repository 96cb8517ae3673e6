#include "service/devices/pad.h"

#include "service/timer.h"

namespace stickmap {

Pad::Pad(int key, const InputNode& node, const Places& places, InputThread& input)
    : key_(key),
      places_(places),
      input_(input),
      battery_(node.syspath),
      bias_(places.gyro_bias_file(node.description.id, node.identity.serial)),
      controls_(key, node, input, [this](const DeviceDescription& /*device*/) { return make_decoder(); }) {}

Pad::~Pad() { save_bias(); }

Time Pad::apply(const Wish& wish, const std::vector<InputNode>& companions) {
  if (layout_is_stale_ && controls_.is_described() && load_layout()) controls_.drop_decoder();
  const Time retry = controls_.apply({wish.want, true, wish.routing, wish.recorded});
  if (layout_is_stale_ && controls_.is_described()) load_layout();
  return std::min(retry, apply_companions(wish, companions));
}

Time Pad::apply_companions(const Wish& wish, const std::vector<InputNode>& companions) {
  const bool has_sensor = std::ranges::count(companions, NodeKind::motion, &InputNode::kind) > 0;
  const bool sensor_ends = !wish.reads_motion || !has_sensor;
  if (sensor_ends) save_bias();
  std::erase_if(companions_, [&](const auto& entry) {
    return std::ranges::count(companions, entry.first, &InputNode::syspath) == 0;
  });
  Time retry = kNever;
  for (const InputNode& node : companions) {
    const auto make_decoder = [this, kind = node.kind](const DeviceDescription& device) {
      return NodeFeed::companion_decoder(kind, device, {.bias = {.known = bias_.recall()}}).value();
    };
    PadNode& companion = companions_.try_emplace(node.syspath, key_, node, input_, make_decoder).first->second;
    const bool is_touchpad = node.kind == NodeKind::touchpad;
    PadNode::Wish own{.routing = wish.routing, .recorded = wish.recorded};
    own.read = is_touchpad ? wish.reads_touchpad : wish.reads_motion && node.kind == NodeKind::motion;
    if (own.read) own.want = Grip::Want::open;
    if (wish.want == Grip::Want::grabbed && is_grabbed() && (!is_touchpad || wish.grabs_touchpad))
      own.want = Grip::Want::grabbed;
    retry = std::min(retry, companion.apply(own));
  }
  return sensor_ends ? retry : std::min(retry, note_bias());
}

std::optional<SensorState> Pad::sensor_state() const {
  for (const auto& [syspath, companion] : companions_)
    if (const auto state = companion.sensor_state()) return state;
  return std::nullopt;
}

Time Pad::note_bias() {
  const std::optional<SensorState> state = sensor_state();
  if (!state) return kNever;
  return bias_.note(state->bias.known, clock_now());
}

void Pad::save_bias() {
  note_bias();
  bias_.save();
}

bool Pad::load_layout() {
  const Calibration old_calibration = std::exchange(calibration_, {});
  layout_problem_.clear();
  std::string database;
  const auto despite_failure = [&](auto load) {
    try {
      load();
    } catch (const Failure& failure) {
      layout_problem_ = failure.what();
    }
  };
  despite_failure([&] { calibration_ = places_.calibration(description().id, node().identity.serial); });
  despite_failure([&] { database = places_.controller_database(); });
  const Layout old_layout = std::exchange(layout_, resolve_layout(description(), calibration_, database));
  layout_is_stale_ = false;
  return layout_.routes != old_layout.routes || calibration_ != old_calibration;
}

Decoder Pad::make_decoder() {
  if (layout_is_stale_) load_layout();
  return {description(), layout_, calibration_};
}

std::vector<const PadNode*> Pad::nodes_being_read() const {
  std::vector<const PadNode*> nodes;
  if (controls_.is_read()) nodes.push_back(&controls_);
  for (const auto& [syspath, companion] : companions_)
    if (companion.is_read()) nodes.push_back(&companion);
  return nodes;
}

std::string Pad::problem() const {
  if (std::string problem = controls_.problem(); !problem.empty()) return problem;
  for (const auto& [syspath, companion] : companions_)
    if (const std::string problem = companion.problem(); !problem.empty())
      return in_quotes(companion.description().name) + ": " + problem;
  return layout_problem_;
}

bool Pad::is_settling(Time now) const {
  return controls_.is_settling(now) ||
         std::ranges::any_of(companions_, [&](const auto& entry) { return entry.second.is_settling(now); });
}

}  // namespace stickmap
