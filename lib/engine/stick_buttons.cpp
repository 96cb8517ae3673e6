#include "engine/stick_buttons.h"

#include <utility>

namespace stickmap {
namespace {

constexpr StickTarget kOnlyWedges{StickOutput::directions, {}};

}  // namespace

void StickButtons::select(const LayerStack& stack) {
  static const StickBinding kUntuned;
  for (const Stick stick : kThumbsticks) {
    if (!named_.meets(buttons_of(stick))) continue;
    const auto* binding =
        layers_.newest<StickBinding>(stack, [&](const Bindings& layer) { return layer.sticks[index_of(stick)].get(); });
    Side& side = sides_[index_of(stick)];
    side.selected = binding != nullptr ? binding : &kUntuned;
    side.pinning |= side.just_pressed;
    if (side.pinning.none()) side.runner.select(side.selected, &kOnlyWedges, StickRunner::Rings::always);
    find_taken(stick, stack, side);
  }
}

// An analog target beside the buttons goes on working, as in a double tap forward to run.
void StickButtons::find_taken(Stick stick, const LayerStack& stack, Side& side) const {
  side.bound = side.taken_from_axes = 0;
  for (const LayerId layer : stack.newest_first()) {
    side.bound |= layers_.singles(layer).buttons.bits(up_button(stick), 4);
    if (layers_.takes(layer, stick)) break;
    side.taken_from_axes = side.bound;
  }
  if (side.selected->to.output == StickOutput::directions) side.taken_from_axes = 0;
}

void StickButtons::start(const PadState& pad) {
  for (const Stick stick : kThumbsticks) sides_[index_of(stick)].runner.start(pad.stick(stick));
}

void StickButtons::take_over(const StickButtons& previous) {
  for (std::size_t i = 0; i < sides_.size(); ++i) {
    StickRunner& runner = sides_[i].runner;
    const StickBinding* binding = runner.binding();
    if (binding == nullptr || previous.sides_[i].runner.binding() == nullptr) continue;
    runner = previous.sides_[i].runner;
    sides_[i].down = previous.sides_[i].down;
    runner.select(binding, &kOnlyWedges, StickRunner::Rings::always);
  }
}

Buttons StickButtons::step(const PadState& pad, const std::array<Vec2, kThumbsticks.size()>& whole, Step& step) {
  static const AimTargets kNoTargets;
  Buttons down;
  for (const Stick stick : kThumbsticks) {
    Side& side = sides_[index_of(stick)];
    StickRunner& runner = side.runner;
    if (runner.binding() == nullptr) continue;
    const bool is_pinned = side.pinning.any();
    const Vec2 position = is_pinned ? whole[index_of(stick)] : pad.stick(stick);
    down.add_bits(up_button(stick), runner.step(position, true, kNoTargets, step));
    down.set(tilt_button(stick), runner.is_tilted());
    down.set(rim_button(stick), runner.is_at_the_rim());

    const Buttons before = std::exchange(side.down, down & named_ & buttons_of(stick));
    side.just_pressed = side.down - before;
    side.pinning = side.pinning & side.down;
    if (is_pinned && side.pinning.none()) runner.select(side.selected, &kOnlyWedges, StickRunner::Rings::always);
  }
  return down;
}

void StickButtons::take_from_axes(PadState& pad) const {
  for (const Stick stick : kThumbsticks) {
    const Side& side = sides_[index_of(stick)];
    for (const Directions direction : {kUp, kDown, kLeft, kRight}) {
      if ((side.taken_from_axes & direction) == 0) continue;
      const Vec2 along = side.runner.orientation().undo(unit_vector(direction));
      pad.set_stick(stick, pad.stick(stick) - along * std::max(0.0, pad.stick(stick).dot(along)));
    }
  }
}

}  // namespace stickmap
