#include "overlay/notes.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace stickmap::overlay {
namespace {

using Notes = std::vector<Note>;

std::string text_at(const Json& object, const char* name) {
  if (!object.is_object() || !object.contains(name) || !object[name].is_string()) return {};
  return object[name].get<std::string>();
}

std::string player_of(const Json& pad) { return fmt::format("Player {}", pad.at("player").get<int>()); }

// Those that have a player.
std::vector<Json> pads_in_play(const Json& status) {
  std::vector<Json> pads;
  for (const Json& pad : status.at("pads"))
    if (!pad.at("player").is_null()) pads.push_back(pad);
  return pads;
}

// Removes the pad's earlier self from `earlier` and returns it, or null. A pad whose driver is bound again gets a new
// node, and twins on one adapter differ in nothing but their nodes.
Json take_earlier(std::vector<Json>& earlier, const Json& pad, const std::vector<Json>& now) {
  const auto has_node_of = [](const Json& one) {
    return [&one](const Json& other) { return other.at("node") == one.at("node") && other.at("id") == one.at("id"); };
  };
  const auto has_moved_here = [&](const Json& old) {
    return old.at("id") == pad.at("id") && old.at("serial") == pad.at("serial") && old.at("port") == pad.at("port") &&
           std::ranges::none_of(now, has_node_of(old));
  };
  auto found = std::ranges::find_if(earlier, has_node_of(pad));
  if (found == earlier.end()) found = std::ranges::find_if(earlier, has_moved_here);
  if (found == earlier.end()) return {};
  Json taken = *found;
  earlier.erase(found);
  return taken;
}

enum class Charge : std::uint8_t { enough, low, critical };

Charge charge_of(const Json& pad) {
  constexpr int kLowPercent = 15;
  constexpr int kCriticalPercent = 5;
  if (pad.is_null() || pad.at("battery").is_null()) return Charge::enough;
  const Json& battery = pad.at("battery");
  if (battery.at("charging") == true) return Charge::enough;
  const int percent = battery.at("percent").is_null() ? 100 : battery.at("percent").get<int>();
  if (percent <= kCriticalPercent || battery.at("level") == "critical") return Charge::critical;
  if (percent <= kLowPercent || battery.at("level") == "low") return Charge::low;
  return Charge::enough;
}

void note_battery(const Json& before, const Json& pad, Notes& notes) {
  if (charge_of(pad) <= charge_of(before)) return;
  const Json& percent = pad.at("battery").at("percent");
  std::string title = charge_of(pad) == Charge::critical ? "Battery almost empty" : "Battery low";
  if (!percent.is_null()) title += fmt::format(": {}%", percent.get<int>());
  notes.push_back({"battery " + player_of(pad), title, player_of(pad) + ", " + text_at(pad, "name"), Note::Mood::bad});
}

void note_pause(const Json& before, const Json& pad, const Json& status, Notes& notes) {
  const std::string player = player_of(pad);
  if (before.at("state") != "paused" && pad.at("state") == "paused") {
    const std::string chord = text_at(status.at("config"), "pause_chord");
    notes.push_back({"pause " + player, player + " paused", fmt::format("Hold {} to resume", chord)});
  } else if (before.at("state") == "paused" && pad.at("state") == "grabbed") {
    notes.push_back({"pause " + player, player + " resumed", text_at(pad, "profile"), Note::Mood::good});
  }
}

// The status's own `profile` is the first player's, and speaks for all who share it.
void note_own_profile(const Json& before, const Json& pad, const Json& status, bool shared_changed, Notes& notes) {
  const std::string profile = text_at(pad, "profile");
  if (profile.empty() || profile == text_at(before, "profile")) return;
  if (profile == text_at(status.at("profile"), "name") && (shared_changed || pad.at("player") == 1)) return;
  notes.push_back({"profile " + player_of(pad), profile, "Profile of " + lower(player_of(pad))});
}

// Returns whether it has changed.
bool note_shared_profile(const Json& before, const Json& after, Notes& notes) {
  const std::string profile = text_at(after.at("profile"), "name");
  if (profile == text_at(before.at("profile"), "name")) return false;
  if (!profile.empty()) {
    notes.push_back({"profile", profile, "Profile in use"});
  } else if (after.at("off") == true) {
    notes.push_back({"profile", "Remapping is off"});
  } else {
    notes.push_back({"profile", "No profile in use"});
  }
  return true;
}

void note_saves(const Json& before, const Json& after, Notes& notes) {
  for (const Json& holder : after.at("holders")) {
    const std::string name = text_at(holder, "name");
    const auto earlier = std::ranges::find_if(before.at("holders"), [&](const Json& old) {
      return old.at("name") == name && old.at("origin") == holder.at("origin");
    });
    if (earlier == before.at("holders").end()) continue;
    const std::string error = text_at(holder, "error");
    if (error == text_at(*earlier, "error")) continue;
    if (error.empty()) {
      notes.push_back({"save " + name, "Reloaded " + name, "", Note::Mood::good});
    } else {
      notes.push_back({"save " + name, "Could not reload " + name, short_error(error), Note::Mood::bad});
    }
  }
}

}  // namespace

std::vector<Note> notes_between(const Json& before, const Json& after) {
  Notes notes;
  const bool shared_changed = note_shared_profile(before, after, notes);
  note_saves(before, after, notes);

  std::vector<Json> earlier = pads_in_play(before);
  const std::vector<Json> now = pads_in_play(after);
  for (const Json& pad : now) {
    const Json old = take_earlier(earlier, pad, now);
    if (old.is_null()) {
      notes.push_back({"pad " + player_of(pad), player_of(pad) + " connected", text_at(pad, "name"), Note::Mood::good});
    } else {
      note_own_profile(old, pad, after, shared_changed, notes);
      note_pause(old, pad, after, notes);
    }
    note_battery(old, pad, notes);
  }
  // First, so that a pad that takes the place of another has the last word.
  for (const Json& pad : earlier)
    notes.insert(notes.begin(), {"pad " + player_of(pad), player_of(pad) + " disconnected", text_at(pad, "name")});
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
