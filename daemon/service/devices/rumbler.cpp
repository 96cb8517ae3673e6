#include "service/devices/rumbler.h"

#include <poll.h>
#include <sys/ioctl.h>

#include <condition_variable>
#include <mutex>

#include "devices/events.h"
#include "service/doorbell.h"

namespace stickmap {
namespace {

// The effect ends by itself unless renewed, so even a frozen service leaves no motor running.
constexpr std::uint16_t kEffectMs = 2000;
constexpr int kRenewMs = 1000;
// Pads take no more than about a hundred changes a second. The latest always gets through.
constexpr Duration kPace = 8ms;
constexpr Duration kStalled = 100ms;

}  // namespace

struct Rumbler::Shared {
  std::shared_ptr<EvdevNode> node;
  Doorbell doorbell;
  std::atomic<MotorSpeeds> wanted{};
  std::atomic<bool> stopping = false;
  ff_effect effect{.type = FF_RUMBLE, .id = -1, .replay = {.length = kEffectMs}};

  std::mutex mutex;
  std::condition_variable changed;
  bool in_kernel = false;
  bool finished = false;

  void run() {
    MotorSpeeds playing;
    while (!stopping) {
      pollfd bell{doorbell.fd(), POLLIN, 0};
      poll(&bell, 1, playing != MotorSpeeds{} ? kRenewMs : -1);
      doorbell.answer();
      const MotorSpeeds speeds = stopping ? MotorSpeeds{} : wanted.load();
      if (speeds == MotorSpeeds{} && playing == speeds) continue;
      announce(in_kernel, true);
      play(playing = speeds);
      announce(in_kernel, false);
      if (!stopping) std::this_thread::sleep_for(kPace);
    }
    if (playing != MotorSpeeds{}) play({});
    node.reset();
    announce(finished, true);
  }

  void play(MotorSpeeds speeds) {
    const bool on = speeds != MotorSpeeds{};
    effect.u.rumble = {speeds.strong, speeds.weak};
    if (on) ioctl(node->fd(), EVIOCSFF, &effect);
    const input_event event = make_event(EV_FF, effect.id, on ? 1 : 0);
    // A failure means that the pad is gone, which its reader finds out too.
    if (effect.id >= 0) std::ignore = write(node->fd(), &event, sizeof event);
  }

  void announce(bool& flag, bool value) {
    const std::scoped_lock lock(mutex);
    flag = value;
    changed.notify_all();
  }
};

Rumbler::Rumbler(std::shared_ptr<EvdevNode> node) : shared_(std::make_shared<Shared>()) {
  shared_->node = std::move(node);
  thread_ = std::thread([shared = shared_] { shared->run(); });
}

Rumbler::~Rumbler() {
  shared_->stopping = true;
  shared_->doorbell.ring();
  std::unique_lock lock(shared_->mutex);
  const bool finished = shared_->changed.wait_for(lock, 3 * kStalled, [&] { return shared_->finished; });
  lock.unlock();
  finished ? thread_.join() : thread_.detach();
}

void Rumbler::set(MotorSpeeds speeds) {
  if (shared_->wanted.exchange(speeds) != speeds) shared_->doorbell.ring();
}

bool Rumbler::unless_stalled(const std::function<void()>& use) {
  std::unique_lock lock(shared_->mutex);
  if (!shared_->changed.wait_for(lock, kStalled, [&] { return !shared_->in_kernel; })) return false;
  use();
  return true;
}

}  // namespace stickmap
