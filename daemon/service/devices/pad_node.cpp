#include "service/devices/pad_node.h"

#include "service/timer.h"

namespace stickmap {
namespace {

// A call that takes longer than this is not slow but stalled.
constexpr Duration kStalledCall = 2s;

std::map<int, std::int32_t> resting_axes(const Decoder& controls, const DeviceDescription& device) {
  std::map<int, std::int32_t> rests;
  for (const auto& [code, range] : device.axes)
    if (const auto rest = controls.resting_value(code)) rests[code] = *rest;
  return rests;
}

}  // namespace

PadNode::PadNode(int pad, InputNode node, InputThread& input, MakeDecoder make_decoder)
    : pad_(pad), node_(std::move(node)), input_(input), make_decoder_(std::move(make_decoder)) {}

PadNode::~PadNode() {
  drop_decoder();
  if (!file_) return;
  start_close();
  if (call_->ends_within(call_->kUsualLimit)) call_->take_result();
}

Time PadNode::apply(const Wish& wish) {
  if (call_ && !call_->has_ended()) return clock_now() + kSlowCallPoll;
  if (call_) finish_call();
  upload_is_stalled_ = (rumbler_ && rumbler_->is_stalled()) || (wheel_ && wheel_->is_stalled());
  if (upload_is_stalled_) return sit_out_stall(wish);

  for (bool succeeded = true; succeeded;) {
    follow(wish);
    // The decoder must know where the pad is before it can say whether a button is down.
    const Grip::Move move =
        needs_state() ? Grip::Move::none : grip_.next_move(want_for(wish), buttons_are_down(), clock_now());
    if (move == Grip::Move::none && !needs_state()) break;
    start(move, wish);
    if (!call_->ends_within(call_->kUsualLimit)) {
      // Nothing may stay held for as long as this takes.
      if (source_) input_.load(*source_, std::nullopt);
      needs_state_ = true;
      return clock_now() + kSlowCallPoll;
    }
    succeeded = finish_call();
  }
  return grip_.retry_at(clock_now());
}

// Reading takes no lock, so the pad goes on working as it is.
Time PadNode::sit_out_stall(const Wish& wish) {
  follow(wish);
  if (needs_state()) {
    // It will not say where it is. Rest is the safe answer until each control next reports.
    source_->dropped_events = false;
    needs_state_ = false;
    input_.load(*source_, std::nullopt);
    input_.read(*source_);
  }
  return clock_now() + kSlowCallPoll;
}

Grip::Want PadNode::want_for(const Wish& wish) const {
  if (grip_.is_open() && wish.read != opened_to_read_) return Grip::Want::nothing;
  if (wish.want == Grip::Want::nothing && wish.read && !described_) return Grip::Want::open;
  return wish.want;
}

void PadNode::follow(const Wish& wish) {
  if (!grip_.is_open() || !wish.read || want_for(wish) == Grip::Want::nothing) return drop_decoder();
  if (!source_) {
    if (!rumbler_ && description().can_rumble()) rumbler_ = std::make_unique<Rumbler>(file_);
    if (!wheel_ && has_forces(description())) wheel_ = std::make_unique<WheelDriver>(file_, node_.syspath);
    source_ = std::make_unique<Source>(file_->fd(), pad_, make_decoder_(description()), rumbler_.get(), wish.routing);
    source_->wheel = wheel_.get();
    needs_state_ = true;
  }
  if (source_->routing != wish.routing) input_.route(*source_, wish.routing);
  source_->recorded = wish.recorded;
}

void PadNode::drop_decoder() {
  if (source_) input_.forget(*source_);
  source_.reset();
}

// Asked of the decoder, because asking the kernel would delete the key events that are queued.
bool PadNode::buttons_are_down() const {
  bool down = false;
  if (source_ && phase() != Grip::Phase::grabbed) input_.run([&] { down = source_->feed.raw().keys.any(); });
  return down;
}

void PadNode::start(Grip::Move move, const Wish& wish) {
  call_began_ = clock_now();
  switch (move) {
    case Grip::Move::none:
      input_.stop_reading(*source_);
      call_.emplace([file = file_] { return Outcome{.state = file->resync()}; });
      break;
    case Grip::Move::open:
      opened_to_read_ = wish.read;
      call_.emplace([path = node_.devnode, read = wish.read] {
        try {
          const auto file = std::make_shared<EvdevNode>(path);
          if (!read) file->mute();
          return Outcome{.move = Grip::Move::open, .opened = file, .effect_slots = file->effect_slots()};
        } catch (const SystemFailure& failure) {
          return Outcome{.move = Grip::Move::open, .error = failure.code};
        }
      });
      break;
    case Grip::Move::grab:
      start_grab();
      break;
    case Grip::Move::ungrab:
      call_.emplace([file = file_] { return Outcome{.move = Grip::Move::ungrab, .error = file->set_grab(false)}; });
      break;
    case Grip::Move::close:
      start_close();
      break;
  }
}

void PadNode::start_grab() {
  // The engine must not see the made-up events that bring other readers to rest.
  if (source_) input_.stop_reading(*source_);
  const Decoder* controls = source_ ? source_->feed.controls() : nullptr;
  const auto rests = controls != nullptr ? resting_axes(*controls, description()) : std::map<int, std::int32_t>{};
  // Those events would also reach a rival, whose grab has kept the others from seeing any movement.
  call_.emplace([file = file_, rests, contested = phase() == Grip::Phase::contested] {
    const int error = contested ? file->set_grab(true) : file->grab_leaving_others_at_rest(rests);
    return Outcome{.move = Grip::Move::grab, .error = error, .state = file->resync()};
  });
}

void PadNode::start_close() {
  call_.emplace([rumbler = std::move(rumbler_), wheel = std::move(wheel_), file = std::move(file_)]() mutable {
    wheel.reset();
    rumbler.reset();
    file.reset();
    return Outcome{.move = Grip::Move::close};
  });
}

bool PadNode::finish_call() {
  const Outcome outcome = call_->take_result();
  call_.reset();
  grip_.finish(outcome.move, outcome.error);
  if (outcome.opened) {
    file_ = outcome.opened;
    node_.description = file_->describe();
    effect_slots_ = outcome.effect_slots;
    described_ = true;
  }
  if (outcome.state && source_) {
    source_->dropped_events = false;
    needs_state_ = false;
    input_.load(*source_, outcome.state);
    input_.read(*source_);
  }
  return outcome.error == 0;
}

bool PadNode::is_settling(Time now) const {
  if (call_) return now < call_began_ + kStalledCall;
  return phase() == Grip::Phase::awaiting_release && !upload_is_stalled_;
}

std::string PadNode::problem() const {
  return is_stalled(clock_now()) ? "its driver does not answer; unplug it and plug it in again" : grip_.problem();
}

std::optional<SensorState> PadNode::sensor_state() const {
  std::optional<SensorState> state;
  if (source_ && source_->feed.sensor() != nullptr) input_.run([&] { state = source_->feed.sensor()->state(); });
  return state;
}

std::vector<input_event> PadNode::current_frame() const {
  RawState raw;
  Codes reported;
  Time time;
  input_.run([&] {
    raw = source_->feed.raw();
    const Decoder* controls = source_->feed.controls();
    for (const auto& [code, range] : description().axes)
      reported.set(code, controls != nullptr ? controls->has_reported(code) : raw.axes[index_of(code)] != 0);
    time = clock_now();
  });
  std::vector<input_event> frame;
  const auto add = [&](const input_event& event) { frame.push_back(stamped(event, time)); };
  reported.for_each([&](int code) { add(make_event(EV_ABS, code, raw.axes[index_of(code)])); });
  for_each_difference({.axes = raw.axes}, raw, add);
  return frame;
}

}  // namespace stickmap
