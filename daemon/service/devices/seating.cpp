#include "service/devices/seating.h"

#include <algorithm>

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
  if (old && old->player && rule_for(seat) == nullptr) {
    // A twin with no serial number on another port may not be the same pad, and so pushes nobody out.
    const bool surely_same = !identity.serial.empty() || old->identity.port == identity.port;
    if (surely_same && now - old->left_at < kClaimLasts) evict(*old->player);
    if (!is_taken(*old->player)) seat.player = old->player;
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
  const auto is_pinned = [&](int player) { return std::ranges::count(config_.pads, player + 1, &PadRule::player) > 0; };
  for (auto& [pad, seat] : present_) {
    const PadRule* rule = rule_for(seat);
    if (rule == nullptr) continue;
    seat.player.reset();
    if (rule->player && has_room()) seat.player = *rule->player - 1;
  }
  for (auto& [pad, seat] : present_)
    for (int player = 0; player < kMaxPads && !seat.player && rule_for(seat) == nullptr && has_room(); ++player)
      if (!is_taken(player) && !is_pinned(player)) seat.player = player;
}

}  // namespace stickmap
