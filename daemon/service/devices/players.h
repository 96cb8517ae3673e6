#pragma once

#include <array>

#include "service/control/holders.h"
#include "service/devices/pad_roster.h"
#include "service/devices/virtual_outputs.h"

namespace stickmap {

// Gives each player the engine and the virtual devices that their holder's profile calls for.
class Players {
 public:
  explicit Players(InputThread& input) : input_(input) {}

  void reconcile(Holders& holders, const PadRoster& roster);
  // Lets go of all that is held.
  void stop_engines();
  void set_reserved_pads(int count) { reserved_pads_ = count; }
  // To be called when the input thread has rung.
  void take_news() { paused_ = input_.take_paused_players(); }

  const VirtualOutputs& outputs() const { return outputs_; }
  // Null while the player has no profile. Only its constant parts may be read.
  const Engine* engine(int player) const { return slots_[index_of(player)].engine; }
  bool any_has_a_profile() const;
  bool is_paused(int player) const { return (paused_ >> player & 1) != 0; }
  // Why a profile could not be given its devices. Empty if it could.
  const std::string& problem() const { return problem_; }

 private:
  struct Slot {
    std::shared_ptr<const Profile> profile;
    std::uint64_t holder = 0;
    const Engine* engine = nullptr;
  };

  void reconcile_player(int player, const Holder* holder);
  void run_profile(int player, const Holder* holder);

  InputThread& input_;
  VirtualOutputs outputs_{input_};
  std::array<Slot, kMaxPads> slots_;
  int reserved_pads_ = 0;
  std::uint32_t paused_ = 0;
  std::string problem_;
};

}  // namespace stickmap
