#pragma once

#include <map>
#include <optional>
#include <vector>

#include "config/service_config.h"
#include "core/units.h"

namespace stickmap {

// Which pad is which player: in order of arrival unless pinned, and a pad that returns gets its place back.
class Seating {
 public:
  void arrive(int pad, const PadIdentity& identity, Time now);
  void leave(int pad, Time now);
  // Applies new [[pad]] blocks, also to the pads that are here.
  void configure(const ServiceConfig& config);

  // From 0. Nothing for a pad that is ignored, or for which there is no room.
  std::optional<int> player_of(int pad) const;
  bool is_ignored(int pad) const;

 private:
  struct Seat {
    PadIdentity identity;
    std::optional<int> player;
    Time left_at;
  };

  const PadRule* rule_for(const Seat& seat) const { return config_.rule_for(seat.identity); }
  std::optional<Seat> take_old_seat(const PadIdentity& identity);
  bool is_taken(int player) const;
  void evict(int player);
  void seat_the_rest();

  ServiceConfig config_;
  std::map<int, Seat> present_;
  // The latest last.
  std::vector<Seat> absent_;
};

}  // namespace stickmap
