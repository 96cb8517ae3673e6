#include "client/presses.h"

#include <algorithm>

#include "protocol/frame_event.h"

namespace stickmap {
namespace {

constexpr double kClearPush = 0.6;
constexpr double kBackAtRest = 0.35;

// A stick's two axes are one control.
std::optional<Stick> stick_of(Axis axis) {
  for (const Stick stick : kThumbsticks)
    if (axis == x_axis(stick) || axis == y_axis(stick)) return stick;
  return std::nullopt;
}

}  // namespace

std::optional<PressReader::Press> PressReader::take(const PadState& pad, const std::vector<std::string>& controls) {
  // A button that has a name comes by its number too.
  const auto counts = [&](auto control) {
    return control < decltype(control)::first_numbered || std::ranges::count(controls, name_of(control)) > 0;
  };
  Buttons down;
  buttons_down(pad).for_each([&](Button button) { down.set(button, counts(button)); });
  if (!rest_) {
    rest_ = pad;
    stuck_ = down_ = down;
  }
  stuck_ = stuck_ & down;
  const Buttons pressed = down - down_;
  down_ = down;

  std::optional<Press> press;
  Axes::range(Axis::left_x, kAxisCount).for_each([&](Axis axis) {
    const std::optional<Stick> stick = stick_of(axis);
    const double push = stick ? pad.stick(*stick).length() : std::abs(pad[axis] - (*rest_)[axis]);
    const bool was_pushed = pushed_.has(axis);
    pushed_.set(axis, push > (was_pushed ? kBackAtRest : kClearPush));
    if (pushed_.has(axis) && !was_pushed && !is_trigger(axis) && counts(axis))
      press = {stick ? name_of(*stick) : name_of(axis)};
  });
  const Buttons held = down - stuck_;
  const bool is_a_chord = held.count() > 1 && !kDpadButtons.contains(held);
  pressed.for_each([&](Button button) { press = {name_of(button), is_a_chord ? held : Buttons{}}; });
  return press;
}

}  // namespace stickmap
