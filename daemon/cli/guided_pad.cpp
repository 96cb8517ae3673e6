#include "cli/guided_pad.h"

#include <termios.h>

#include <csignal>

#include "cli/terminal.h"
#include "devices/events.h"

namespace stickmap::cli {
namespace {

// While it lives, each key comes as it is pressed, and does nothing else.
class SingleKeys {
 public:
  SingleKeys() {
    tcgetattr(STDIN_FILENO, &before_);
    termios single = before_;
    single.c_lflag &= ~(ICANON | ECHO | ISIG | IEXTEN);
    single.c_iflag &= ~(IXON | ICRNL);
    single.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &single);
  }
  ~SingleKeys() { tcsetattr(STDIN_FILENO, TCSANOW, &before_); }
  SingleKeys(const SingleKeys&) = delete;
  SingleKeys& operator=(const SingleKeys&) = delete;

 private:
  termios before_{};
};

}  // namespace

const PadStatus* chosen_pad(const Status& status, const Arguments& arguments) {
  if (arguments.pad) return index_of(*arguments.pad) <= status.pads.size() ? &status.pads[*arguments.pad - 1] : nullptr;
  const PadStatus* chosen = nullptr;
  for (const PadStatus& pad : status.pads) {
    const bool fits = pad.player && (!arguments.player || pad.player == arguments.player);
    if (fits && (chosen == nullptr || pad.player < chosen->player)) chosen = &pad;
  }
  return chosen;
}

GuidedPad::GuidedPad(const Arguments& arguments)
    : service_(arguments.places.socket),
      recording_(service_.ask(request("record", arguments, {{"exclusive", true}}))) {}

std::optional<std::string> GuidedPad::ask(std::string_view prompt) {
  emit(printable(prompt) + " ");
  std::fflush(stdout);
  return wait_for_line();
}

std::optional<std::string> GuidedPad::ask_for_key(std::string_view prompt, const std::function<bool()>& condition) {
  typed_.clear();
  {
    const SingleKeys single_keys;
    emit(printable(prompt) + " ");
    std::fflush(stdout);
    while (typed_.empty() && !input_ended_ && !condition()) pump(-1, true, condition);
  }
  if (typed_ == "\x03") std::raise(SIGINT);
  if (typed_.empty()) return std::nullopt;
  return std::exchange(typed_, {});
}

bool GuidedPad::wait_for_enter() { return wait_for_line().has_value(); }

std::optional<std::string> GuidedPad::wait_for_line() {
  do {
    pump(has_line() ? 0 : -1, true, {});
  } while (!has_line());
  return take_line();
}

bool GuidedPad::wait_until(const std::function<bool()>& condition) {
  while (!condition()) {
    if (has_line()) {
      take_line();
      return false;
    }
    if (pump(-1, true, condition)) break;
  }
  return true;
}

void GuidedPad::listen_for(std::chrono::milliseconds length) {
  const auto end = std::chrono::steady_clock::now() + length;
  for (auto left = length; left.count() > 0;
       left = std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now()))
    pump(static_cast<int>(left.count()), false, {});
}

bool GuidedPad::pump(int milliseconds, bool wants_line, const std::function<bool()>& condition) {
  const auto feed = [&] {
    while (const auto event = recording_.next()) {
      on_event(*event);
      if (ends_frame(*event) && condition && condition()) return true;
    }
    return false;
  };
  if (feed()) return true;
  const auto ready = wait_for({service_.fd(), wants_line && !has_line() ? STDIN_FILENO : -1},
                              service_.has_events() ? 0 : milliseconds);
  if (ready[1]) read_typed();
  recording_.add(service_.take_events());
  return feed();
}

void GuidedPad::read_typed() {
  std::array<char, 256> block{};
  const ssize_t size = read(STDIN_FILENO, block.data(), block.size());
  if (size > 0) {
    typed_.append(block.data(), static_cast<std::size_t>(size));
  } else {
    input_ended_ = true;
  }
}

std::optional<std::string> GuidedPad::take_line() {
  if (typed_.empty()) return std::nullopt;
  const std::string line = typed_.substr(0, typed_.find('\n'));
  typed_.erase(0, line.size() + 1);
  return line == " " ? "space" : std::string(trim(line));
}

}  // namespace stickmap::cli
