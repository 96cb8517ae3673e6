#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/draft.h"
#include "import/formats.h"
#include "import/parts.h"
#include "import/qt_keys.h"

namespace stickmap {
namespace {

constexpr double kJoydevTravel = 32767;

// A second line for the same control adds to the first, so these are kept until the block ends.
struct AxisLine {
  Press negative;
  Press positive;
  std::string kind = "zeroone";
  Travel travel{3000 / kJoydevTravel, 30000 / kJoydevTravel};
  int throttle = 0;
  Vec2 toward;
  // In pixels for each tick of 5 ms.
  double speed = 100;
  // Linear, quadratic, cubic, quadratic extreme or power.
  int curve = 1;
  double sensitivity = 1;
};

struct ButtonLine {
  Press press;
  bool loads_layout = false;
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
    if (kind == "axis") {
      read_axis(rest, axes_[index]);
    } else {
      read_button(rest, buttons_[index]);
    }
  }

  Imported finish() {
    if (joystick_ == 0) throw Failure("there is no \"Joystick 1 {\" block");
    finish_joystick();
    draft_.differs("controls go by number, which fits one model of device; `stickmap monitor` shows the numbers");
    if (profile_.players.empty()) draft_.differs("every pad plays this layout, and not only the first");
    return draft_.finish(std::move(profile_), "QJoyPad");
  }

 private:
  Bindings& bindings() { return joystick_ == 1 ? profile_.everyone.base : profile_.players[joystick_ - 1].own.base; }

  // X11's key codes are the kernel's plus 8, and 0 is unbound.
  void read_output(Words& rest, bool mouse, Press& press) {
    const auto code = static_cast<int>(rest.take_number(0, 255));
    press.binding.press.to.reset();
    if (code == 0) return;
    const auto output = mouse                                         ? mouse_button_from_x11(code)
                        : code > 8 && !name_of(key(code - 8)).empty() ? std::optional(key(code - 8))
                                                                      : std::nullopt;
    if (!output) return draft_.lose(fmt::format("{} {} does not exist", mouse ? "mouse button" : "key", code));
    if (const Outputs outputs = draft_.sendable({*output}); outputs.any()) press.binding.press.to = outputs;
  }

  void read_button(Words& rest, ButtonLine& button) {
    Action& action = button.press.binding.press;
    while (!rest.done()) {
      const std::string_view word = rest.take();
      if (word == "key" || word == "mouse") {
        read_output(rest, word == "mouse", button.press);
      } else if (word == "rapidfire") {
        action.turbo = {20};
      } else if (word == "sticky") {
        action.toggle = true;
      } else if (word == "layout") {
        button.loads_layout = true;
        draft_.lose("loading the layout " + in_quotes(rest.take()) + "; a layer can do that");
      } else {
        draft_.lose("the unknown word " + in_quotes(word));
      }
    }
  }

  void read_axis(Words& rest, AxisLine& axis) {
    while (!rest.done()) {
      const std::string_view word = rest.take();
      if (is_one_of("+key -key +mouse -mouse", word)) {
        read_output(rest, word.ends_with("mouse"), word.starts_with('+') ? axis.positive : axis.negative);
      } else if (is_one_of("mouse+h mouse-h mouse+v mouse-v", word)) {
        axis.toward = (word.ends_with('h') ? Vec2{1, 0} : Vec2{0, -1}) * (word[5] == '+' ? 1 : -1);
      } else if (word == "dzone") {
        axis.travel.deadzone = rest.take_number(0, kJoydevTravel) / kJoydevTravel;
      } else if (word == "xzone") {
        axis.travel.outer = rest.take_number(0, kJoydevTravel) / kJoydevTravel;
      } else if (word == "maxspeed") {
        axis.speed = rest.take_number(0, 5000);
      } else if (word == "tcurve") {
        axis.curve = static_cast<int>(rest.take_number(0, 4));
      } else if (word == "sens") {
        axis.sensitivity = rest.take_number(1e-8, 1e8);
      } else if (word == "throttle+" || word == "throttle-") {
        axis.throttle = word.ends_with('+') ? 1 : -1;
      } else if (is_one_of("zeroone gradient absolute", word)) {
        axis.kind = word;
      } else {
        draft_.lose("the unknown word " + in_quotes(word));
      }
    }
  }

  // An axis that moves the mouse presses no keys.
  Press mouse_side(const AxisLine& axis) {
    constexpr double kTicksASecond = 200;
    constexpr double kStepsASecond = 5;
    if (axis.kind == "absolute") {
      draft_.lose("absolute positioning; to = \"mouse.ring\" is its nearest kin");
      return {};
    }
    if (axis.kind == "zeroone") {
      draft_.differs(
          "a mouse axis that is no gradient moved the pointer one step at each push; now it glides five steps a "
          "second");
      return {.mouse = axis.toward * (axis.speed * kStepsASecond), .curve = {.points = {{0.1, 1}}}};
    }
    Press press{.mouse = axis.toward * (axis.speed * kTicksASecond)};
    press.curve.exponent = std::array{1.0, 2.0, 3.0, 2.0, 1 / axis.sensitivity}[index_of(axis.curve)];
    if (axis.curve == 3) make_quadratic_extreme(press);
    draft_.differs("the mouse reaches its top speed at the very end of the travel, unless xZone is well short of that");
    return press;
  }

  void settle_sides(AxisLine& axis) {
    if (axis.toward != Vec2{}) {
      axis.positive = axis.negative = mouse_side(axis);
      axis.negative.mouse = axis.negative.mouse * -1;
    } else if (axis.kind != "zeroone" && !(axis.negative.empty() && axis.positive.empty())) {
      axis.negative.pulse = axis.positive.pulse = 50ms;
    }
    if (axis.throttle > 0) {
      axis.negative = {};
      axis.travel.range = MotorRange::unsigned_travel;
    }
    if (axis.throttle < 0) {
      axis.positive = {};
      draft_.differs("reversed throttles act from the middle of their travel");
    }
  }

  // The first two axes of any device are its main stick, which is better at plain keys than two motors are.
  void add_main_stick() {
    const auto has_plain_keys = [&](int index) {
      const auto axis = axes_.find(index);
      return axis != axes_.end() && axis->second.throttle == 0 && axis->second.kind == "zeroone" &&
             axis->second.toward == Vec2{};
    };
    if (!has_plain_keys(1) || !has_plain_keys(2)) return;
    draft_.at(fmt::format("joystick {}, axes 1 and 2", joystick_));
    StickPresses stick{axes_[2].negative, axes_[2].positive, axes_[1].negative, axes_[1].positive};
    double& deadzone = stick.tuning.shape.deadzone;
    deadzone = std::max({deadzone, axes_[1].travel.deadzone, axes_[2].travel.deadzone});
    draft_.add_first_axes(bindings(), stick);
    draft_.note_following_dpad(bindings());
    draft_.differs("the main stick has a deadzone of 0.25 or more");
    axes_.erase(axes_.begin(), axes_.upper_bound(2));
  }

  void finish_joystick() {
    add_main_stick();
    for (auto& [index, line] : std::exchange(axes_, {})) {
      draft_.at(fmt::format("joystick {}, axis {}", joystick_, index));
      settle_sides(line);
      if (const auto axis = axis_named(fmt::format("axis{}", index))) {
        draft_.add_axis(bindings(), *axis, line.negative, line.positive, line.travel);
      } else if (!line.negative.empty() || !line.positive.empty()) {
        draft_.lose("stickmap has no such axis");
      }
    }
    for (const auto& [index, line] : std::exchange(buttons_, {})) {
      const Action& action = line.press.binding.press;
      // A button that loads a layout presses no key.
      if (!action.to || line.loads_layout) continue;
      draft_.at(fmt::format("joystick {}, button {}", joystick_, index));
      if (action.toggle && action.turbo.value > 0)
        draft_.differs("sticky with rapidfire repeats until the next press, where QJoyPad sent nothing");
      if (const auto button = button_named(fmt::format("button{}", index))) {
        draft_.add_button(bindings(), *button, line.press);
      } else {
        draft_.lose("stickmap has no such button");
      }
    }
  }

  Draft draft_;
  Profile profile_;
  int joystick_ = 0;
  std::map<int, AxisLine> axes_;
  std::map<int, ButtonLine> buttons_;
};

}  // namespace

Imported import_qjoypad(std::string_view text, std::string_view file_name) {
  LayoutReader reader;
  std::size_t number = 0;
  try {
    for (const std::string_view line : lines_of(text)) {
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
