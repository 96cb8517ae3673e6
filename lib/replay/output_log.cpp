#include "replay/output_log.h"

#include <libevdev/libevdev.h>

#include "devices/game_forces.h"
#include "devices/layout.h"

namespace stickmap {

void LoggedRemapper::set_device(int player, const DeviceDescription& device) {
  if (has_forces(device) && is_wheel(device)) has_force_wheel_[index_of(player)] = true;
}

void LoggedRemapper::use(int player, const std::shared_ptr<const Profile>& profile, Time now) {
  auto engine = profile ? std::make_unique<Engine>(profile, player) : nullptr;
  if (engine && engine->needs().pad) {
    const bool stays_a_wheel = has_force_wheel_[index_of(player)] && suits_a_wheel(*profile, player);
    const VirtualPad kind = stays_a_wheel ? VirtualPad::wheel : *engine->needs().pad;
    set_pad_kind(player, kind);
    remapper_.set_pad_kind(player, kind);
  }
  remapper_.swap_engine(player, std::move(engine), now);
}

void LoggedRemapper::write(OutputDevice device, int player, std::span<const input_event> frame) {
  for (const input_event& event : frame.first(frame.size() - 1)) {
    const char* name = libevdev_event_code_get_name(event.type, event.code);
    const std::string number = name == nullptr ? code_name(event.type, event.code) : "";
    listener_({remapper_.now(), player, kOutputDeviceNames[index_of(device)],
               name != nullptr ? std::string_view(name) : number, event.value});
  }
}

void LoggedRemapper::rumble(int player, MotorSpeeds speeds) {
  const MotorSpeeds before = std::exchange(speeds_[index_of(player)], speeds);
  if (speeds.strong != before.strong) listener_({remapper_.now(), player, "rumble", "strong", speeds.strong});
  if (speeds.weak != before.weak) listener_({remapper_.now(), player, "rumble", "weak", speeds.weak});
}

}  // namespace stickmap
