#include "devices/game_forces.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stickmap {
namespace {

// uinput cannot carry FF_CUSTOM's samples.
constexpr Codes kEveryForce{FF_CONSTANT, FF_PERIODIC, FF_RAMP,     FF_SPRING, FF_DAMPER,
                            FF_FRICTION, FF_INERTIA,  FF_RUMBLE,   FF_SQUARE, FF_TRIANGLE,
                            FF_SINE,     FF_SAW_UP,   FF_SAW_DOWN, FF_GAIN,   FF_AUTOCENTER};
// A game that ends closes the wheel and loses its effects at one moment, of which we hear in either order.
constexpr Duration kOneMoment = 500ms;

bool is_slot(int id) { return id >= 0 && id < kMostEffectSlots; }

Time end_of(const GameForces::Slot& slot, Time starts) {
  const ff_replay& replay = slot.effect.replay;
  const std::chrono::milliseconds length(std::int64_t{replay.delay + replay.length} * slot.repeats);
  // Any longer could overflow the clock.
  if (replay.length == 0 || length > std::chrono::years(1)) return kNever;
  return starts + length;
}

void negate(__s16& level) { level = static_cast<__s16>(std::min(-level, 0x7fff)); }

}  // namespace

ForceOffer offer_like(const DeviceDescription& wheel, int slots) {
  return {wheel.effects & kEveryForce, std::clamp(slots, 1, kMostEffectSlots)};
}

ForceOffer offer_of_every_force() { return {kEveryForce, 16}; }

void GameForces::upload(const ff_effect& effect, Time now) {
  if (!is_slot(effect.id)) return;
  Slot& slot = slots[index_of(effect.id)];
  const bool was_playing = slot.is_playing(now);
  slot.effect = effect;
  ++slot.uploads;
  // As in the kernel, an effect that is updated while it plays starts over.
  if (was_playing) slot.ends = end_of(slot, now);
}

void GameForces::erase(int id, Time now) {
  if (!is_slot(id)) return;
  slots[index_of(id)].effect = {};
  slots[index_of(id)].repeats = 0;
  if (has_effects()) return;
  emptied_at = now;
  if (now - closed_at < kOneMoment) gain = autocenter = {};
}

void GameForces::hear(int code, int value, Time now) {
  const Setting setting{static_cast<std::uint16_t>(std::clamp(value, 0, int{kFullGain})), true};
  if (code == FF_GAIN) {
    gain = setting;
  } else if (code == FF_AUTOCENTER) {
    autocenter = setting;
  } else if (is_slot(code) && slots[index_of(code)].effect.type != 0) {
    Slot& slot = slots[index_of(code)];
    slot.repeats = std::max(value, 0);
    slot.ends = end_of(slot, now);
    if (value > 0) ++slot.starts;
  }
}

// The kernel erases a game's effects when it ends, but leaves its gain and autocenter.
void GameForces::note_close(bool was_the_last, Time now) {
  closed_at = now;
  if (!has_effects() && (was_the_last || now - emptied_at < kOneMoment)) gain = autocenter = {};
}

bool GameForces::has_effects() const {
  return std::ranges::any_of(slots, [](const Slot& slot) { return slot.effect.type != 0; });
}

double GameForces::constant_force(Time now) const {
  double sum = 0;
  for (const Slot& slot : slots) {
    if (slot.effect.type != FF_CONSTANT || !slot.is_playing(now)) continue;
    sum += slot.effect.u.constant.level / 32767.0 * std::sin(slot.effect.direction * std::numbers::pi / 0x8000);
  }
  return std::clamp(sum, -1.0, 1.0);
}

// Levels change sign and the direction stays, because some wheels ignore the direction.
ff_effect mirrored(ff_effect effect) {
  switch (effect.type) {
    case FF_CONSTANT:
      negate(effect.u.constant.level);
      break;
    case FF_RAMP:
      negate(effect.u.ramp.start_level);
      negate(effect.u.ramp.end_level);
      break;
    case FF_PERIODIC:
      negate(effect.u.periodic.magnitude);
      negate(effect.u.periodic.offset);
      break;
    case FF_SPRING:
    case FF_DAMPER:
    case FF_FRICTION:
    case FF_INERTIA: {
      // These resist the wheel wherever it goes, so only their sides change places.
      ff_condition_effect& steering = effect.u.condition[0];
      std::swap(steering.left_coeff, steering.right_coeff);
      std::swap(steering.left_saturation, steering.right_saturation);
      negate(steering.center);
      break;
    }
    default:
      break;
  }
  return effect;
}

}  // namespace stickmap
