#pragma once

#include <functional>
#include <map>
#include <set>

#include "service/control/holders.h"
#include "service/devices/hiding.h"
#include "service/devices/pad_roster.h"
#include "service/devices/virtual_outputs.h"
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
  Rig(EventLoop& loop, const Places& places, Holders& holders, std::function<void()> on_change);
  ~Rig();

  void configure(const ServiceConfig& config);
  void set_demands(Demands demands);
  void reconcile();
  // Keeps the player's pads open for a rumble that needs no profile.
  void keep_open(int player, Time until);
  // Drops every latch, macro and held key.
  void restart_engines();
  // Calls back once the new devices are usable and the real pads are grabbed and hidden, or after a time limit.
  void when_settled(std::function<void()> callback);

  bool is_settled() const { return awaited_.empty() && std::ranges::none_of(roster_.pads(), &Pad::awaits_grab); }
  InputThread& input() { return input_; }
  const PadRoster& roster() const { return roster_; }
  const VirtualOutputs& outputs() const { return outputs_; }
  // Null while the player has no profile. Only its constant parts may be read.
  const Engine* engine(int player) const { return players_[index_of(player)].engine; }
  bool paused(int player) const { return (paused_ >> player & 1) != 0; }
  // Why a profile could not be given its devices. Empty if it could.
  const std::string& output_problem() const { return output_problem_; }
  const std::string& hiding_problem() const { return hiding_.problem(); }

 private:
  struct Player {
    std::shared_ptr<const Profile> profile;
    std::uint64_t holder = 0;
    const Engine* engine = nullptr;
    Time open_until;
  };

  void on_udev_events();
  void reconcile_player(int player);
  void run_profile(int player, const Holder* holder);
  Pad::Wish wish_for(const Pad& pad, Time now) const;
  void await_udev(const std::vector<Path>& nodes, bool replayed);
  void settle(Time now);

  Holders& holders_;
  std::function<void()> on_change_;
  Udev udev_;
  InputThread input_;
  VirtualOutputs outputs_{input_};
  Hiding hiding_;
  PadRoster roster_;
  Alarm alarm_;

  std::array<Player, kMaxPads> players_;
  Demands demands_;
  int reserved_pads_ = 0;
  std::uint32_t paused_ = 0;
  std::string output_problem_;
  // Nodes that udev has yet to finish with, and whether it is a replayed event that is awaited.
  std::map<Path, bool> awaited_;
  std::vector<std::pair<Time, std::function<void()>>> waiters_;
};

}  // namespace stickmap
