#pragma once

#include <array>

#include "service/control/holders.h"
#include "service/devices/pad_roster.h"
#include "service/devices/virtual_outputs.h"

namespace stickmap {

// Gives each player the engine and the virtual devices that their holder's profile calls for.
class Players {
 public:
  Players(InputThread& input, FdStore& store) : input_(input), outputs_(input, store) {}

  void reconcile(Holders& holders, const PadRoster& roster);
  // Lets go of all that is held.
  void stop_engines();
  // Drops every latch, macro and held key.
  void restart_engines();
  void stop_rumble();
  bool have_just_clicked();
  // This user's profiles do nothing for now, but keep their pads, real and virtual.
  void set_absent_user(std::optional<uid_t> user) { absent_user_ = user; }
  void set_pads_aside(uid_t user);
  void bring_pads_back(uid_t user);
  void drop_pads_of(uid_t user) { outputs_.drop_pads_of(user); }
  // What the last service left.
  void take_over(const VirtualOutputs::KeptPad& pad);
  void begin_paused(std::uint32_t players) { begin_paused_ = players; }
  void set_reserved_pads(int count) { reserved_pads_ = count; }
  void set_overlay(bool is_there) { has_overlay_ = is_there; }
  // To be called when the input thread has rung.
  void take_news() { paused_ = input_.take_paused_players(); }

  const VirtualOutputs& outputs() const { return outputs_; }
  OpenerCount& openers() { return outputs_.openers(); }
  // Whether the player would have a virtual wheel, had a game not been given another pad already.
  bool wheel_came_late(int player) const { return choices_[index_of(player)].wheel_came_late; }
  // Null while the player has no profile, or it rests. Only its constant parts may be read.
  const Engine* engine(int player) const { return slots_[index_of(player)].engine; }
  const std::string& name_at_work(int player) const { return slots_[index_of(player)].name; }
  bool has_overlay() const { return has_overlay_; }
  bool has_profile(int player) const { return slots_[index_of(player)].holder != 0; }
  bool any_has_a_profile() const;
  // Bit N is player N.
  std::uint32_t paused_players() const { return paused_; }
  bool is_paused(int player) const { return (paused_ >> player & 1) != 0; }
  // Why a profile could not be given its devices. Empty if it could.
  const std::string& problem() const { return problem_; }

 private:
  struct Slot {
    std::uint64_t holder = 0;
    // Whose profile the engine runs. It is another holder, or none, while that one stands aside.
    std::uint64_t at_work = 0;
    std::string name;
    std::shared_ptr<const Profile> profile;
    Engine::Scope scope = Engine::Scope::everything;
    const Engine* engine = nullptr;
  };
  // As Holders::in_play gives them.
  using InPlay = std::vector<Holder*>;

  // What is remembered of choosing a player's virtual pad.
  struct Choice {
    std::uint64_t holder = 0;
    bool wheel_came_late = false;
  };

  void reconcile_player(int player, const InPlay& holders, const PadRoster& roster, bool is_mid_game);
  std::optional<PadDesign> choose_pad(int player, const Holder* holder, const PadRoster& roster, bool is_mid_game);
  static Slot slot_for(const InPlay& holders);
  void run_profile(int player, const InPlay& holders);
  void tell_surroundings(int player, const InPlay& holders);

  InputThread& input_;
  VirtualOutputs outputs_;
  std::array<Slot, kMaxPads> slots_;
  std::array<Choice, kMaxPads> choices_;
  std::array<Surroundings, kMaxPads> surroundings_;
  bool has_overlay_ = false;
  bool had_a_game_ = false;
  // The virtual pads are the last service's, or have waited for their user, so games may have them open.
  bool pads_are_inherited_ = false;
  int reserved_pads_ = 0;
  std::optional<uid_t> absent_user_;
  std::uint32_t paused_ = 0;
  std::uint32_t begin_paused_ = 0;
  std::string problem_;
};

}  // namespace stickmap
