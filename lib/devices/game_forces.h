#pragma once

#include <linux/input.h>

#include <array>
#include <cstdint>

#include "core/units.h"
#include "devices/description.h"

namespace stickmap {

// The kernel's limit.
inline constexpr int kMostEffectSlots = FF_MAX_EFFECTS;
inline constexpr std::uint16_t kFullGain = 0xffff;

// The forces that a wheel can play, or that a virtual one says it can.
struct ForceOffer {
  Codes effects;
  int slots = 0;
  bool operator==(const ForceOffer&) const = default;
};

inline bool has_forces(const DeviceDescription& device) { return device.effects.has(FF_CONSTANT); }
ForceOffer offer_like(const DeviceDescription& wheel, int slots);
// For a virtual wheel that is made before the real one is known.
ForceOffer offer_of_every_force();

// What games want of one virtual wheel now. As with an OutputState, whoever drives the real wheel sends the difference,
// so only the newest update of each effect is kept. It lives in memory that the next service inherits, so members may
// only be added at the end. All zeros is a new wheel's.
struct GameForces {
  struct Slot {
    // A free slot has no type.
    ff_effect effect;
    // These count the game's calls, since the same call again means "start over".
    std::uint32_t uploads;
    std::uint32_t starts;
    // 0 once it is stopped.
    std::int32_t repeats;
    Time ends;

    bool is_playing(Time now) const { return effect.type != 0 && repeats > 0 && now < ends; }
  };
  struct Setting {
    std::uint16_t value;
    bool is_set;
    bool operator==(const Setting&) const = default;
  };

  // Ids that are out of range are ignored: uinput passes on whatever a game writes.
  void upload(const ff_effect& effect, Time now);
  void erase(int id, Time now);
  // An EV_FF event: an effect's id and how often to play it, or the gain or autocenter.
  void hear(int code, int value, Time now);
  // Some program has closed the virtual wheel.
  void note_close(bool was_the_last, Time now);

  bool has_effects() const;
  // The sum of the constant forces, from -1 to 1 along the steering axis, without envelopes.
  double constant_force(Time now) const;

  Setting gain;
  Setting autocenter;
  Time closed_at;
  Time emptied_at;
  std::array<Slot, kMostEffectSlots> slots;
};

// The same effect for a wheel that turns the other way.
ff_effect mirrored(ff_effect effect);

}  // namespace stickmap
