#include "service/input/input_thread.h"

#include <pthread.h>
#include <sys/resource.h>

#include <csignal>

#include "service/event_loop.h"
#include "service/input/input_loop.h"

namespace stickmap {
namespace {

// Below the kernel's interrupt threads, which deliver the frames.
constexpr int kRealtimePriority = 40;

bool raise_priority(std::thread& thread) {
  rlimit allowed{};
  getrlimit(RLIMIT_RTPRIO, &allowed);
  const bool limited = allowed.rlim_cur > 0 && allowed.rlim_cur < kRealtimePriority;
  const sched_param priority{limited ? static_cast<int>(allowed.rlim_cur) : kRealtimePriority};
  return pthread_setschedparam(thread.native_handle(), SCHED_FIFO, &priority) == 0;
}

}  // namespace

InputThread::InputThread() : loop_(std::make_unique<InputLoop>()) {
  thread_ = std::thread([this] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    loop_->run();
  });
  pthread_setname_np(thread_.native_handle(), "stickmap-input");
  realtime_ = raise_priority(thread_);
}

InputThread::~InputThread() {
  loop_->call([&] { loop_->stop(); });
  thread_.join();
}

void InputThread::run(const std::function<void()>& job) { loop_->call(job); }

void InputThread::with_remapper(const std::function<void(Remapper&, Time)>& use) {
  loop_->call([&] { use(loop_->remapper(), clock_now()); });
}

void InputThread::stop_reading(Source& source) {
  loop_->call([&] { loop_->stop_reading(source.fd); });
}

void InputThread::load(Source& source, const std::optional<RawState>& state) {
  loop_->call([&] { loop_->load(source, state); });
}

void InputThread::read(Source& source) {
  loop_->call([&] { loop_->read(source); });
}

void InputThread::route(Source& source, Routing routing) {
  loop_->call([&] { loop_->route(source, routing); });
}

void InputThread::forget(Source& source) {
  loop_->call([&] { loop_->forget(source); });
}

void InputThread::set_output(OutputDevice device, int fd) {
  loop_->call([&] { loop_->set_output(device, fd); });
}

void InputThread::serve_virtual_pad(const ServedPad& pad) {
  loop_->call([&] { loop_->serve_virtual_pad(pad); });
}

void InputThread::forget_virtual_pad(int fd) {
  loop_->call([&] { loop_->forget_virtual_pad(fd); });
}

void InputThread::note_close(const ServedPad& wheel, bool was_the_last) {
  loop_->call([&] { loop_->note_close(wheel, was_the_last); });
}

void InputThread::set_monitored(std::uint32_t players) {
  loop_->call([&] { loop_->set_monitored(players); });
}

int InputThread::news_fd() const { return loop_->news.fd(); }

std::uint32_t InputThread::take_paused_players() {
  loop_->news.answer();
  return loop_->paused_players;
}

Taps& InputThread::taps() { return loop_->taps; }

}  // namespace stickmap
