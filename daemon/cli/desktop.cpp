#include "cli/desktop.h"

#include <systemd/sd-bus.h>
#include <systemd/sd-journal.h>
#include <systemd/sd-login.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cli/terminal.h"
#include "core/units.h"

namespace stickmap::cli {
namespace {

using Bus = std::unique_ptr<sd_bus, sd_bus* (*)(sd_bus*)>;

constexpr const char* kNotifications = "org.freedesktop.Notifications";
constexpr const char* kNotificationsPath = "/org/freedesktop/Notifications";
constexpr const char* kYes = "yes";
constexpr const char* kSessions = "/org/freedesktop/login1/session";
constexpr const char* kSessionLocks = "type='signal',sender='org.freedesktop.login1',member='Lock'";
constexpr const char* kSessionChanges =
    "type='signal',sender='org.freedesktop.login1',member='PropertiesChanged',arg0='org.freedesktop.login1.Session'";
// Each desktop has its own interface for it, with a name that ends in ScreenSaver.
constexpr const char* kScreenSaverChanges = "type='signal',member='ActiveChanged'";

// Null if there is no such bus.
Bus open_bus(int (*open)(sd_bus**)) {
  sd_bus* bus = nullptr;
  if (open(&bus) >= 0) sd_bus_set_method_call_timeout(bus, 2s / 1us);
  return {bus, sd_bus_close_unref};
}

std::string plain_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(printable(line));
  return join(lines, "\n");
}

// A notification's body may be read as markup.
std::string without_markup(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '<') {
      escaped += "&lt;";
    } else if (c == '>') {
      escaped += "&gt;";
    } else if (c == '&') {
      escaped += "&amp;";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

void notify(const std::string& summary, const std::string& body) {
  constexpr int kUsualTimeout = -1;
  const Bus bus = open_bus(sd_bus_open_user);
  if (!bus) return;
  sd_bus_call_method(bus.get(), kNotifications, kNotificationsPath, kNotifications, "Notify", nullptr, nullptr,
                     "susssasa{sv}i", "stickmap", 0U, "input-gaming", summary.c_str(), body.c_str(), 0U, 0U,
                     kUsualTimeout);
}

int note_answer(sd_bus_message* signal, void* yeses, sd_bus_error* /*error*/) {
  std::uint32_t question = 0;
  const char* answer = "";
  if (sd_bus_message_read(signal, "us", &question, &answer) > 0 && std::string_view(answer) == kYes)
    static_cast<std::vector<std::uint32_t>*>(yeses)->push_back(question);
  return 0;
}

// Says whether the bus is still there.
bool take_signals(sd_bus* bus) {
  int result = 1;
  while (result > 0) result = sd_bus_process(bus, nullptr);
  return result == 0;
}

bool is_own_session(sd_bus_message* signal) {
  char* session = nullptr;
  uid_t owner = 0;
  const bool is_own = sd_bus_path_decode(sd_bus_message_get_path(signal), kSessions, &session) > 0 &&
                      sd_session_get_uid(session, &owner) >= 0 && owner == getuid();
  std::free(session);
  return is_own;
}

bool sets_locked_hint(sd_bus_message* change) {
  sd_bus_message_skip(change, "s");
  sd_bus_message_enter_container(change, 'a', "{sv}");
  while (sd_bus_message_enter_container(change, 'e', "sv") > 0) {
    const char* name = "";
    int locked = 0;
    sd_bus_message_read(change, "s", &name);
    if (std::string_view(name) == "LockedHint")
      return sd_bus_message_read(change, "v", "b", &locked) > 0 && locked != 0;
    sd_bus_message_skip(change, "v");
    sd_bus_message_exit_container(change);
  }
  return false;
}

bool tells_of_a_lock(sd_bus_message* signal) {
  const std::string_view member = sd_bus_message_get_member(signal);
  if (member == "Lock") return is_own_session(signal);
  if (member == "PropertiesChanged") return is_own_session(signal) && sets_locked_hint(signal);
  int active = 0;
  return std::string_view(sd_bus_message_get_interface(signal)).ends_with("ScreenSaver") &&
         sd_bus_message_read(signal, "b", &active) > 0 && active != 0;
}

int note_signal(sd_bus_message* signal, void* locked, sd_bus_error* /*error*/) {
  if (tells_of_a_lock(signal)) *static_cast<bool*>(locked) = true;
  return 0;
}

}  // namespace

// A desktop that was started from a console hands that console down to its programs, but not its foreground.
bool has_terminal() {
  return std::ranges::any_of(std::array{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO},
                             [](int fd) { return tcgetpgrp(fd) == getpgrp(); });
}

void tell_player(std::string_view summary, std::string_view details) {
  constexpr std::size_t kLongestBody = 600;
  complain(fmt::format("{}:\n{}", summary, details));
  if (has_terminal()) return;
  sd_journal_send("MESSAGE=%s: %s", printable(summary).c_str(), plain_lines(details).c_str(), "PRIORITY=%d",
                  LOG_WARNING, "SYSLOG_IDENTIFIER=stickmap", nullptr);
  notify(printable(summary), without_markup(plain_lines(details.substr(0, kLongestBody))));
}

Questions::Questions() : bus_(nullptr, sd_bus_close_unref) {}

std::optional<std::uint32_t> Questions::ask(std::string_view summary, std::string_view details, const char* yes) {
  // Long enough to put the pad down and reach for the mouse.
  constexpr int kTimeoutMs = 30'000;
  if (!bus_) {
    bus_ = open_bus(sd_bus_open_user);
    if (!bus_) return std::nullopt;
    sd_bus_match_signal(bus_.get(), nullptr, kNotifications, kNotificationsPath, kNotifications, "ActionInvoked",
                        note_answer, &yeses_);
  }
  sd_bus_message* reply = nullptr;
  std::uint32_t question = 0;
  const bool is_shown =
      sd_bus_call_method(bus_.get(), kNotifications, kNotificationsPath, kNotifications, "Notify", nullptr, &reply,
                         "susssasa{sv}i", "stickmap", 0U, "input-gaming", printable(summary).c_str(),
                         without_markup(plain_lines(details)).c_str(), 2U, kYes, yes, 0U, kTimeoutMs) >= 0 &&
      sd_bus_message_read(reply, "u", &question) > 0;
  sd_bus_message_unref(reply);
  return is_shown ? std::optional(question) : std::nullopt;
}

int Questions::fd() const { return bus_ ? sd_bus_get_fd(bus_.get()) : -1; }

std::vector<std::uint32_t> Questions::take_yeses() {
  if (bus_ && !take_signals(bus_.get())) bus_.reset();
  return std::exchange(yeses_, {});
}

LockListener::LockListener() {
  const auto listen = [&](Bus bus, std::initializer_list<const char*> matches) {
    const auto add = [&](const char* match) {
      return sd_bus_add_match(bus.get(), nullptr, match, note_signal, &locked_) >= 0;
    };
    if (bus && std::ranges::all_of(matches, add)) buses_.push_back(std::move(bus));
  };
  listen(open_bus(sd_bus_open_system), {kSessionLocks, kSessionChanges});
  listen(open_bus(sd_bus_open_user), {kScreenSaverChanges});
}

std::vector<int> LockListener::fds() const {
  std::vector<int> fds;
  fds.reserve(buses_.size());
  for (const Bus& bus : buses_) fds.push_back(sd_bus_get_fd(bus.get()));
  return fds;
}

bool LockListener::take_lock() {
  std::erase_if(buses_, [](const Bus& bus) { return !take_signals(bus.get()); });
  return std::exchange(locked_, false);
}

}  // namespace stickmap::cli
