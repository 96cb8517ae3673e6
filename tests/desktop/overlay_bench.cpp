// Times the overlay from an event on its socket to the last pixel that the event changes on the X server's screen.
//   overlay-bench [WIDTH HEIGHT]
#include <thread>

#include "desktop/mock_service.h"
#include "desktop/x11_desktop.h"

namespace stickmap::test {
namespace {

constexpr int kRounds = 100;

class OverlayBench {
 public:
  OverlayBench(int width, int height) : desktop_(width, height), service_(desktop_.socket()) {
    desktop_.start_game();
    restart_overlay();
  }

  void measure(const std::string& name, const Json& from, const Json& to) {
    const Picture before = picture_after(from);
    const Picture after = picture_after(to);
    // The last one that is no longer black, as a window is that has been mapped and not yet painted.
    std::size_t telling = after.size() - 1;
    while (telling > 0 && (after[telling] == before[telling] || after[telling] == 0)) --telling;
    if (telling == 0) throw Failure(name + " changes nothing");

    // So that the first round finds nothing in the caches.
    restart_overlay();
    picture_after(from);
    std::vector<double> times;
    for (int round = 0; round < kRounds; ++round) {
      time_until(from, telling, before[telling]);
      std::this_thread::sleep_for(30ms);
      times.push_back(milliseconds(time_until(to, telling, after[telling])));
    }
    const double first = times.front();
    std::ranges::sort(times);
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", name, first, times[kRounds / 2],
               times[kRounds * 95 / 100], times.back());
  }

 private:
  void restart_overlay() {
    if (overlay_ != nullptr) {
      overlay_->signal(SIGTERM);
      overlay_->wait();
    }
    overlay_ = &desktop_.start("stickmap-overlay");
    session_ = service_.accept_overlay();
  }

  Picture picture_after(const Json& event) {
    session_.send(event);
    std::this_thread::sleep_for(500ms);
    return desktop_.picture();
  }

  Duration time_until(const Json& event, std::size_t pixel, std::uint32_t color) {
    const Time start = std::chrono::steady_clock::now();
    session_.send(event);
    while (desktop_.pixel(pixel) != color) {
      if (std::chrono::steady_clock::now() > start + kPatience) throw Failure("the overlay did not paint");
      std::this_thread::sleep_for(100us);
    }
    return std::chrono::steady_clock::now() - start;
  }

  X11Desktop desktop_;
  MockService service_;
  Process* overlay_ = nullptr;
  MockSession session_{Fd()};
};

Json scene_with(const char* scene, const Json& members = Json::object()) {
  Json event = script()["scenes"][scene][0];
  event.update(members);
  return event;
}

void measure_views(int width, int height) {
  OverlayBench bench(width, height);
  fmt::print("| {}x{}, ms | First | Median | 95% | Worst |\n| --- | --- | --- | --- | --- |\n", width, height);
  const Json none{{"event", "screen"}, {"player", 1}, {"view", "none"}};
  bench.measure("A menu opens", none, scene_with("menu"));
  bench.measure("Its choice moves", scene_with("menu"), scene_with("menu", {{"choice", 3}}));
  bench.measure("The keyboard opens", none, scene_with("keyboard"));
  bench.measure("Its cursor moves", scene_with("keyboard"), scene_with("keyboard", {{"row", 3}}));
  bench.measure("Help opens", none, scene_with("help"));
  bench.measure("The profiles open", none, scene_with("profiles"));
  bench.measure("Their choice moves", scene_with("profiles"), scene_with("profiles", {{"moved", 3}}));
}

}  // namespace
}  // namespace stickmap::test

int main(int argc, char** argv) {
  const bool has_size = argc == 3;
  stickmap::test::measure_views(has_size ? std::stoi(argv[1]) : 1920, has_size ? std::stoi(argv[2]) : 1080);
}
