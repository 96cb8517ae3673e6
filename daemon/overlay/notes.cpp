#include "overlay/notes.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace stickmap::overlay {
namespace {

using Notes = std::vector<Note>;
using Pads = std::vector<PadStatus>;

std::string player_of(const PadStatus& pad) { return fmt::format("Player {}", pad.player.value_or(0)); }
std::string shared_profile(const Status& status) { return status.profile ? status.profile->name : ""; }

// Those that have a player.
Pads pads_in_play(const Status& status) {
  Pads pads = status.pads;
  std::erase_if(pads, [](const PadStatus& pad) { return !pad.player; });
  return pads;
}

// Removes the pad's earlier self from `earlier` and returns it. A pad whose driver is bound again gets a new node, and
// twins on one adapter differ in nothing but their nodes.
std::optional<PadStatus> take_earlier(Pads& earlier, const PadStatus& pad, const Pads& now) {
  const auto has_node_of = [](const PadStatus& one) {
    return [&one](const PadStatus& other) { return other.node == one.node && other.id == one.id; };
  };
  const auto has_moved_here = [&](const PadStatus& old) {
    return old.id == pad.id && old.serial == pad.serial && old.port == pad.port &&
           std::ranges::none_of(now, has_node_of(old));
  };
  auto found = std::ranges::find_if(earlier, has_node_of(pad));
  if (found == earlier.end()) found = std::ranges::find_if(earlier, has_moved_here);
  if (found == earlier.end()) return std::nullopt;
  PadStatus taken = *found;
  earlier.erase(found);
  return taken;
}

enum class Charge : std::uint8_t { enough, low, critical };

Charge charge_of(const std::optional<BatteryStatus>& battery) {
  constexpr int kLowPercent = 15;
  constexpr int kCriticalPercent = 5;
  if (!battery || battery->charging) return Charge::enough;
  const int percent = battery->percent.value_or(100);
  if (percent <= kCriticalPercent || battery->level == "critical") return Charge::critical;
  if (percent <= kLowPercent || battery->level == "low") return Charge::low;
  return Charge::enough;
}

void note_battery(const std::optional<BatteryStatus>& before, const PadStatus& pad, Notes& notes) {
  if (charge_of(pad.battery) <= charge_of(before)) return;
  std::string title = charge_of(pad.battery) == Charge::critical ? "Battery almost empty" : "Battery low";
  if (pad.battery->percent) title += fmt::format(": {}%", *pad.battery->percent);
  notes.push_back({"battery " + player_of(pad), title, player_of(pad) + ", " + pad.name, Note::Mood::bad});
}

void note_pause(const PadStatus& before, const PadStatus& pad, const Status& status, Notes& notes) {
  const std::string player = player_of(pad);
  if (before.state != "paused" && pad.state == "paused") {
    notes.push_back(
        {"pause " + player, player + " paused", fmt::format("Hold {} to resume", status.config.pause_chord)});
  } else if (before.state == "paused" && pad.state == "grabbed") {
    notes.push_back({"pause " + player, player + " resumed", pad.profile.value_or(""), Note::Mood::good});
  }
}

// The status's own `profile` is the first player's, and speaks for all who share it.
void note_own_profile(const PadStatus& before, const PadStatus& pad, const Status& status, bool shared_changed,
                      Notes& notes) {
  if (!pad.profile || pad.profile == before.profile) return;
  if (pad.profile == shared_profile(status) && (shared_changed || pad.player == 1)) return;
  notes.push_back({"profile " + player_of(pad), *pad.profile, "Profile of " + lower(player_of(pad))});
}

// Returns whether it has changed.
bool note_shared_profile(const Status& before, const Status& after, Notes& notes) {
  const std::string profile = shared_profile(after);
  if (profile == shared_profile(before)) return false;
  if (!profile.empty()) {
    notes.push_back({"profile", profile, "Profile in use"});
  } else if (after.off) {
    notes.push_back({"profile", "Remapping is off"});
  } else {
    notes.push_back({"profile", "No profile in use"});
  }
  return true;
}

void note_saves(const Status& before, const Status& after, Notes& notes) {
  for (const HolderStatus& holder : after.holders) {
    const std::string& name = holder.name;
    const auto earlier = std::ranges::find_if(
        before.holders, [&](const HolderStatus& old) { return old.name == name && old.origin == holder.origin; });
    if (earlier == before.holders.end() || holder.error == earlier->error) continue;
    if (holder.error) {
      notes.push_back({"save " + name, "Could not reload " + name, short_error(*holder.error), Note::Mood::bad});
    } else {
      notes.push_back({"save " + name, "Reloaded " + name, "", Note::Mood::good});
    }
  }
}

}  // namespace

std::vector<Note> notes_between(const Status& before, const Status& after) {
  Notes notes;
  const bool shared_changed = note_shared_profile(before, after, notes);
  note_saves(before, after, notes);

  Pads earlier = pads_in_play(before);
  const Pads now = pads_in_play(after);
  for (const PadStatus& pad : now) {
    const std::optional<PadStatus> old = take_earlier(earlier, pad, now);
    if (old) {
      note_own_profile(*old, pad, after, shared_changed, notes);
      note_pause(*old, pad, after, notes);
    } else {
      notes.push_back({"pad " + player_of(pad), player_of(pad) + " connected", pad.name, Note::Mood::good});
    }
    note_battery(old ? old->battery : std::nullopt, pad, notes);
  }
  // First, so that a pad that takes the place of another has the last word.
  for (const PadStatus& pad : earlier)
    notes.insert(notes.begin(), {"pad " + player_of(pad), player_of(pad) + " disconnected", pad.name});
  return notes;
}

std::string short_error(std::string_view error) {
  std::string_view line = error.substr(0, error.find('\n'));
  const std::size_t place_end = line.find(": error: ");
  if (place_end == std::string_view::npos) return std::string(line);
  const std::size_t slash = line.rfind('/', place_end);
  if (slash != std::string_view::npos) line.remove_prefix(slash + 1);
  return std::string(line);
}

}  // namespace stickmap::overlay
