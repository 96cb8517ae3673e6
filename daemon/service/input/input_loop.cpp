#include "service/input/input_loop.h"

#include <sys/timerfd.h>

#include <bit>

#include "service/feedback/wheel_driver.h"

namespace stickmap {
namespace {

// After a stall, timers that are overdue by more than this are not played back one by one.
constexpr Duration kCatchUp = 10ms;

Fd make_eventfd() { return Fd(checked(eventfd(0, EFD_CLOEXEC), "cannot create an eventfd")); }

}  // namespace

InputLoop::InputLoop()
    : remapper_(writer_, kCatchUp),
      clock_change_(checked(timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC), "cannot create a timer")),
      job_posted_(make_eventfd()),
      job_done_(make_eventfd()) {
  sources_.reserve(std::size_t{3} * kMaxPads);
  start_reading(timer_.fd(), [this](auto /*count*/, bool /*failed*/) {
    remapper_.advance(clock_now());
    publish_snapshots(monitored_);
    finish_turn();
  });
  start_reading(job_posted_.get(), [this](auto /*count*/, bool /*failed*/) {
    (*job_.load())();
    publish_snapshots(monitored_);
    finish_turn();
    job_ = nullptr;
    eventfd_write(job_done_.get(), 1);
  });
  on_clock_change();
  start_reading(clock_change_.get(), [this](auto /*count*/, bool /*failed*/) { on_clock_change(); });
}

// A pending read lives in its reader's memory, so each must complete before the readers go.
InputLoop::~InputLoop() {
  for (FdReader& reader : readers_) reader.stop();
  context_.restart();
  context_.poll();
}

void InputLoop::call(const std::function<void()>& job) {
  job_ = &job;
  eventfd_write(job_posted_.get(), 1);
  eventfd_t count = 0;
  while (eventfd_read(job_done_.get(), &count) < 0 || job_.load() != nullptr) {
  }
}

void InputLoop::load(Source& source, const std::optional<RawState>& state) {
  const Time now = clock_now();
  const RawState before = source.feed.raw();
  source.feed.load(state, now);
  if (!source.recorded) return;
  // The recording gets the frame that it missed.
  for_each_difference(before, source.feed.raw(),
                      [&](const input_event& event) { record(source, stamped(event, now)); });
}

void InputLoop::read(Source& source) {
  if (std::ranges::count(sources_, &source) == 0) sources_.push_back(&source);
  route(source, source.routing);
  stop_reading(source.fd);
  start_reading(source.fd, [this, &source](auto events, bool failed) { on_pad_events(source, events, failed); });
}

void InputLoop::route(Source& source, Routing routing) {
  // Another player's game has other effects under the same numbers.
  if (source.wheel != nullptr && routing.player != source.routing.player) source.wheel->let_go();
  source.routing = routing;
  if (routing.feeds_engine) {
    source.feed.connect(remapper_, routing.player, clock_now());
  } else {
    source.feed.disconnect(clock_now());
  }
  writer_.bring_up_to_speed(source);
  if (source.wheel != nullptr) wheels_.send(routing.player);
}

void InputLoop::forget(Source& source) {
  std::erase(sources_, &source);
  stop_reading(source.fd);
  source.feed.disconnect(clock_now());
  if (source.rumbler != nullptr) source.rumbler->set({});
  if (source.wheel != nullptr) source.wheel->let_go();
}

void InputLoop::serve_virtual_pad(const ServedPad& pad) {
  forget_virtual_pad(pad.fd);
  if (pad.player) {
    const Time now = clock_now();
    writer_.fd(OutputDevice::pad, *pad.player) = pad.fd;
    writer_.set_pad_kind(*pad.player, pad.kind);
    remapper_.set_pad_kind(*pad.player, pad.kind);
    remapper_.reset_virtual_pad(*pad.player, now);
    remapper_.change_effects(*pad.player, now, [&](EffectPlayer& effects) { pad.feedback().load(effects, now); });
    wheels_.set_forces(*pad.player, pad.feedback().forces());
  }
  start_reading(pad.fd, [this, pad](auto events, bool failed) {
    if (failed) return stop_reading(pad.fd);
    on_game_events(pad, events);
  });
}

void InputLoop::forget_virtual_pad(int fd) {
  stop_reading(fd);
  for (int player = 0; player < kMaxPads; ++player) {
    if (writer_.fd(OutputDevice::pad, player) != fd) continue;
    writer_.fd(OutputDevice::pad, player) = -1;
    remapper_.reset_virtual_pad(player, clock_now());
    wheels_.set_forces(player, nullptr);
  }
}

void InputLoop::note_close(const ServedPad& wheel, bool was_the_last) {
  wheel.uploaded->forces.note_close(was_the_last, clock_now());
  if (wheel.player) wheels_.send(*wheel.player);
}

void InputLoop::on_game_events(const ServedPad& pad, std::span<const input_event> events) {
  const Time now = clock_now();
  const FeedbackReader feedback = pad.feedback();
  const auto answer = [&](EffectPlayer& effects) {
    for (const input_event& event : events) feedback.answer(event, effects, now);
  };
  if (!pad.player) {
    EffectPlayer unheard;
    return answer(unheard);
  }
  remapper_.change_effects(*pad.player, now, answer);
  if (feedback.forces() != nullptr) wheels_.send(*pad.player);
  publish_snapshots(monitored_ & 1U << *pad.player);
  finish_turn();
}

void InputLoop::start_reading(int fd, FdReader::Handler handler) {
  const auto idle = std::ranges::find_if(readers_, &FdReader::idle);
  (idle != readers_.end() ? *idle : readers_.emplace_back(context_)).start(fd, std::move(handler));
}

void InputLoop::stop_reading(int fd) {
  for (FdReader& reader : readers_)
    if (reader.fd() == fd) reader.stop();
}

void InputLoop::on_pad_events(Source& source, std::span<const input_event> events, bool failed) {
  const bool recorded = source.recorded.load(std::memory_order_relaxed);
  for (const input_event& event : events) {
    if (event.type == EV_SYN && event.code == SYN_DROPPED) {
      // The rest is older than the state that the control thread will fetch.
      stop_reading(source.fd);
      source.dropped_events = true;
      news.ring();
      break;
    }
    if (source.feed.decode(event)) {
      source.feed.deliver(time_of(event));
      publish_snapshots(monitored_ & 1U << source.routing.player);
    }
    if (recorded) record(source, event);
  }
  if (failed) {
    forget(source);
    source.gone = true;
    news.ring();
  }
  finish_turn();
}

// A timer that never expires, but is cancelled when the wall clock jumps, as it does on waking from suspend.
void InputLoop::on_clock_change() {
  const itimerspec never{.it_value = {.tv_sec = std::numeric_limits<time_t>::max()}};
  timerfd_settime(clock_change_.get(), TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, nullptr);
  remapper_.resend_all(clock_now());
  finish_turn();
}

void InputLoop::record(const Source& source, const input_event& event) {
  if (!taps.events.push({source.pad, source.feed.kind(), event})) taps.lost_events = true;
  taps.doorbell.ring();
}

void InputLoop::publish_snapshots(std::uint32_t players) {
  for (; players != 0; players &= players - 1) {
    const int player = std::countr_zero(players);
    const auto pad = std::ranges::find_if(
        sources_, [&](const Source* one) { return one->routing.player == player && one->feed.controls() != nullptr; });
    Snapshot snapshot = remapper_.snapshot(player);
    if (const GameForces* forces = wheels_.forces(player)) snapshot.force = forces->constant_force(remapper_.now());
    if (!taps.frames.push({player, remapper_.now(), snapshot, pad != sources_.end() ? (*pad)->feed.raw() : RawState{}}))
      taps.lost_frames = true;
    taps.doorbell.ring();
  }
}

void InputLoop::publish_screens(std::uint32_t players) {
  for (; players != 0; players &= players - 1) {
    const int player = std::countr_zero(players);
    taps.screens[index_of(player)].draft() = remapper_.screen(player);
    taps.screens[index_of(player)].publish();
  }
  taps.screen_doorbell.ring();
}

void InputLoop::finish_turn() {
  if (const std::uint32_t changed = remapper_.take_screen_changes(); changed != 0) publish_screens(changed);
  if (paused_players.load(std::memory_order_relaxed) != remapper_.paused_players()) {
    paused_players = remapper_.paused_players();
    news.ring();
  }
  wheels_.follow_steering();
  timer_.set(remapper_.deadline());
}

}  // namespace stickmap
