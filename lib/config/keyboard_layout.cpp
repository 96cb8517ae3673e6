#include "config/keyboard_layout.h"

#include <fmt/core.h>
#include <xkbcommon/xkbcommon-compose.h>
#include <xkbcommon/xkbcommon.h>

#include <algorithm>
#include <fstream>

#include "core/failure.h"
#include "core/text.h"

namespace stickmap {
namespace {

// xkb counts keys as X11 does.
constexpr xkb_keycode_t kKeycodeOffset = 8;

// Only the system's data, so that the command line and the service find the same.
XkbPointer<xkb_context> system_context() {
  constexpr auto kFlags = XKB_CONTEXT_NO_DEFAULT_INCLUDES | XKB_CONTEXT_NO_ENVIRONMENT_NAMES;
  XkbPointer<xkb_context> context(xkb_context_new(static_cast<xkb_context_flags>(kFlags)), xkb_context_unref);
  if (!context || xkb_context_include_path_append(context.get(), STICKMAP_XKB_BASE) == 0)
    throw Failure("there are no keyboard layouts in " STICKMAP_XKB_BASE "; install xkb-data (xkeyboard-config)");
  xkb_context_set_log_fn(context.get(), [](xkb_context*, xkb_log_level, const char*, va_list) {});
  return context;
}

// The name becomes part of a file's path.
bool is_plain(std::string_view name) {
  constexpr std::size_t kLongest = 64;
  return !name.empty() && name.size() <= kLongest && std::ranges::all_of(name, [](unsigned char c) {
    return c < 0x80 && (std::isalnum(c) != 0 || c == '_' || c == '-');
  });
}

XkbPointer<xkb_keymap> compile_keymap(const std::string& name) {
  const auto bracket = name.ends_with(')') ? name.find('(') : std::string::npos;
  const bool has_variant = bracket != std::string::npos;
  const std::string layout = lower(trim(name.substr(0, bracket)));
  const std::string variant(has_variant ? trim(name.substr(bracket + 1, name.size() - bracket - 2)) : "");
  XkbPointer<xkb_keymap> keymap(nullptr, xkb_keymap_unref);
  if (is_plain(layout) && (!has_variant || is_plain(variant))) {
    const xkb_rule_names names{"evdev", "pc105", layout.c_str(), variant.c_str(), ""};
    keymap.reset(xkb_keymap_new_from_names(system_context().get(), &names, XKB_KEYMAP_COMPILE_NO_FLAGS));
  }
  if (!keymap) throw Failure(fmt::format("there is no keyboard layout {}", in_quotes(name)));
  return keymap;
}

// The keypad is left out, since games tell it apart. The keys that only some keyboards have come before AltGr.
std::vector<Keystroke> keystrokes_by_ease() {
  std::vector<std::uint8_t> usual;
  for (std::uint8_t code = KEY_1; code <= KEY_SPACE; ++code)
    if (code != KEY_KPASTERISK && code != KEY_BACKSPACE && !kModifierKeys.has(key(code))) usual.push_back(code);
  const std::vector<std::uint8_t> rare{KEY_102ND, KEY_RO, KEY_YEN};
  std::vector<Keystroke> all;
  for (const bool altgr : {false, true})
    for (const auto& codes : {usual, rare})
      for (const bool shift : {false, true})
        for (const std::uint8_t code : codes) all.push_back({code, shift, altgr});
  return all;
}

bool is_digit(std::string_view character) { return character.size() == 1 && std::isdigit(character[0] & 0x7f) != 0; }

}  // namespace

KeyboardLayout::KeyboardLayout(std::string name) : name_(std::move(name)) {
  if (is_named()) symbols();
}

const std::vector<KeyboardLayout::Symbol>& KeyboardLayout::symbols() const {
  if (!symbols_.empty()) return symbols_;
  const XkbPointer<xkb_keymap> keymap = compile_keymap(name());
  for (const Keystroke keystroke : keystrokes_by_ease()) {
    const XkbPointer<xkb_state> state(xkb_state_new(keymap.get()), xkb_state_unref);
    if (keystroke.shift) xkb_state_update_key(state.get(), KEY_LEFTSHIFT + kKeycodeOffset, XKB_KEY_DOWN);
    if (keystroke.altgr) xkb_state_update_key(state.get(), KEY_RIGHTALT + kKeycodeOffset, XKB_KEY_DOWN);
    const xkb_keycode_t keycode = keystroke.code + kKeycodeOffset;
    std::array<char, 16> character{};
    xkb_state_key_get_utf8(state.get(), keycode, character.data(), character.size());
    if (keystroke.code == KEY_ENTER) character = {'\n'};
    symbols_.push_back({keystroke, xkb_state_key_get_one_sym(state.get(), keycode), character.data()});
  }
  return symbols_;
}

void KeyboardLayout::compose_dead_keys() const {
  const XkbPointer<xkb_compose_table> table(
      xkb_compose_table_new_from_locale(system_context().get(), "en_US.UTF-8", XKB_COMPOSE_COMPILE_NO_FLAGS),
      xkb_compose_table_unref);
  if (!table) throw Failure("the table of dead keys is missing; install libx11-data (libX11)");
  const XkbPointer<xkb_compose_state> state(xkb_compose_state_new(table.get(), XKB_COMPOSE_STATE_NO_FLAGS),
                                            xkb_compose_state_unref);
  composed_.emplace();
  for (const Symbol& dead : symbols()) {
    if (!dead.character.empty()) continue;
    for (const Symbol& second : symbols()) {
      xkb_compose_state_reset(state.get());
      xkb_compose_state_feed(state.get(), dead.keysym);
      xkb_compose_state_feed(state.get(), second.keysym);
      std::array<char, 16> character{};
      if (xkb_compose_state_get_utf8(state.get(), character.data(), character.size()) > 0)
        composed_->try_emplace(character.data(), std::vector{dead.keystroke, second.keystroke});
    }
  }
}

const KeyboardLayout::Symbol* KeyboardLayout::symbol_for(std::string_view character) const {
  const auto found = std::ranges::find(symbols(), character, &Symbol::character);
  return found != symbols_.end() ? &*found : nullptr;
}

std::vector<Keystroke> KeyboardLayout::keystrokes_for(std::string_view character) const {
  if (const Symbol* symbol = symbol_for(character)) return {symbol->keystroke};
  if (!composed_) compose_dead_keys();
  const auto found = composed_->find(character);
  return found != composed_->end() ? found->second : std::vector<Keystroke>{};
}

std::optional<Keystroke> KeyboardLayout::key_named(std::string_view character) const {
  const Symbol* symbol = symbol_for(character);
  if (symbol == nullptr) return std::nullopt;
  Keystroke keystroke = symbol->keystroke;
  const bool is_capital = xkb_keysym_to_lower(symbol->keysym) != symbol->keysym;
  if (is_capital || is_digit(character)) keystroke.shift = false;
  return keystroke;
}

std::string KeyboardLayout::name_of_key(Output output) const {
  std::string name;
  for (const auto& [keystroke, keysym, character] : symbols()) {
    // A plus joins names, and a blank is trimmed from them.
    if (key(keystroke.code) != output || character == "+" || trim(character).empty()) continue;
    if (key_named(character) == Keystroke{keystroke.code} && (name.empty() || is_digit(character))) name = character;
  }
  return name;
}

// The list has lines such as "fr  French" under "! layout", and "nodeadkeys  de: German (...)" under "! variant".
std::string layout_with_title(std::string_view title) {
  std::ifstream list(STICKMAP_XKB_BASE "/rules/evdev.lst");
  std::string section;
  for (std::string line; std::getline(list, line);) {
    if (line.starts_with('!')) section = line;
    const std::string_view entry = trim(line);
    const std::string_view name = entry.substr(0, entry.find(' '));
    const std::string_view rest = trim(entry.substr(name.size()));
    if (section == "! layout" && rest == title) return std::string(name);
    const auto colon = rest.find(": ");
    if (section == "! variant" && colon != std::string_view::npos && rest.substr(colon + 2) == title)
      return fmt::format("{}({})", rest.substr(0, colon), name);
  }
  return {};
}

}  // namespace stickmap
