#include "cli/guided_pad.h"

#include "cli/terminal.h"
#include "devices/events.h"

namespace stickmap::cli {

GuidedPad::GuidedPad(const Arguments& arguments)
    : service_(arguments.places.socket),
      text_(service_.ask(request("record", arguments, {{"exclusive", true}})).value("text", "")),
      reader_(text_, "the pad") {}

std::optional<std::string> GuidedPad::ask(std::string_view prompt) {
  emit(printable(prompt) + " ");
  std::fflush(stdout);
  return wait_for_line();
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
    while (const auto event = reader_.next()) {
      on_event(*event);
      if (ends_frame(*event) && condition && condition()) return true;
    }
    return false;
  };
  if (feed()) return true;
  const auto ready = wait_for({service_.fd(), wants_line && !has_line() ? STDIN_FILENO : -1},
                              service_.has_events() ? 0 : milliseconds);
  if (ready[1]) read_typed();
  std::string lines;
  for (const Json& event : service_.take_events()) {
    if (event["event"] == "end") throw Failure(event.value("reason", "") + "; start again");
    lines += event.value("text", "");
  }
  text_.clear();
  text_.str(lines);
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
  return std::string(trim(line));
}

}  // namespace stickmap::cli
