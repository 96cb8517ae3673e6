// Benchmarks that need a desktop. `./dev bench desktop` runs them, on the instruction clock.
#include "support/doc_examples.h"
#include "system/xorg_test.h"

namespace stickmap::test {
namespace {

constexpr int kBenchRounds = 100;

void print_times(const char* what, std::vector<Duration> times) {
  std::ranges::sort(times);
  fmt::print("{}: median {} us, worst {} us\n", what, times[times.size() / 2] / 1us, times.back() / 1us);
}

using DesktopBench = XorgTest;

TEST_F(DesktopBench, DISABLED_Focus) {
  const PluggedPad pad;
  start();
  Process chat(on_display("x11-window"));
  const xcb_window_t chat_window = window_of(chat);
  Process game(on_display("stickmap run shmup -- x11-window"));
  const xcb_window_t game_window = window_of(game);
  Reader keyboard(output("keyboard"));
  std::vector<Duration> times;
  for (int round = 0; round < kBenchRounds; ++round) {
    ASSERT_TRUE(activate(game_window));
    std::this_thread::sleep_for(100ms);
    pad.send(press(BTN_SOUTH));
    ASSERT_EQ(keyboard.next(), "KEY_Z 1");
    std::this_thread::sleep_for(100ms);
    const Time began = std::chrono::steady_clock::now();
    xcb_set_input_focus(display.get(), XCB_INPUT_FOCUS_POINTER_ROOT, chat_window, XCB_CURRENT_TIME);
    xcb_flush(display.get());
    ASSERT_EQ(keyboard.next(), "KEY_Z 0");
    times.push_back(keyboard.last_frame_time() - began);
    pad.send(release(BTN_SOUTH));
    ASSERT_TRUE(eventually([&] { return active_window() == chat_window; }));
  }
  print_times("from moving the focus to the release of a held key", times);
}

TEST_F(DesktopBench, DISABLED_Screens) {
  const PluggedPad pad;
  start_with(pad, recipe("wheel"));
  must("stickmap set guide screen.help");
  Connection overlay(Places{}.socket);
  overlay.ask({{"command", "overlay"}});
  for (const auto& [button, what] : {std::pair{BTN_TL, "from the pad to a menu's event"}, {BTN_MODE, "to help's"}}) {
    std::vector<Duration> times;
    for (int round = 0; round < 2 * kBenchRounds; ++round) {
      std::this_thread::sleep_for(50ms);
      overlay.take_events();
      const Time began = std::chrono::steady_clock::now();
      pad.send(press(button, round % 2 == 0));
      ASSERT_TRUE(wait_for({overlay.fd()}, kPatience / 1ms)[0]);
      if (round % 2 == 0) times.push_back(std::chrono::steady_clock::now() - began);
    }
    print_times(what, times);
  }
}

}  // namespace
}  // namespace stickmap::test
