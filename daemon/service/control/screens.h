#pragma once

#include <map>

#include "protocol/screen_event.h"
#include "service/control/control_server.h"
#include "service/devices/rig.h"

namespace stickmap {

// Tells the overlays what to draw for each player.
class Screens {
 public:
  Screens(EventLoop& loop, ControlServer& server, Rig& rig);

  void add_overlay(Client client) { overlays_[client.id] = {client.uid}; }
  // Says whether the client was one.
  bool remove_overlay(Client client) { return overlays_.erase(client.id) > 0; }
  // Only those of the chosen users count, and are told anything.
  void choose_overlays(const std::function<bool(uid_t)>& is_seen);
  bool has_overlay() const;

  // Sends what has changed.
  void refresh();

 private:
  struct Overlay {
    uid_t user = 0;
    bool is_seen = false;
    std::array<ScreenView, kMaxPads> told;
  };

  ScreenView view_of(int player) const;

  ControlServer& server_;
  Rig& rig_;
  std::map<std::uint64_t, Overlay> overlays_;
};

}  // namespace stickmap
