#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "config/json.h"
#include "core/screen_keyboard.h"

// What the service tells the overlay to show for a player. docs/socket.md has the details.
namespace stickmap {

struct NoView {
  bool operator==(const NoView&) const = default;
};

struct MenuView {
  // 2 to 16 labels, clockwise from the top.
  std::vector<std::string> entries;
  std::optional<int> choice;

  bool operator==(const MenuView&) const = default;
};

struct KeyboardView {
  KeyboardCursor cursor;
  bool shift = false;
  bool altgr = false;

  bool operator==(const KeyboardView&) const = default;
};

struct ControlHelp {
  // As in a profile: "south", "left_stick", "select+north".
  std::string control;
  std::string does;

  bool operator==(const ControlHelp&) const = default;
};

struct HelpView {
  std::string title;
  std::vector<ControlHelp> controls;

  bool operator==(const HelpView&) const = default;
};

// Only the overlay knows the user's profiles, so the service just counts steps.
struct ProfilesView {
  // Steps down since the list opened, less those up.
  int moved = 0;
  bool picked = false;

  bool operator==(const ProfilesView&) const = default;
};

using ScreenView = std::variant<NoView, MenuView, KeyboardView, HelpView, ProfilesView>;

struct ScreenEvent {
  // From 0. On the socket it counts from 1.
  int player = 0;
  ScreenView view;

  bool operator==(const ScreenEvent&) const = default;
};

Json screen_event_json(const ScreenEvent& event);
// Throws Failure where a member is missing or out of range. A view that this version lacks is NoView.
ScreenEvent parse_screen_event(const Json& json);

}  // namespace stickmap
