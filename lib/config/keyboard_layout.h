#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/keystroke.h"

namespace stickmap {

template <typename Object>
using XkbPointer = std::unique_ptr<Object, void (*)(Object*)>;

// Which keys type which characters under one xkb layout. It reads the system's xkb data, but only once it is asked.
// A character is UTF-8 text.
class KeyboardLayout {
 public:
  // US, for a profile that names none.
  KeyboardLayout() = default;
  // Such as "fr" or "de(nodeadkeys)", or empty for none. Throws Failure if there is no such layout.
  explicit KeyboardLayout(std::string name);

  bool is_named() const { return !name_.empty(); }
  std::string name() const { return is_named() ? name_ : "us"; }

  // One keystroke, or two with a dead key. None if the layout lacks the character.
  std::vector<Keystroke> keystrokes_for(std::string_view character) const;
  // What a name of one character stands for. A letter or a digit is its key alone, as games expect.
  std::optional<Keystroke> key_named(std::string_view character) const;
  // The name of one character that stands for just this key. Empty if there is none.
  std::string name_of_key(Output output) const;

 private:
  // What one keystroke gives.
  struct Symbol {
    Keystroke keystroke;
    std::uint32_t keysym = 0;
    // Empty for a dead key.
    std::string character;
  };

  const std::vector<Symbol>& symbols() const;
  const Symbol* symbol_for(std::string_view character) const;
  void compose_dead_keys() const;

  std::string name_;
  // The easiest keystrokes first.
  mutable std::vector<Symbol> symbols_;
  mutable std::optional<std::map<std::string, std::vector<Keystroke>, std::less<>>> composed_;
};

// "de(nodeadkeys)" for "German (no dead keys)", which is all that a keymap in use says of itself. Empty if unknown.
std::string layout_with_title(std::string_view title);

}  // namespace stickmap
