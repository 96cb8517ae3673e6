#pragma once

#include <functional>
#include <set>

#include "service/devices/deck_mode.h"
#include "service/devices/hiding.h"
#include "service/devices/players.h"
#include "service/devices/rebinder.h"
#include "service/devices/settling.h"
#include "service/event_loop.h"

namespace stickmap {

// What clients need of the pads besides profiles.
struct Demands {
  std::uint32_t monitored_players = 0;
  // By pad key. A pad that a client has to itself is grabbed, and presses nothing.
  std::set<int> recorded;
  std::set<int> exclusive;
};

// All the devices. Whatever changes (a profile, a plug, a pause), `reconcile` works out what should exist, be
// grabbed and be hidden, and makes it so. There is no other path, so no case can be forgotten.
class Rig {
 public:
  // `on_change` is called after each reconcile.
  Rig(EventLoop& loop, const Places& places, FdStore& store, Holders& holders, std::function<void()> on_change);
  ~Rig();

  // Undoes all that a service which has ended left behind. False if that is not this process's to do.
  static bool give_everything_back();

  void configure(const ServiceConfig& config);
  void set_demands(Demands demands);
  void reconcile();
  // The same, but the engines change first: until they have, keys go to the wrong window.
  void follow_focus();
  // Keeps the player's pads open for a rumble that needs no profile.
  void keep_open(int player, Time until);
  void stop_rumble();
  // Calls back once the new devices are usable and the real pads are grabbed and hidden, or after a time limit.
  void when_settled(std::function<void()> callback);

  InputThread& input() { return input_; }
  const PadRoster& roster() const { return roster_; }
  Seating& seating() { return roster_.seating(); }
  Players& players() { return players_; }
  const Players& players() const { return players_; }
  bool should_be_hidden(const Pad& pad) const;
  // Each with its fix.
  std::vector<std::string> problems() const;

 private:
  Pad::Wish wish_for(const Pad& pad, Time now) const;
  void reconcile_seating(Time now);
  void describe_new_wheels(Time now);
  void reconcile_pads(Time now);
  void reconcile_hiding(const std::vector<Path>& markers, Time now);
  void end_other_handles(const Pad& pad);
  bool is_settled(Time now) const;
  void settle();

  // A service that is restarted must not show the real pads in between.
  bool outlives_the_process_;
  Holders& holders_;
  std::function<void()> on_change_;
  Udev udev_;
  InputThread input_;
  Hiding hiding_{udev_, outlives_the_process_};
  PadRoster roster_;
  Players players_;
  Rebinder rebinder_;
  DeckMode deck_mode_;
  Settling settling_;
  Alarm alarm_;

  Demands demands_;
  std::array<Time, kMaxPads> open_until_{};
  bool is_rebinding_ = false;
};

}  // namespace stickmap
