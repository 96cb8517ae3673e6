#include <fmt/core.h>

#include "service/control/service.h"
#include "service/log.h"

// What happens as users come and go. The seat's owner is the last user who was active on it. While nobody is, the
// owner's profiles rest. When another user is, they are set aside with their virtual pads until the owner returns.
namespace stickmap {

void Service::follow_seat() {
  const std::optional<uid_t> active = access_.active_user();
  if (active && active != seat_owner_) {
    if (seat_owner_) set_user_aside(*seat_owner_);
    seat_owner_ = active;
    holders_.bring_back(*active);
    rig_.players().bring_pads_back(*active);
    last_status_.clear();
  }
  if (seat_owner_ && !active && !Access::is_logged_in_at_the_seat(*seat_owner_)) {
    set_user_aside(*seat_owner_);
    seat_owner_.reset();
  }
  for (const uid_t user : holders_.users_away()) {
    if (Access::is_logged_in_at_the_seat(user)) continue;
    log(fmt::format("user {} has logged out; their profiles end", user));
    server_.close_if([&](Client client) { return client.uid == user; });
    holders_.forget(user);
    rig_.players().drop_pads_of(user);
  }

  rig_.players().set_absent_user(active ? std::nullopt : seat_owner_);
  // Nothing that was latched for one session may go on typing into another, or into a console.
  if (active != std::exchange(last_active_user_, active)) rig_.players().restart_engines();
  follow_overlays();
}

void Service::set_user_aside(uid_t user) {
  server_.close_if([&](Client client) { return client.uid == user && !holders_.is_held_by(client.id); });
  const bool had_profiles = holders_.set_aside(user);
  if (!had_profiles) return;
  log(fmt::format("user {} has left the seat; their profiles wait", user));
  rig_.players().set_pads_aside(user);
}

bool Service::is_in_background(uid_t uid) const { return uid != seat_owner_ && Access::is_logged_in_at_the_seat(uid); }

}  // namespace stickmap
