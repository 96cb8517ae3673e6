#include "service/feedback/rumbler.h"

#include <poll.h>
#include <sys/ioctl.h>

#include "devices/events.h"

namespace stickmap {
namespace {

// The effect ends by itself unless renewed, so even a frozen service leaves no motor running.
constexpr std::uint16_t kEffectMs = 2000;
constexpr int kRenewMs = 1000;
// Pads take no more than about a hundred changes a second. The latest always gets through.
constexpr Duration kPace = 8ms;

}  // namespace

Rumbler::Rumbler(std::shared_ptr<EvdevNode> node)
    : node_(std::move(node)), effect_{.type = FF_RUMBLE, .id = -1, .replay = {.length = kEffectMs}}, thread_([this] {
        run();
      }) {}

Rumbler::~Rumbler() {
  stopping_ = true;
  doorbell_.ring();
  thread_.join();
}

void Rumbler::set(MotorSpeeds speeds) {
  if (wanted_.exchange(speeds) != speeds) doorbell_.ring();
}

void Rumbler::run() {
  MotorSpeeds playing;
  while (!stopping_) {
    pollfd bell{doorbell_.fd(), POLLIN, 0};
    poll(&bell, 1, playing != MotorSpeeds{} ? kRenewMs : -1);
    doorbell_.answer();
    const MotorSpeeds speeds = stopping_ ? MotorSpeeds{} : wanted_.load();
    if (speeds == MotorSpeeds{} && playing == speeds) continue;
    playing = speeds;
    play(speeds);
    if (!stopping_) std::this_thread::sleep_for(kPace);
  }
  if (playing != MotorSpeeds{}) play({});
}

void Rumbler::play(MotorSpeeds speeds) {
  watch_.begin_call();
  const bool on = speeds != MotorSpeeds{};
  effect_.u.rumble = {speeds.strong, speeds.weak};
  if (on) ioctl(node_->fd(), EVIOCSFF, &effect_);
  const input_event event = make_event(EV_FF, effect_.id, on ? 1 : 0);
  // A failure means that the pad is gone, which its reader finds out too.
  if (effect_.id >= 0) std::ignore = write(node_->fd(), &event, sizeof event);
  watch_.end_call();
}

}  // namespace stickmap
