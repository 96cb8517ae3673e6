#pragma once

#include <map>
#include <optional>
#include <vector>

#include "config/service_config.h"
#include "core/units.h"

namespace stickmap {

// Which pad is which player: in order of arrival unless pinned. During a game nobody moves up, and a pad that returns
// gets its place back. Between games the pads close ranks, so a lone pad is player 1.
class Seating {
 public:
  struct Seat {
    PadIdentity identity;
    // From 0.
    std::optional<int> player;
    // Someone swapped it into an empty place, where it stays.
    bool chosen = false;
    // The service itself is making it leave, so its place is kept whatever else happens.
    bool expected_back = false;
    Time left_at;
  };

  void arrive(int pad, const PadIdentity& identity, Time now);
  void leave(int pad, Time now);
  // Applies new [[pad]] blocks, also to the pads that are here.
  void configure(const ServiceConfig& config);

  // For a `run` or `watch`, which alone show when a game is going on.
  void set_mid_game(bool mid_game);
  // Nobody's place from an earlier game is kept.
  void begin_game();
  void close_ranks();
  // Throws Failure if either place is pinned, or neither has a pad.
  void swap(int player, int other);

  void expect_back(int pad) { present_.at(pad).expected_back = true; }
  void stop_expecting();
  // For the next service: every place that is taken or kept. Those that are taken are expected back.
  std::vector<Seat> seats() const;
  void remember(std::vector<Seat> seats) { absent_ = std::move(seats); }

  // From 0. Nothing for a pad that is ignored, or for which there is no room.
  std::optional<int> player_of(int pad) const;
  bool is_ignored(int pad) const;

 private:
  const PadRule* rule_for(const Seat& seat) const { return config_.rule_for(seat.identity); }
  std::optional<Seat> take_old_seat(const PadIdentity& identity);
  bool keeps_its_place(const Seat& old) const;
  bool is_taken(int player) const;
  bool is_pinned(int player) const;
  std::optional<int> first_free_place() const;
  void evict(int player);
  void seat_the_rest();

  ServiceConfig config_;
  bool mid_game_ = false;
  std::map<int, Seat> present_;
  // The latest last.
  std::vector<Seat> absent_;
};

}  // namespace stickmap
