#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/outputs.h"

// JoyShockMapper's buttons, and what stands right of the = in a binding. Names are taken in lower case.
namespace stickmap::jsm {

bool is_input(std::string_view name);
// Nothing for an input that is no button in stickmap. A full pull gives its trigger.
std::optional<Button> button_for(std::string_view input);
inline bool is_full_pull(std::string_view input) { return input == "zlf" || input == "zrf"; }

// One key of a binding, with its two marks.
struct Key {
  enum class Event { press, release, tap, hold, turbo };
  enum class Manner { plain, toggle, instant, let_go };
  enum class Kind { output, nothing, gyro, command, other };

  Event event = Event::press;
  Manner manner = Manner::plain;
  Kind kind = Kind::other;
  Output output{};
  // A command as it was written, without its quotes.
  std::string name;
};

// Throws Failure where JoyShockMapper would refuse the line too.
std::vector<Key> parse_mapping(std::string_view text);

}  // namespace stickmap::jsm
