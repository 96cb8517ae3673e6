#include "service/control/screens.h"

#include <fmt/core.h>

#include "config/explain.h"
#include "core/text.h"
#include "service/input/taps.h"

namespace stickmap {
namespace {

// No screen has room for more, and a profile can have thousands of chords.
constexpr std::size_t kMostHelpLines = 200;

ScreenView menu_view(const Engine& engine, const ScreenState::Menu& menu) {
  const std::vector<Action>* entries = engine.entries_of(menu);
  if (entries == nullptr) return NoView{};
  return MenuView{explain_entries(*engine.profile(), *entries), menu.choice};
}

HelpView help_view(const Engine& engine, const std::string& name, int player, const LayerStack& stack) {
  const std::vector<std::string> layers = engine.layer_names(stack);
  HelpView help{.title = layers.empty() ? name : fmt::format("{}: {}", name, join(layers, ", "))};
  for (const Explanation& line : explain_in_effect(*engine.profile(), player, layers))
    if (help.controls.size() < kMostHelpLines) help.controls.push_back({line.control, line.at_a_glance()});
  return help;
}

bool is_a_pick(const ScreenView& view) {
  const auto* list = std::get_if<ProfilesView>(&view);
  return list != nullptr && list->picked;
}

}  // namespace

Screens::Screens(EventLoop& loop, ControlServer& server, Rig& rig) : server_(server), rig_(rig) {
  loop.on_readable(rig.input().taps().screen_doorbell.fd(), [this] {
    rig_.input().taps().screen_doorbell.answer();
    refresh();
  });
}

void Screens::choose_overlays(const std::function<bool(uid_t)>& is_seen) {
  for (auto& [client, overlay] : overlays_) {
    if (std::exchange(overlay.is_seen, is_seen(overlay.user))) continue;
    // A profile that was picked before it came is not for it to start.
    for (int player = 0; player < kMaxPads; ++player)
      if (const ScreenView view = view_of(player); is_a_pick(view)) overlay.told[index_of(player)] = view;
  }
}

bool Screens::has_overlay() const {
  return std::ranges::any_of(overlays_, [](const auto& entry) { return entry.second.is_seen; });
}

void Screens::refresh() {
  for (int player = 0; player < kMaxPads && !overlays_.empty(); ++player) {
    const ScreenView view = view_of(player);
    for (auto& [client, overlay] : overlays_) {
      const ScreenView shown = overlay.is_seen ? view : NoView{};
      if (shown == overlay.told[index_of(player)]) continue;
      overlay.told[index_of(player)] = shown;
      server_.send_event(client, to_text(screen_event_json({player, shown})));
    }
  }
}

ScreenView Screens::view_of(int player) const {
  const Engine* engine = rig_.players().engine(player);
  if (engine == nullptr) return NoView{};
  const auto& view = rig_.input().taps().screens[index_of(player)].newest().view;
  if (const auto* menu = std::get_if<ScreenState::Menu>(&view)) return menu_view(*engine, *menu);
  if (const auto* keys = std::get_if<ScreenState::Keyboard>(&view))
    return KeyboardView{keys->cursor, keys->shift, keys->altgr};
  if (const auto* help = std::get_if<ScreenState::Help>(&view))
    return help_view(*engine, rig_.players().name_at_work(player), player, help->layers);
  if (const auto* list = std::get_if<ScreenState::Profiles>(&view)) return ProfilesView{list->moved, list->picked};
  return NoView{};
}

}  // namespace stickmap
