#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/draft.h"
#include "import/qt_keys.h"

namespace stickmap {
namespace {

struct AxisLine {
  Press negative;
  Press positive;
  double deadzone = 3000 / 32767.0;
  int throttle = 0;
};

// Takes the words of one line in turn.
class Words {
 public:
  explicit Words(std::string_view text) : words_(words(text)) {}
  bool done() const { return next_ == words_.size(); }
  std::string_view take() { return done() ? "" : words_[next_++]; }
  double take_number(double least, double most) {
    const std::string_view name = words_[next_ - 1];
    const auto number = parse_number<double>(take());
    if (!number || !(*number >= least && *number <= most))
      throw Failure(fmt::format("{} must be followed by a number from {} to {}", in_quotes(name), least, most));
    return *number;
  }

 private:
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
};

class LayoutReader {
 public:
  void read_line(std::string_view text) {
    std::string line = lower(text.substr(0, text.find('#')));
    std::ranges::replace_if(
        line, [](char c) { return c == ',' || c == ':' || c == '{' || c == '}'; }, ' ');
    Words rest(line);
    std::string_view kind = rest.take();
    if (kind == "joystick") {
      finish_joystick();
      joystick_ = static_cast<int>(rest.take_number(1, kMaxPads));
      kind = rest.take();
    }
    if (kind.empty()) return;
    if (joystick_ == 0 || (kind != "axis" && kind != "button"))
      throw Failure("expected \"Joystick 1 {\", \"Axis 1: ...\" or \"Button 1: ...\"");
    const auto index = static_cast<int>(rest.take_number(1, 1000));
    draft_.at(fmt::format("joystick {}, {} {}", joystick_, kind, index));
    kind == "axis" ? read_axis(rest, index) : read_button(rest, index);
  }

  Imported finish() {
    if (joystick_ == 0) throw Failure("there is no \"Joystick 1 {\" block");
    finish_joystick();
    draft_.differs("controls go by number, which fits one model of device; `stickmap monitor` shows the numbers");
    return draft_.finish(std::move(profile_), "QJoyPad");
  }

 private:
  Bindings& bindings() { return joystick_ == 1 ? profile_.everyone.base : profile_.players[joystick_ - 1].own.base; }

  // X11's key codes are the kernel's plus 8, and 0 is unbound.
  void read_output(Words& rest, bool mouse, Press& press) {
    const auto code = static_cast<int>(rest.take_number(0, 255));
    if (code == 0) return;
    const auto output = mouse                                         ? mouse_button_from_x11(code)
                        : code > 8 && !name_of(key(code - 8)).empty() ? std::optional(key(code - 8))
                                                                      : std::nullopt;
    if (!output) return draft_.lose(fmt::format("{} {} does not exist", mouse ? "mouse button" : "key", code));
    if (const Outputs outputs = draft_.sendable({*output}); outputs.any()) press.binding.press.to = outputs;
  }

  void read_button(Words& rest, int index) {
    Press press;
    Action& action = press.binding.press;
    while (!rest.done()) {
      const std::string_view word = rest.take();
      if (word == "key" || word == "mouse") {
        read_output(rest, word == "mouse", press);
      } else if (word == "rapidfire") {
        action.turbo = {20};
      } else if (word == "sticky") {
        action.toggle = true;
      } else {
        draft_.lose(word == "layout" ? "loading the layout " + in_quotes(rest.take()) + "; a layer can do that"
                                     : "the unknown word " + in_quotes(word));
      }
    }
    const auto button = button_named(fmt::format("button{}", index));
    if (action.to) button ? draft_.add_button(bindings(), *button, press) : draft_.lose("stickmap has no such button");
  }

  void read_axis(Words& rest, int index) {
    AxisLine axis;
    Vec2 toward;
    // In pixels for each tick of 5 ms.
    double speed = 100;
    double curve = 2;
    while (!rest.done()) {
      const std::string_view word = rest.take();
      if (word == "+key" || word == "-key" || word == "+mouse" || word == "-mouse") {
        read_output(rest, word.ends_with("mouse"), word.starts_with('+') ? axis.positive : axis.negative);
      } else if (word == "mouse+h" || word == "mouse-h" || word == "mouse+v" || word == "mouse-v") {
        toward = (word.ends_with('h') ? Vec2{1, 0} : Vec2{0, -1}) * (word[5] == '+' ? 1 : -1);
      } else if (word == "dzone") {
        axis.deadzone = rest.take_number(0, 32767) / 32767;
      } else if (word == "maxspeed") {
        speed = rest.take_number(0, 5000);
      } else if (word == "tcurve") {
        curve = std::array{1, 2, 3, 2, 2}[index_of(static_cast<int>(rest.take_number(0, 4)))];
      } else if (word == "xzone" || word == "sens") {
        rest.take_number(0, 32767);
        draft_.differs("outer zones and sensitivities are not carried over");
      } else if (word == "throttle+" || word == "throttle-") {
        axis.throttle = word.ends_with('+') ? 1 : -1;
      } else if (word == "gradient") {
        axis.negative.gradual = axis.positive.gradual = true;
      } else if (word != "zeroone") {
        draft_.lose(word == "absolute" ? "absolute positioning; to = \"mouse.ring\" is its nearest kin"
                                       : "the unknown word " + in_quotes(word));
      }
    }
    axis.positive.mouse = toward * (speed * 200);
    axis.negative.mouse = toward * (-speed * 200);
    axis.positive.curve = axis.negative.curve = curve;
    if (axis.negative.empty() && axis.positive.empty()) return;
    if (axis_named(fmt::format("axis{}", index))) {
      axes_[index] = axis;
    } else {
      draft_.lose("stickmap has no such axis");
    }
  }

  void finish_joystick() {
    // The first two axes of any device are its main stick.
    if (axes_.contains(1) && axes_.contains(2) && axes_[1].throttle == 0 && axes_[2].throttle == 0) {
      draft_.at(fmt::format("joystick {}, axes 1 and 2", joystick_));
      StickPresses stick{axes_[2].negative, axes_[2].positive, axes_[1].negative, axes_[1].positive};
      stick.tuning.shape.deadzone =
          std::clamp(std::round(axes_[1].deadzone * 100) / 100, stick.tuning.shape.deadzone, 0.85);
      draft_.add_stick(bindings(), Stick::left, stick);
      draft_.differs("axes 1 and 2 act as one stick, with a round deadzone of 0.25 or more");
      axes_.erase(axes_.begin(), axes_.upper_bound(2));
    }
    for (const auto& [index, line] : std::exchange(axes_, {})) {
      draft_.at(fmt::format("joystick {}, axis {}", joystick_, index));
      const Axis axis = *axis_named(fmt::format("axis{}", index));
      if (line.throttle < 0) draft_.differs("reversed throttles act from the middle of their travel");
      line.throttle > 0
          ? draft_.add_axis(bindings(), axis, {}, line.positive, line.deadzone, MotorRange::unsigned_travel)
          : draft_.add_axis(bindings(), axis, line.negative, line.throttle < 0 ? Press{} : line.positive,
                            line.deadzone);
    }
  }

  Draft draft_;
  Profile profile_;
  int joystick_ = 0;
  std::map<int, AxisLine> axes_;
};

}  // namespace

Imported import_qjoypad(std::string_view text, std::string_view file_name) {
  LayoutReader reader;
  std::size_t number = 0;
  try {
    for (const std::string_view line : split(without_bom(text), '\n')) {
      ++number;
      reader.read_line(line);
    }
    return reader.finish();
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}:{}: {}; is this a QJoyPad layout, saved as UTF-8?", printable(file_name), number,
                              failure.what()));
  }
}

}  // namespace stickmap
