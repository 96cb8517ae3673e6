#include "service/feedback/wheel_driver.h"

#include <poll.h>
#include <sys/ioctl.h>

#include "devices/events.h"
#include "service/kernel_changes.h"
#include "service/log.h"

namespace stickmap {
namespace {

// The kernel lets an update change neither.
bool is_same_kind(const ff_effect& one, const ff_effect& other) {
  return one.type == other.type && (one.type != FF_PERIODIC || one.u.periodic.waveform == other.u.periodic.waveform);
}

}  // namespace

WheelDriver::WheelDriver(std::shared_ptr<EvdevNode> node, Path syspath)
    : node_(std::move(node)), syspath_(std::move(syspath)), thread_([this] { run(); }) {}

WheelDriver::~WheelDriver() {
  stopping_ = true;
  doorbell_.ring();
  thread_.join();
}

void WheelDriver::set(const GameForces& forces, bool mirror) {
  Wanted& draft = wanted_.draft();
  draft.forces = forces;
  draft.mirror = mirror;
  draft.epoch = epoch_;
  wanted_.publish();
  holds_forces_ = true;
  doorbell_.ring();
}

void WheelDriver::let_go() {
  static constexpr GameForces kNone{};
  if (!holds_forces_) return;
  ++epoch_;
  set(kNone, false);
  holds_forces_ = false;
}

void WheelDriver::run() {
  unsigned epoch = 0;
  for (;;) {
    pollfd bell{doorbell_.fd(), POLLIN, 0};
    poll(&bell, 1, -1);
    doorbell_.answer();
    if (stopping_) break;
    const Wanted& wanted = wanted_.newest();
    if (wanted.epoch != epoch) follow({});
    epoch = wanted.epoch;
    follow(wanted);
  }
  follow({});
}

// What ends goes first, since it frees slots and must not wait behind an upload.
void WheelDriver::follow(const Wanted& wanted) {
  const GameForces& forces = wanted.forces;
  for (std::size_t i = 0; i < sent_.size(); ++i)
    if (sent_[i].effect.type != 0) take_away(forces.slots[i], sent_[i]);
  if (forces.gain != gain_ || forces.autocenter != autocenter_) set_gain_and_autocenter(forces.gain, forces.autocenter);
  for (std::size_t i = 0; i < sent_.size(); ++i) {
    if (forces.slots[i].effect.type != 0) {
      bring_up_to_date(forces.slots[i], wanted.mirror, sent_[i]);
    } else {
      sent_[i].uploads = 0;
    }
  }
}

void WheelDriver::take_away(const GameForces::Slot& slot, Sent& sent) {
  if (!is_same_kind(slot.effect, sent.effect)) {
    watch_.begin_call();
    ioctl(node_->fd(), EVIOCRMFF, int{sent.effect.id});
    watch_.end_call();
    sent = {};
  } else if (sent.started && slot.repeats == 0) {
    send(sent.effect.id, 0);
    sent.started = false;
  }
}

// An effect that the wheel refuses is tried again at the game's next update of it.
void WheelDriver::bring_up_to_date(const GameForces::Slot& slot, bool mirror, Sent& sent) {
  if (slot.uploads != sent.uploads || mirror != sent.mirrored) {
    ff_effect effect = mirror ? mirrored(slot.effect) : slot.effect;
    effect.id = sent.effect.type != 0 ? sent.effect.id : __s16{-1};
    watch_.begin_call();
    if (ioctl(node_->fd(), EVIOCSFF, &effect) == 0) sent.effect = effect;
    watch_.end_call();
    sent.uploads = slot.uploads;
    sent.mirrored = mirror;
  }
  if (sent.effect.type == 0 || !slot.is_playing(clock_now()) || (sent.started && sent.starts == slot.starts)) return;
  send(sent.effect.id, slot.repeats);
  sent.starts = slot.starts;
  sent.started = true;
}

// Unlike effects, these outlive our descriptor. No driver says what they were, so they go back to full and off.
void WheelDriver::set_gain_and_autocenter(GameForces::Setting gain, GameForces::Setting autocenter) {
  if (!gain_.is_set && !autocenter_.is_set) prepare_for_a_crash();
  if (gain != gain_) send(FF_GAIN, gain.is_set ? gain.value : kFullGain);
  if (autocenter != autocenter_) send(FF_AUTOCENTER, autocenter.value);
  gain_ = gain;
  autocenter_ = autocenter;
  if (gain.is_set || autocenter.is_set) return;
  watchdog_.reset();
  drop_wheel_undo(syspath_);
}

// The watchdog acts at once. The note is for when it is killed along with us, as systemd does it.
void WheelDriver::prepare_for_a_crash() {
  note_wheel_undo(syspath_);
  try {
    watchdog_.emplace("/dev/input" / syspath_.filename());
  } catch (const Failure& failure) {
    log(std::string(failure.what()) + "\nA crash would leave the wheel's autocenter on.");
  }
}

void WheelDriver::send(int code, int value) {
  const input_event event = make_event(EV_FF, code, value);
  watch_.begin_call();
  // A failure means that the wheel is gone, which its reader finds out too.
  std::ignore = write(node_->fd(), &event, sizeof event);
  watch_.end_call();
}

}  // namespace stickmap
