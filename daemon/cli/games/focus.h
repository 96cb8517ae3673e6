#pragma once

#include "cli/games/game.h"
#include "client/connection.h"
#include "protocol/request.h"

namespace stickmap::cli {

// Follows a game's window on an X11 display, Xwayland's included, and tells the service of it.
//
// A game counts as out of focus only if it has had the focus, still has a window, and something else surely has the
// keyboard. In any doubt it counts as focused, since a wrong guess would leave it without input.
class Focus {
 public:
  // A sandbox may name a display that only it can reach, so ours is tried next.
  explicit Focus(const x11::Address& games_display);

  // Negative with no display.
  int fd() const;
  // A window that X11 does not know can take the focus without any event, so `report` is then due now and again.
  bool is_in_doubt() const { return is_in_doubt_; }
  static constexpr int kDoubtMs = 1000;

  // Looks again, and sends what has changed.
  void report(const Game& game, Connection& service);
  // For a service that has yet to be told.
  void forget_report() { reported_ = {}; }

 private:
  // The most urgent comes last.
  enum class News : std::uint8_t { none, some, focus_left };

  GameWindow look(const Game& game);
  bool belongs_to(const Game& game, xcb_window_t window) const;
  std::optional<Viewport> viewport_of(xcb_window_t window) const;
  void listen_to(xcb_window_t window, std::uint32_t events) const;
  News news_in(const xcb_generic_event_t& event) const;
  News take_events();

  x11::Display display_;
  xcb_atom_t active_window_ = XCB_ATOM_NONE;
  xcb_atom_t client_list_ = XCB_ATOM_NONE;
  bool has_had_it_ = false;
  bool is_in_doubt_ = false;
  bool has_looked_ = false;
  GameWindow seen_;
  GameWindow reported_;
};

}  // namespace stickmap::cli
