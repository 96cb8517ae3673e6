#pragma once

#include <string>
#include <vector>

#include "profile/profile.h"

// What a profile's controls do, in words: for `show`, the printed sheet and the screen.
namespace stickmap {

struct Explanation {
  // As in a profile: "south", "select+north", "right_stick.x".
  std::string control;
  // Such as "tap: r; hold: e".
  std::string does;
  // The same by its labels, such as "tap: Reload; hold: Use". Empty if it has none.
  std::string label;

  const std::string& at_a_glance() const { return label.empty() ? does : label; }
};

struct ExplainedSection {
  // Counted from 0. Nothing for every player.
  std::optional<int> player;
  // Empty outside any layer.
  std::string layer;
  std::vector<Explanation> lines;

  // Such as "Player 2, layer menu". Empty for the top of the profile.
  std::string title() const;
};

// At most that many characters, of which the last is an ellipsis if there were more.
std::string cut_to(std::string_view text, std::size_t most);

// The top of the profile, its layers, and then what each player has of their own.
std::vector<ExplainedSection> explain(const Profile& profile);
// What is in effect for a player while these layers are on, the newest first.
std::vector<Explanation> explain_in_effect(const Profile& profile, int player, const std::vector<std::string>& layers);
// The same for bindings that are put together already. The motors come last, with a line for each source.
std::vector<Explanation> explain_bindings(const Profile& profile, const Bindings& bindings);
// The label of each entry of a menu, or else what it does.
std::vector<std::string> explain_entries(const Profile& profile, const std::vector<Action>& entries);

}  // namespace stickmap
