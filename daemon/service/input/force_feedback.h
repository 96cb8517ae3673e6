#pragma once

#include <linux/uinput.h>
#include <sys/ioctl.h>

#include "devices/virtual_devices.h"
#include "engine/effect_player.h"

namespace stickmap {

// Handles one event that a game sent to a virtual pad. An upload or erase holds the game in the kernel until it is
// answered, so it is answered here and now, whether or not there is a pad to play it.
inline void answer_force_feedback(int uinput, const input_event& event, EffectPlayer& effects, Time now) {
  const auto request = static_cast<__u32>(event.value);
  if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
    uinput_ff_upload upload{.request_id = request};
    if (ioctl(uinput, UI_BEGIN_FF_UPLOAD, &upload) < 0) return;
    ioctl(uinput, UI_END_FF_UPLOAD, &upload);
    effects.upload(upload.effect.id, rumble_effect_from(upload.effect), now);
  } else if (event.type == EV_UINPUT && event.code == UI_FF_ERASE) {
    uinput_ff_erase erase{.request_id = request};
    if (ioctl(uinput, UI_BEGIN_FF_ERASE, &erase) < 0) return;
    ioctl(uinput, UI_END_FF_ERASE, &erase);
    effects.erase(static_cast<int>(erase.effect_id));
  } else if (event.type == EV_FF && event.code == FF_GAIN) {
    effects.set_gain(std::min(1.0, request / 65535.0));
  } else if (event.type == EV_FF) {
    effects.play(event.code, event.value, now);
  }
}

}  // namespace stickmap
