#include "protocol/screen_event.h"

#include <fmt/core.h>

#include <limits>

#include "core/failure.h"
#include "core/limits.h"

namespace stickmap {
namespace {

Json members_of(const NoView& /*view*/) { return {{"view", "none"}}; }

Json members_of(const MenuView& menu) {
  return {{"view", "menu"}, {"entries", menu.entries}, {"choice", menu.choice ? Json(*menu.choice) : Json()}};
}

Json members_of(const KeyboardView& keyboard) {
  return {{"view", "keyboard"},
          {"row", keyboard.cursor.row},
          {"column", keyboard.cursor.column},
          {"shift", keyboard.shift},
          {"altgr", keyboard.altgr}};
}

Json members_of(const HelpView& help) {
  Json controls = Json::array();
  for (const auto& [control, does] : help.controls) controls.push_back({{"control", control}, {"does", does}});
  return {{"view", "help"}, {"title", help.title}, {"controls", controls}};
}

Json members_of(const ProfilesView& list) {
  return {{"view", "profiles"}, {"moved", list.moved}, {"picked", list.picked}};
}

int whole_member(const Json& json, const char* name, int least, int most) {
  const Json& value = json.at(name);
  if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most)
    throw Failure(fmt::format("\"{}\" must be a whole number from {} to {}", name, least, most));
  return value.get<int>();
}

MenuView parse_menu_view(const Json& json) {
  constexpr int kFewestEntries = 2;
  constexpr int kMostEntries = 16;
  MenuView menu{.entries = json.at("entries").get<std::vector<std::string>>()};
  const int count = static_cast<int>(menu.entries.size());
  if (count < kFewestEntries || count > kMostEntries)
    throw Failure(fmt::format("a menu has {} to {} entries", kFewestEntries, kMostEntries));
  if (!json.at("choice").is_null()) menu.choice = whole_member(json, "choice", 0, count - 1);
  return menu;
}

KeyboardView parse_keyboard_view(const Json& json) {
  return {.cursor = {.row = whole_member(json, "row", 0, kKeyboardRows - 1),
                     .column = whole_member(json, "column", 0, kKeyboardColumns - 1)},
          .shift = json.at("shift").get<bool>(),
          .altgr = json.at("altgr").get<bool>()};
}

HelpView parse_help_view(const Json& json) {
  HelpView help{.title = json.at("title").get<std::string>()};
  for (const Json& line : json.at("controls"))
    help.controls.push_back({line.at("control").get<std::string>(), line.at("does").get<std::string>()});
  return help;
}

ProfilesView parse_profiles_view(const Json& json) {
  using Limits = std::numeric_limits<int>;
  return {.moved = whole_member(json, "moved", Limits::min(), Limits::max()), .picked = json.at("picked").get<bool>()};
}

ScreenView parse_screen_view(const Json& json) {
  const std::string view = json.at("view").get<std::string>();
  if (view == "menu") return parse_menu_view(json);
  if (view == "keyboard") return parse_keyboard_view(json);
  if (view == "help") return parse_help_view(json);
  if (view == "profiles") return parse_profiles_view(json);
  return NoView{};
}

}  // namespace

Json screen_event_json(const ScreenEvent& event) {
  Json json{{"event", "screen"}, {"player", event.player + 1}};
  json.update(std::visit([](const auto& view) { return members_of(view); }, event.view));
  return json;
}

ScreenEvent parse_screen_event(const Json& json) {
  try {
    return {.player = whole_member(json, "player", 1, kMaxPads) - 1, .view = parse_screen_view(json)};
  } catch (const Json::exception& error) {
    throw Failure(fmt::format("a screen event is malformed: {}", error.what()));
  }
}

}  // namespace stickmap
