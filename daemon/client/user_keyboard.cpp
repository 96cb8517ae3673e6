#include "client/user_keyboard.h"

#include <fmt/core.h>

#include "client/environment.h"
#include "client/x11.h"
#include "client/x11_keyboard.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {
namespace {

// Through Xwayland, this is right on Wayland desktops too.
std::string layout_of_display() {
  const x11::Display display = x11::connect(x11::Address::own());
  if (!display) return {};
  const XkbPointer<xkb_state> state = x11::keyboard_of(display.get());
  if (!state) return {};
  const xkb_layout_index_t active = xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE);
  const char* title = xkb_keymap_layout_get_name(xkb_state_get_keymap(state.get()), active);
  return title != nullptr ? layout_with_title(title) : "";
}

// Each is a list, of which the first counts.
std::string first_layout(std::string_view layouts, std::string_view variants) {
  const std::string_view layout = trim(split(layouts, ',').front());
  const std::string_view variant = trim(split(variants, ',').front());
  if (layout.empty() || variant.empty()) return std::string(layout);
  return fmt::format("{}({})", layout, variant);
}

std::string layout_of_console() {
  std::string settings = read_file_if_present("/etc/default/keyboard", kMaxProfileBytes).value_or("");
  std::erase(settings, '"');
  const auto value_of = [&](std::string_view start) {
    for (const std::string_view line : split(settings, '\n'))
      if (line.starts_with(start)) return line.substr(start.size());
    return std::string_view();
  };
  return first_layout(value_of("XKBLAYOUT="), value_of("XKBVARIANT="));
}

}  // namespace

std::string user_keyboard() {
  std::string layout = layout_of_display();
  if (layout.empty()) layout = first_layout(environment("XKB_DEFAULT_LAYOUT"), environment("XKB_DEFAULT_VARIANT"));
  if (layout.empty()) layout = layout_of_console();
  try {
    return layout == "us" || !KeyboardLayout(layout).is_named() ? "" : layout;
  } catch (const Failure&) {
    // It is one of the user's own making, which the service could not read.
    return {};
  }
}

std::string with_user_keyboard(const ProfileFile& file) {
  const std::string& text = file.text.own.text;
  const std::string layout = user_keyboard();
  if (layout.empty() || !file.parse().keyboard.empty()) return text;
  const std::string_view line_end = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  ProfileText changed = file.text;
  changed.own.text = fmt::format("keyboard = {}{}{}", in_quotes(layout), line_end, without_bom(text));
  try {
    parse_profile(changed);
  } catch (const ConfigError&) {
    return text;
  }
  return changed.own.text;
}

}  // namespace stickmap
