#pragma once

#include <future>
#include <map>

#include "desktop/service_link.h"
#include "overlay/note_board.h"
#include "overlay/profile_list.h"
#include "protocol/screen_event.h"
#include "system/places.h"

namespace stickmap::overlay {

// Shows what the service says: one view for each player, and the notes.
class Overlay {
 public:
  explicit Overlay(Places places);

 private:
  struct Player {
    ScreenView view;
    // While the view is that list.
    std::optional<ProfileList> profiles;
    Pane pane;
  };

  void take_events(const std::deque<Json>& events);
  void take_status(const Json& status);
  void take_view(const ScreenEvent& event);
  void close_views();
  void present_views();
  static Card card_of(const Player& player);

  std::string profile_of(int player) const;
  void use_profile(const std::string& name);

  Places places_;
  Status status_;
  std::map<int, Player> players_;
  NoteBoard notes_;
  // The latest `use`. The service answers it once the devices are ready, and drawing goes on meanwhile.
  std::future<void> using_;
  desktop::ServiceLink link_;
};

}  // namespace stickmap::overlay
