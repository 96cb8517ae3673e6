#pragma once

#include <deque>
#include <vector>

#include "service/input/device_writer.h"
#include "service/input/fd_reader.h"
#include "service/input/taps.h"
#include "service/input/wheel_routes.h"
#include "service/timer.h"

namespace stickmap {

// The inside of the input thread. Only `call` and the atomics are for other threads.
class InputLoop {
 public:
  InputLoop();
  ~InputLoop();

  void run() { context_.run(); }
  // Runs `job` on the input thread and waits for it.
  void call(const std::function<void()>& job);

  void stop() { context_.stop(); }
  void load(Source& source, const std::optional<RawState>& state);
  void read(Source& source);
  void route(Source& source, Routing routing);
  void stop_reading(int fd);
  void forget(Source& source);
  void set_output(OutputDevice device, int fd) { writer_.fd(device, 0) = fd; }
  void serve_virtual_pad(const ServedPad& pad);
  void forget_virtual_pad(int fd);
  void note_close(const ServedPad& wheel, bool was_the_last);
  void set_monitored(std::uint32_t players) { monitored_ = players; }
  Remapper& remapper() { return remapper_; }

  Doorbell news;
  std::atomic<std::uint32_t> paused_players = 0;
  Taps taps;

 private:
  void start_reading(int fd, FdReader::Handler handler);
  void on_pad_events(Source& source, std::span<const input_event> events, bool failed);
  void on_game_events(const ServedPad& pad, std::span<const input_event> events);
  void on_clock_change();
  void record(const Source& source, const input_event& event);
  void publish_snapshots(std::uint32_t players);
  void publish_screens(std::uint32_t players);
  void finish_turn();

  // No other thread touches the context, so it needs no locks for the input thread to wait on.
  boost::asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE};
  std::vector<Source*> sources_;
  DeviceWriter writer_{sources_};
  Remapper remapper_;
  WheelRoutes wheels_{sources_, remapper_};
  std::uint32_t monitored_ = 0;
  Timer timer_;
  Fd clock_change_;
  Fd job_posted_;
  Fd job_done_;
  std::atomic<const std::function<void()>*> job_ = nullptr;
  std::deque<FdReader> readers_;
};

}  // namespace stickmap
