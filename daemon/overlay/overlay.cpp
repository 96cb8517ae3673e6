#include "overlay/overlay.h"

#include <fmt/core.h>

#include <QCoreApplication>
#include <cmath>

#include "client/profile_files.h"
#include "overlay/cards/cards.h"
#include "overlay/display.h"

namespace stickmap::overlay {
namespace {

// Views that are open together share the monitor in a grid.
QRect share_of(const QRect& monitor, int index, int count) {
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  const int rows = (count + columns - 1) / columns;
  const QSize cell(monitor.width() / columns, monitor.height() / rows);
  return {monitor.topLeft() + QPoint(index % columns * cell.width(), index / columns * cell.height()), cell};
}

void report_bad_event(const std::exception& error) {
  fmt::print(stderr, "stickmap-overlay: skipped an event: {}\n", printable(error.what()));
}

}  // namespace

Overlay::Overlay(Places places)
    : places_(std::move(places)),
      link_(places_.socket, {{"command", "overlay"}},
            {.on_connect = [this](const Json& status) { status_ = parse_status(status); },
             .on_events = [this](const std::deque<Json>& events) { take_events(events); },
             .on_loss = [this] { close_views(); },
             .on_refusal =
                 [](const std::string& why) { fmt::print(stderr, "stickmap-overlay: {}\n", printable(why)); }}) {}

void Overlay::take_events(const std::deque<Json>& events) {
  bool views_changed = false;
  for (const Json& event : events) {
    try {
      if (event.at("event") == "status") {
        take_status(event);
      } else if (event.at("event") == "screen") {
        take_view(parse_screen_event(event));
        views_changed = true;
      }
    } catch (const Failure& failure) {
      report_bad_event(failure);
    } catch (const Json::exception& error) {
      report_bad_event(error);
    }
  }
  if (views_changed) present_views();
}

void Overlay::take_status(const Json& status) {
  const Status before = std::exchange(status_, parse_status(status));
  notes_.post(notes_between(before, status_));
}

void Overlay::take_view(const ScreenEvent& event) {
  Player& player = players_[event.player];
  const auto* list = std::get_if<ProfilesView>(&event.view);
  if (list == nullptr) {
    player.profiles.reset();
    player.view = event.view;
    return;
  }
  if (!player.profiles) player.profiles.emplace(profile_folders(places_), profile_of(event.player));
  player.view = event.view;
  if (!list->picked) return;
  if (const auto choice = player.profiles->choice(list->moved)) use_profile(player.profiles->name(*choice));
  player.profiles.reset();
  player.view = NoView{};
}

void Overlay::close_views() {
  for (auto& [number, player] : players_) take_view({number, NoView{}});
  present_views();
}

void Overlay::present_views() {
  std::vector<int> showing;
  for (auto& [number, player] : players_) {
    if (std::holds_alternative<NoView>(player.view)) {
      player.pane.hide();
    } else {
      showing.push_back(number);
    }
  }
  if (showing.empty()) return;
  const QRect monitor = active_monitor();
  const int count = static_cast<int>(showing.size());
  int index = 0;
  for (const int number : showing) {
    Player& player = players_[number];
    Card card = card_of(player);
    if (number > 0 || count > 1) card = with_player_tag(std::move(card), number);
    player.pane.present(std::move(card), monitor, share_of(monitor, index++, count));
  }
}

Card Overlay::card_of(const Player& player) {
  if (const auto* keyboard = std::get_if<KeyboardView>(&player.view))
    return keyboard_card(*keyboard, read_key_caps(display(), keyboard->shift, keyboard->altgr));
  if (const auto* help = std::get_if<HelpView>(&player.view)) return help_card(*help);
  if (player.profiles) return profiles_card(*player.profiles, std::get<ProfilesView>(player.view).moved);
  return menu_card(std::get<MenuView>(player.view));
}

std::string Overlay::profile_of(int player) const {
  for (const PadStatus& pad : status_.pads)
    if (pad.player == player + 1 && pad.profile) return *pad.profile;
  return {};
}

void Overlay::use_profile(const std::string& name) {
  using_ = std::async(std::launch::async, [this, name, earlier = std::move(using_)]() mutable {
    // The last pick must be the one that stays.
    if (earlier.valid()) earlier.get();
    try {
      Json request{{"command", "use"}};
      request.update(profile_for_service(name, places_));
      Connection(places_.socket).ask(request);
    } catch (const Failure& failure) {
      const Note note{"profile", "Could not use " + name, short_error(failure.what()), Note::Mood::bad};
      QMetaObject::invokeMethod(qApp, [this, note] { notes_.post({note}); });
    }
  });
}

}  // namespace stickmap::overlay
