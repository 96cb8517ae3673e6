#include "service/input/force_feedback.h"

#include <linux/uinput.h>
#include <sys/ioctl.h>

#include <algorithm>

#include "devices/events.h"
#include "devices/virtual_devices.h"

namespace stickmap {
namespace {

constexpr std::uint32_t kFullGain = 0xffff;
// The kernel's own limit.
constexpr int kRequestSlots = 16;

double gain_of(const UploadedEffects& uploaded) { return 1 - static_cast<double>(uploaded.attenuation) / kFullGain; }

void remember(UploadedEffects& uploaded, std::size_t id, const ff_effect& effect) {
  if (id < uploaded.effects.size()) uploaded.effects[id] = effect;
}

}  // namespace

void answer_force_feedback(int uinput, const input_event& event, UploadedEffects& uploaded, EffectPlayer& player,
                           Time now) {
  const auto value = static_cast<__u32>(event.value);
  if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
    uinput_ff_upload upload{.request_id = value};
    if (ioctl(uinput, UI_BEGIN_FF_UPLOAD, &upload) < 0) return;
    remember(uploaded, index_of(upload.effect.id), upload.effect);
    ioctl(uinput, UI_END_FF_UPLOAD, &upload);
    player.upload(upload.effect.id, rumble_effect_from(upload.effect), now);
  } else if (event.type == EV_UINPUT && event.code == UI_FF_ERASE) {
    uinput_ff_erase erase{.request_id = value};
    if (ioctl(uinput, UI_BEGIN_FF_ERASE, &erase) < 0) return;
    remember(uploaded, erase.effect_id, {});
    ioctl(uinput, UI_END_FF_ERASE, &erase);
    player.erase(static_cast<int>(erase.effect_id));
  } else if (event.type == EV_FF && event.code == FF_GAIN) {
    uploaded.attenuation = static_cast<std::uint16_t>(kFullGain - std::min(value, kFullGain));
    player.set_gain(gain_of(uploaded));
  } else if (event.type == EV_FF) {
    player.play(event.code, event.value, now);
  }
}

// The kernel refuses to begin a request that is not waiting.
void answer_lost_requests(int uinput, UploadedEffects& uploaded) {
  EffectPlayer unheard;
  for (int request = 0; request < kRequestSlots; ++request)
    for (const int kind : {UI_FF_UPLOAD, UI_FF_ERASE})
      answer_force_feedback(uinput, make_event(EV_UINPUT, kind, request), uploaded, unheard, {});
}

void load_effects(const UploadedEffects& uploaded, EffectPlayer& player, Time now) {
  for (const ff_effect& effect : uploaded.effects)
    if (effect.type != 0) player.upload(effect.id, rumble_effect_from(effect), now);
  player.set_gain(gain_of(uploaded));
}

}  // namespace stickmap
