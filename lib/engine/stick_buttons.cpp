#include "engine/stick_buttons.h"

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
    side.runner.select(binding != nullptr ? binding : &kUntuned, &kOnlyWedges, StickRunner::Rings::always);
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
  if (side.runner.binding()->to.output == StickOutput::directions) side.taken_from_axes = 0;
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
    runner.select(binding, &kOnlyWedges, StickRunner::Rings::always);
  }
}

Buttons StickButtons::step(const PadState& pad, Step& step) {
  static const AimTargets kNoTargets;
  Buttons down;
  for (const Stick stick : kThumbsticks) {
    StickRunner& runner = sides_[index_of(stick)].runner;
    if (runner.binding() == nullptr) continue;
    down.add_bits(up_button(stick), runner.step(pad.stick(stick), true, kNoTargets, step));
    down.set(tilt_button(stick), runner.is_tilted());
    down.set(rim_button(stick), runner.is_at_the_rim());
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
