#include "service/input/force_feedback.h"

#include <linux/uinput.h>
#include <sys/ioctl.h>

#include <algorithm>

#include "devices/events.h"
#include "devices/virtual_devices.h"

namespace stickmap {
namespace {

// The kernel's own limit.
constexpr int kRequestSlots = 16;

double gain_of(const UploadedEffects& uploaded) { return 1 - static_cast<double>(uploaded.attenuation) / kFullGain; }

void remember(UploadedEffects& uploaded, std::size_t id, const ff_effect& effect) {
  if (id < uploaded.effects.size()) uploaded.effects[id] = effect;
}

// A wheel's plain rumble goes to the motors like any pad's, so that a gamepad in the wheel's place still has it.
void upload(const FeedbackReader& pad, const ff_effect& effect, EffectPlayer& motors, Time now) {
  const bool is_for_motors = effect.type == FF_RUMBLE && effect.id < kRumbleEffectSlots;
  if (pad.forces() != nullptr && !is_for_motors) return pad.forces()->upload(effect, now);
  remember(*pad.uploaded, index_of(effect.id), effect);
  motors.upload(effect.id, rumble_effect_from(effect), now);
}

void erase(const FeedbackReader& pad, int id, EffectPlayer& motors, Time now) {
  if (pad.forces() != nullptr) pad.forces()->erase(id, now);
  remember(*pad.uploaded, index_of(id), {});
  motors.erase(id);
}

void hear(const FeedbackReader& pad, const input_event& event, EffectPlayer& motors, Time now) {
  if (pad.forces() != nullptr) pad.forces()->hear(event.code, event.value, now);
  if (event.code != FF_GAIN) {
    motors.play(event.code, event.value, now);
  } else if (pad.forces() == nullptr) {
    // A real wheel applies the gain itself.
    pad.uploaded->attenuation =
        static_cast<std::uint16_t>(kFullGain - std::min<__u32>(static_cast<__u32>(event.value), kFullGain));
    motors.set_gain(gain_of(*pad.uploaded));
  }
}

}  // namespace

// Each request is noted before it is answered, so that a crash in between loses nothing.
void FeedbackReader::answer(const input_event& event, EffectPlayer& motors, Time now) const {
  const auto id = static_cast<__u32>(event.value);
  if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
    uinput_ff_upload request{.request_id = id};
    if (ioctl(uinput, UI_BEGIN_FF_UPLOAD, &request) < 0) return;
    upload(*this, request.effect, motors, now);
    ioctl(uinput, UI_END_FF_UPLOAD, &request);
  } else if (event.type == EV_UINPUT && event.code == UI_FF_ERASE) {
    uinput_ff_erase request{.request_id = id};
    if (ioctl(uinput, UI_BEGIN_FF_ERASE, &request) < 0) return;
    erase(*this, static_cast<int>(request.effect_id), motors, now);
    ioctl(uinput, UI_END_FF_ERASE, &request);
  } else if (event.type == EV_FF) {
    hear(*this, event, motors, now);
  }
}

// The kernel refuses to begin a request that is not waiting.
void FeedbackReader::answer_lost_requests(Time now) const {
  EffectPlayer unheard;
  for (int request = 0; request < kRequestSlots; ++request)
    for (const int kind : {UI_FF_UPLOAD, UI_FF_ERASE}) answer(make_event(EV_UINPUT, kind, request), unheard, now);
}

void FeedbackReader::load(EffectPlayer& motors, Time now) const {
  for (const ff_effect& effect : uploaded->effects)
    if (effect.type != 0) motors.upload(effect.id, rumble_effect_from(effect), now);
  motors.set_gain(gain_of(*uploaded));
}

}  // namespace stickmap
