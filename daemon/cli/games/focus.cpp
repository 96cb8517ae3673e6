#include "cli/games/focus.h"

#include <algorithm>

namespace stickmap::cli {
namespace {

// A game's window is far larger, and a splash screen or a hidden helper is no place to aim at.
constexpr int kSmallestSide = 64;
constexpr std::uint32_t kWindowChanges = XCB_EVENT_MASK_FOCUS_CHANGE | XCB_EVENT_MASK_STRUCTURE_NOTIFY;

Json window_request(const GameWindow& window) {
  Json request{{"command", "window"}, {"focused", window.focused}};
  if (!window.viewport) return request;
  const auto& [area, aspect] = *window.viewport;
  request["area"] = {area.left, area.top, area.width, area.height};
  request["aspect"] = std::clamp(aspect.width / aspect.height, 0.01, 100.0);
  return request;
}

}  // namespace

Focus::Focus(const x11::Address& games_display) : display_(x11::connect(games_display)) {
  if (!display_ && !games_display.display.empty()) display_ = x11::connect(x11::Address::own());
  if (!display_) return;
  active_window_ = x11::atom(display_.get(), "_NET_ACTIVE_WINDOW");
  client_list_ = x11::atom(display_.get(), "_NET_CLIENT_LIST");
  listen_to(x11::root_window(display_.get()), XCB_EVENT_MASK_PROPERTY_CHANGE | XCB_EVENT_MASK_STRUCTURE_NOTIFY);
}

int Focus::fd() const { return display_ ? xcb_get_file_descriptor(display_.get()) : -1; }

void Focus::report(const Game& game, Connection& service) {
  const auto send = [&](const GameWindow& window) {
    if (window != reported_) service.ask(window_request(window));
    reported_ = window;
  };
  News news = take_events();
  if (news == News::none && (is_in_doubt_ || !has_looked_)) news = News::some;
  has_looked_ = true;
  // Events that come with the replies wait in xcb's queue, where poll cannot see them.
  for (; news != News::none; news = take_events()) {
    // Keys go astray for as long as it takes to find out more, so they stop first.
    if (news == News::focus_left) send({.focused = false, .viewport = seen_.viewport});
    seen_ = display_ ? look(game) : GameWindow{};
    send(seen_);
  }
  send(seen_);
}

GameWindow Focus::look(const Game& game) {
  xcb_connection_t* display = display_.get();
  is_in_doubt_ = false;
  const std::vector<xcb_window_t> active = x11::windows_in(display, active_window_);
  const bool is_active = !active.empty() && belongs_to(game, active.front());
  if (is_active) listen_to(active.front(), kWindowChanges);

  // Keys go to this window. The window manager names the active one only a moment later.
  const auto input = x11::reply_to(display, xcb_get_input_focus(display), xcb_get_input_focus_reply);
  const bool is_a_window =
      input && input->focus > XCB_INPUT_FOCUS_POINTER_ROOT && input->focus != x11::root_window(display);
  if (is_a_window ? belongs_to(game, input->focus) : is_active) {
    has_had_it_ = true;
    if (is_a_window && !is_active) listen_to(input->focus, kWindowChanges);
    return {.viewport = is_active ? viewport_of(active.front()) : seen_.viewport};
  }

  const auto is_the_games = [&](xcb_window_t window) { return belongs_to(game, window); };
  if (!has_had_it_ || (!is_active && std::ranges::none_of(x11::windows_in(display, client_list_), is_the_games)))
    return {};
  is_in_doubt_ = active.empty();
  if (is_in_doubt_ && game.may_have_a_wayland_window(x11::owners_of(display, XCB_WINDOW_NONE))) return {};
  return {.focused = false, .viewport = seen_.viewport};
}

// Ids are reused at once, so the answer is never kept.
bool Focus::belongs_to(const Game& game, xcb_window_t window) const {
  return std::ranges::any_of(x11::owners_of(display_.get(), window), [&](pid_t pid) { return game.has(pid); });
}

std::optional<Viewport> Focus::viewport_of(xcb_window_t window) const {
  const auto box = x11::box_of(display_.get(), window);
  const auto desktop = x11::box_of(display_.get(), x11::root_window(display_.get()));
  if (!box || !desktop || std::min(box->width, box->height) < kSmallestSide) return std::nullopt;
  const auto share = [](int pixels, int of) { return static_cast<double>(pixels) / of; };
  return Viewport{{share(box->left, desktop->width), share(box->top, desktop->height),
                   share(box->width, desktop->width), share(box->height, desktop->height)},
                  {share(box->width, box->height), 1}};
}

void Focus::listen_to(xcb_window_t window, std::uint32_t events) const {
  xcb_change_window_attributes(display_.get(), window, XCB_CW_EVENT_MASK, &events);
  xcb_flush(display_.get());
}

Focus::News Focus::news_in(const xcb_generic_event_t& event) const {
  constexpr int kError = 0;
  if (event.response_type == XCB_PROPERTY_NOTIFY) {
    const xcb_atom_t property = reinterpret_cast<const xcb_property_notify_event_t&>(event).atom;
    return property == active_window_ || property == client_list_ ? News::some : News::none;
  }
  if (event.response_type == XCB_FOCUS_OUT) {
    const auto& change = reinterpret_cast<const xcb_focus_out_event_t&>(event);
    const bool is_a_grab = change.mode == XCB_NOTIFY_MODE_GRAB || change.mode == XCB_NOTIFY_MODE_UNGRAB;
    const bool goes_sideways =
        change.detail == XCB_NOTIFY_DETAIL_NONLINEAR || change.detail == XCB_NOTIFY_DETAIL_NONLINEAR_VIRTUAL;
    if (goes_sideways && !is_a_grab) return News::focus_left;
  }
  return event.response_type == kError ? News::none : News::some;
}

Focus::News Focus::take_events() {
  News news = News::none;
  if (!display_) return news;
  while (xcb_generic_event_t* event = xcb_poll_for_event(display_.get())) {
    news = std::max(news, news_in(*event));
    std::free(event);
  }
  if (xcb_connection_has_error(display_.get()) == 0) return news;
  display_.reset();
  is_in_doubt_ = false;
  return News::some;
}

}  // namespace stickmap::cli
