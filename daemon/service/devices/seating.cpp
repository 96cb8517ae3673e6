#include "service/devices/seating.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/failure.h"
#include "core/limits.h"

namespace stickmap {
namespace {

// A pad that slept takes its place back from a stand-in. One that is plugged in the next day does not.
constexpr Duration kClaimLasts = 10min;
constexpr std::size_t kMostRemembered = 64;

}  // namespace

void Seating::arrive(int pad, const PadIdentity& identity, Time now) {
  Seat seat{identity};
  const auto old = take_old_seat(identity);
  if (old && rule_for(seat) == nullptr && keeps_its_place(*old)) {
    // A twin with no serial number on another port may not be the same pad, and so pushes nobody out.
    const bool surely_same = !identity.serial.empty() || old->identity.port == identity.port;
    if (surely_same && now - old->left_at < kClaimLasts) evict(*old->player);
    if (!is_taken(*old->player)) seat = {identity, old->player, old->chosen && old->expected_back};
  }
  present_[pad] = seat;
  seat_the_rest();
}

void Seating::leave(int pad, Time now) {
  auto left = present_.extract(pad);
  if (left.empty()) return;
  left.mapped().left_at = now;
  if (absent_.size() == kMostRemembered) absent_.erase(absent_.begin());
  absent_.push_back(left.mapped());
  seat_the_rest();
}

void Seating::configure(const ServiceConfig& config) {
  for (auto& [pad, seat] : present_)
    if (rule_for(seat) != nullptr) seat.player.reset();
  config_ = config;
  for (const PadRule& rule : config_.pads)
    if (rule.player) evict(*rule.player - 1);
  seat_the_rest();
}

void Seating::set_mid_game(bool mid_game) {
  const bool game_has_ended = mid_game_ && !mid_game;
  mid_game_ = mid_game;
  if (game_has_ended) close_ranks();
}

void Seating::begin_game() {
  std::erase_if(absent_, [](const Seat& seat) { return !seat.expected_back; });
  close_ranks();
}

void Seating::close_ranks() {
  if (std::ranges::any_of(absent_, &Seat::expected_back)) return;
  for (int player = 1; player < kMaxPads; ++player) {
    for (auto& [pad, seat] : present_) {
      if (seat.player != player || seat.chosen || rule_for(seat) != nullptr) continue;
      seat.player = std::min(player, first_free_place().value_or(player));
    }
  }
}

void Seating::swap(int player, int other) {
  for (const int place : {player, other})
    if (is_pinned(place))
      throw Failure(fmt::format("player {} is pinned by a [[pad]] block in stickmap.toml; change it there", place + 1));
  if (!is_taken(player) && !is_taken(other))
    throw Failure(
        fmt::format("neither player {} nor player {} has a pad; `stickmap status` lists them", player + 1, other + 1));
  const bool into_an_empty_place = !is_taken(player) || !is_taken(other);
  const auto exchange = [&](Seat& seat) {
    if (seat.player != player && seat.player != other) return;
    seat.player = seat.player == player ? other : player;
    seat.chosen = into_an_empty_place;
  };
  for (auto& [pad, seat] : present_) exchange(seat);
  // Or a pad that is asleep would undo it on waking.
  for (Seat& seat : absent_) exchange(seat);
}

std::vector<Seating::Seat> Seating::seats() const {
  std::vector<Seat> seats = absent_;
  for (const auto& [pad, seat] : present_) {
    seats.push_back(seat);
    seats.back().expected_back = true;
  }
  return seats;
}

void Seating::stop_expecting() {
  for (Seat& seat : absent_) seat.expected_back = false;
}

std::optional<int> Seating::player_of(int pad) const { return present_.at(pad).player; }

bool Seating::is_ignored(int pad) const {
  const PadRule* rule = rule_for(present_.at(pad));
  return rule != nullptr && rule->ignore;
}

std::optional<Seating::Seat> Seating::take_old_seat(const PadIdentity& identity) {
  for (const bool same_port : {true, false}) {
    const auto found = std::ranges::find_if(absent_, [&](const Seat& seat) {
      return seat.identity.id == identity.id && seat.identity.serial == identity.serial &&
             (!same_port || seat.identity.port == identity.port);
    });
    if (found == absent_.end()) continue;
    Seat seat = *found;
    absent_.erase(found);
    return seat;
  }
  return std::nullopt;
}

bool Seating::keeps_its_place(const Seat& old) const {
  const bool is_alone =
      std::ranges::none_of(present_, [](const auto& entry) { return entry.second.player.has_value(); });
  return old.player && !is_pinned(*old.player) && (old.expected_back || mid_game_ || !is_alone);
}

bool Seating::is_pinned(int player) const { return std::ranges::count(config_.pads, player + 1, &PadRule::player) > 0; }

std::optional<int> Seating::first_free_place() const {
  for (int player = 0; player < kMaxPads; ++player)
    if (!is_taken(player) && !is_pinned(player)) return player;
  return std::nullopt;
}

bool Seating::is_taken(int player) const {
  return std::ranges::any_of(present_, [&](const auto& entry) { return entry.second.player == player; });
}

void Seating::evict(int player) {
  for (auto& [pad, seat] : present_)
    if (seat.player == player && rule_for(seat) == nullptr) seat.player.reset();
}

void Seating::seat_the_rest() {
  const auto has_room = [&] {
    return std::ranges::count_if(present_, [](const auto& entry) { return entry.second.player.has_value(); }) <
           kMaxPads;
  };
  for (auto& [pad, seat] : present_) {
    const PadRule* rule = rule_for(seat);
    if (rule == nullptr) continue;
    seat.player.reset();
    if (rule->player && has_room()) seat.player = *rule->player - 1;
  }
  for (auto& [pad, seat] : present_)
    if (!seat.player && rule_for(seat) == nullptr && has_room()) seat.player = first_free_place();
}

}  // namespace stickmap
