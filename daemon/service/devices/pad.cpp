#include "service/devices/pad.h"

#include "service/event_loop.h"
#include "service/log.h"

namespace stickmap {
namespace {

// Other readers would never see the release of a button that is down at the grab. Some devices hold one forever.
constexpr Duration kLongestWaitForRelease = 1s;
constexpr Duration kLongestWaitForCompanion = 10s;
constexpr Duration kSoon = 10ms;
constexpr Duration kRivalRetry = 1s;

}  // namespace

Pad::Pad(int key, InputNode node, const Places& places, InputThread& input)
    : key_(key), node_(std::move(node)), places_(places), input_(input), description_(node_.description) {}

Pad::~Pad() { close(); }

Time Pad::apply(const Wish& wish, const std::vector<InputNode>& companions) {
  const bool rewired =
      open_ && (open_->source.player != wish.player || open_->source.feeds_engine != wish.feeds_engine);
  const bool new_layout = described_ && layout_stale_ && load_layout();
  if (!wish.open || new_layout || rewired) close();
  try {
    if (!described_ || (wish.open && !open_)) open(wish);
  } catch (const SystemFailure& failure) {
    problem_ = failure.what();
    if (failure.code == EACCES) problem_ += "; use the system service: sudo systemctl enable --now stickmap";
    return kNever;
  }
  if (!open_) return kNever;

  open_->source.recorded = wish.recorded;
  resync();
  const Time retry = apply_grab(wish.grabbed);
  apply_companions(wish, companions);
  return std::min(grab_companions(), needs_resync_ ? clock_now() + kSoon : retry);
}

bool Pad::load_layout() {
  const Calibration old_calibration = std::exchange(calibration_, {});
  layout_problem_.clear();
  std::string database;
  const auto despite_failure = [&](auto load) {
    try {
      load();
    } catch (const Failure& failure) {
      log(layout_problem_ = failure.what());
    }
  };
  despite_failure([&] { calibration_ = places_.calibration(description_.id, node_.identity.serial); });
  despite_failure([&] { database = places_.controller_database(); });
  const Layout old_layout = std::exchange(layout_, resolve_layout(description_, calibration_, database));
  layout_stale_ = false;
  return layout_.routes != old_layout.routes || calibration_ != old_calibration;
}

void Pad::open(const Wish& wish) {
  auto node = std::make_shared<EvdevNode>(node_.devnode);
  if (!std::exchange(described_, true)) description_ = node->describe();
  if (layout_stale_) load_layout();
  problem_.clear();
  if (!wish.open) return;
  open_.reset(new OpenPad{node,
                          std::make_unique<Decoder>(description_, layout_, calibration_),
                          description_.can_rumble() ? std::make_unique<Rumbler>(node) : nullptr,
                          {.fd = node->fd(), .pad = key_, .player = wish.player, .feeds_engine = wish.feeds_engine}});
  open_->source.decoder = open_->decoder.get();
  open_->source.rumbler = open_->rumbler.get();
  needs_resync_ = true;
}

void Pad::close() {
  if (!open_) return;
  close_motion();
  input_.forget(open_->source);
  // The rumbler's thread is then the node's last owner, and the one to wait if closing it stalls.
  open_->node.reset();
  open_.reset();
  silenced_.clear();
  problem_.clear();
  grabbed_ = false;
  grab_by_ = kNever;
}

bool Pad::use_node(const std::function<void(EvdevNode&)>& use) {
  if (open_->rumbler) return open_->rumbler->unless_stalled([&] { use(*open_->node); });
  use(*open_->node);
  return true;
}

// Asked of the decoder, because asking the kernel would delete the key events that are queued.
bool Pad::buttons_are_down() const {
  bool down = false;
  input_.with_remapper([&](Remapper& /*remapper*/, Time /*now*/) { down = open_->decoder->raw().keys.any(); });
  return down;
}

Time Pad::apply_grab(bool wanted) {
  const Time now = clock_now();
  if (!wanted) problem_.clear();
  if (wanted == grabbed_) return grab_by_ = kNever;
  if (wanted && problem_.empty()) grab_by_ = std::min(grab_by_, now + kLongestWaitForRelease);
  Time retry = now + kSoon;
  use_node([&](EvdevNode& node) {
    if (wanted && problem_.empty() && now < grab_by_ && buttons_are_down()) return;
    const int error = node.set_grab(wanted);
    grabbed_ = wanted && error == 0;
    grabbed_at_ = now;
    // What happened under a rival's grab never reached us.
    needs_resync_ = needs_resync_ || (grabbed_ && !problem_.empty());
    grab_by_ = kNever;
    retry = error == EBUSY ? now + kRivalRetry : kNever;
    problem_ = error == EBUSY ? "another program has grabbed it; close the other remapper" : "";
  });
  return retry;
}

// Companions are grabbed with their pad, so that a brush of the touchpad does not move a game's cursor.
void Pad::apply_companions(const Wish& wish, const std::vector<InputNode>& companions) {
  const auto is_motion_to_read = [&](const InputNode& node) {
    return wish.reads_motion && node.kind == NodeKind::motion;
  };
  const auto motion = std::ranges::find_if(companions, is_motion_to_read);
  if (motion_ && (motion == companions.end() || motion->syspath != motion_->syspath)) close_motion();
  std::erase_if(silenced_, [&](const auto& entry) {
    const auto node = std::ranges::find(companions, entry.first, &InputNode::syspath);
    return !grabbed_ || node == companions.end() || node == motion;
  });

  for (auto node = companions.begin(); node != companions.end(); ++node) {
    try {
      if (node == motion && !motion_) {
        motion_.reset(new OpenMotion{node->syspath, EvdevNode(node->devnode)});
        Source& source = motion_->source;
        source.fd = motion_->node.fd();
        source.pad = key_;
        source.player = wish.player;
        source.feeds_engine = wish.feeds_engine;
        source.motion = &motion_->decoder;
        source.dropped_events = true;
      } else if (node != motion && grabbed_ && !silenced_.contains(node->syspath)) {
        silenced_.emplace(node->syspath, node->devnode).first->second.mute();
      }
    } catch (const SystemFailure& failure) {
      if (node == motion) problem_ = failure.what();
    }
  }
  if (!motion_) return;
  motion_->node.set_grab(grabbed_);
  motion_->source.recorded = wish.recorded;
  if (motion_->source.dropped_events.exchange(false)) input_.read(motion_->source, motion_->node.resync());
}

// One whose button is down is left until that is released, or the desktop would keep it down for good.
Time Pad::grab_companions() {
  const Time now = clock_now();
  Time retry = kNever;
  for (auto& [syspath, node] : silenced_) {
    if (node.is_grabbed()) continue;
    if (node.resync().keys.none()) {
      node.set_grab(true);
    } else if (now < grabbed_at_ + kLongestWaitForCompanion) {
      retry = now + 10 * kSoon;
    }
  }
  return retry;
}

void Pad::close_motion() {
  if (motion_) input_.forget(motion_->source);
  motion_.reset();
}

void Pad::resync() {
  Source& source = open_->source;
  const bool dropped = source.dropped_events.exchange(false);
  if (!dropped && !needs_resync_) return;
  RawState state;
  needs_resync_ = !use_node([&](EvdevNode& node) {
    input_.stop_reading(source);
    state = node.resync();
  });
  if (!needs_resync_) {
    input_.read(source, state);
  } else if (dropped) {
    // The pad is stalled and will not say where it is. Rest is the safe answer until it does.
    input_.read(source, std::nullopt);
  }
}

std::vector<input_event> Pad::current_frame() const {
  std::vector<input_event> frame;
  RawState raw;
  Codes reported;
  Time time;
  input_.with_remapper([&](Remapper& /*remapper*/, Time now) {
    raw = open_->decoder->raw();
    for (const auto& [code, range] : description_.axes) reported.set(code, open_->decoder->has_reported(code));
    time = now;
  });
  reported.for_each(
      [&](int code) { frame.push_back(stamped(make_event(EV_ABS, code, raw.axes[index_of(code)]), time)); });
  for_each_difference({.axes = raw.axes}, raw,
                      [&](const input_event& event) { frame.push_back(stamped(event, time)); });
  return frame;
}

}  // namespace stickmap
