#include "service/control/service.h"

#include <fmt/core.h>
#include <systemd/sd-daemon.h>

#include <csignal>

#include "service/control/status.h"
#include "service/log.h"
#include "service/startup_pages.h"
#include "system/profile_text.h"

namespace stickmap {

Service::Service(Options options)
    : places_(std::move(options.places)),
      profile_option_(std::move(options.profile)),
      store_(options.supervised),
      server_(loop_, places_.socket,
              {.admit = [this](int socket) { return access_.admit(socket); },
               .on_line = [this](Client client, std::string_view line) { on_line(client, line); },
               .on_close = [this](Client client) { on_close(client); }}),
      rig_(loop_, places_, store_, holders_, [this] { on_rig_change(); }),
      streams_(loop_, server_, rig_),
      screens_(loop_, server_, rig_),
      access_(loop_, [this] { follow_seat(); }),
      after_save_(loop_, [this] { reload_own_files(std::exchange(saved_files_, {})); }),
      battery_alarm_(loop_, [this] {
        read_batteries();
        on_rig_change();
      }) {
  loop_.on_signals({SIGTERM, SIGINT, SIGQUIT, SIGHUP}, [this, had_terminal = isatty(STDERR_FILENO) != 0](int signal) {
    // A terminal that is closed sends SIGHUP too, and nobody could stop us after that.
    if (signal != SIGHUP || (had_terminal && isatty(STDERR_FILENO) == 0)) return loop_.stop();
    load_config();
    reload_own_files(own_files());
  });
  loop_.on_readable(watcher_.fd(), [this] {
    saved_files_.merge(watcher_.take_changes());
    if (!saved_files_.empty()) after_save_.set(clock_now() + FileWatcher::kSettle);
  });
  restore_state();
  load_config();
  // A profile that was asked for on the command line must load. One in a file must not stop the service at boot.
  if (!profile_option_.empty() && holders_.all().empty()) throw Failure(config_problem_);
}

void Service::run() {
  follow_seat();
  // They may have changed since the last service read them, as in an upgrade.
  reload_own_files(own_files());
  rig_.when_settled([] { sd_notify(0, "READY=1"); });
  if (store_.is_enabled()) watchdog_.emplace(loop_, [this] { rig_.input().run([] {}); });
  release_startup_pages();
  loop_.run();
  sd_notify(0, "STOPPING=1");
}

// A file that cannot be read at all leaves things as they were.
void Service::load_config() {
  std::vector<std::string> problems;
  const auto attempt = [&](auto step) {
    try {
      step();
    } catch (const Failure& failure) {
      problems.emplace_back(failure.what());
    }
  };
  attempt([&] {
    const Path file = places_.config / "stickmap.toml";
    const SalvagedConfig read =
        salvage_service_config(read_file_if_present(file, kMaxProfileBytes).value_or(""), file.string());
    config_ = read.config;
    if (!read.problems.empty()) throw Failure(read.problems + "\nThe rest of the file is in effect.");
  });
  attempt([&] {
    const std::string& wanted = profile_option_.empty() ? config_.default_profile : profile_option_;
    if (wanted.empty()) {
      holders_.remove_if([](const Holder& holder) { return holder.kind == HoldKind::by_default; });
      return;
    }
    const Path file = !is_profile_path(wanted)  ? find_profile(wanted, profile_folders())
                      : profile_option_.empty() ? places_.config / wanted
                                                : Path(wanted);
    Holder holder = load_own_file(file);
    holder.kind = HoldKind::by_default;
    const auto is_same = [&](const Holder& old) { return old.kind == holder.kind && old.origin == holder.origin; };
    if (std::ranges::none_of(holders_.all(), is_same)) holders_.add(std::move(holder));
  });
  config_problem_ = join(problems, "\n");
  if (!problems.empty() && (profile_option_.empty() || !holders_.all().empty())) log(config_problem_);
  rig_.configure(config_);
}

Holder Service::load_own_file(const Path& file) const {
  Holder holder{.uid = getuid(),
                .name = printable(file.stem().string()),
                .origin = std::filesystem::absolute(file).lexically_normal(),
                .own_file = true};
  holder.load(read_profile_text(file, profile_folders()));
  return holder;
}

void Service::reload_own_files(const std::set<Path>& saved) {
  const auto is_saved = [&](const Path& path) { return saved.contains(path); };
  for (Holder& holder : holders_.all())
    if (holder.own_file && std::ranges::any_of(paths_of(holder), is_saved))
      holder.reload([&] { return read_profile_text(holder.origin, profile_folders()); });
  rig_.reconcile();
}

std::set<Path> Service::own_files() {
  std::set<Path> files;
  for (const Holder& holder : holders_.all())
    if (holder.own_file) files.merge(paths_of(holder));
  return files;
}

std::set<Path> Service::paths_of(const Holder& holder) const {
  return paths_to_watch({holder.origin, names_of_parents(holder.text), !holder.broken_save.empty()}, profile_folders());
}

// An overlay in a session that is not on the screen shows nobody anything.
void Service::follow_overlays() {
  screens_.choose_overlays([this](uid_t user) { return !is_in_background(user); });
  rig_.players().set_overlay(screens_.has_overlay());
  rig_.reconcile();
}

void Service::read_batteries() {
  for (const auto& pad : rig_.roster().pads()) pad->battery().refresh();
}

void Service::on_rig_change() {
  save_state();
  watcher_.watch(own_files());
  streams_.follow_rig();
  screens_.refresh();
  for (const auto& pad : rig_.roster().pads())
    if (screens_.has_overlay() && pad->is_grabbed()) battery_alarm_.set(pad->battery().refresh_due());
  if (subscribers_.empty()) return;
  Json event{{"event", "status"}};
  event.update(status());
  const std::string line = to_text(event);
  if (line == last_status_) return;
  last_status_ = line;
  for (const auto& [client, uid] : subscribers_)
    if (!holders_.away().contains(uid) || !holders_.is_held_by(client)) server_.send_event(client, line);
}

void Service::on_close(Client client) {
  subscribers_.erase(client.id);
  streams_.remove(client.id);
  if (screens_.remove_overlay(client)) follow_overlays();
  drop_connection(client);
  if (holders_.remove_if([&](const Holder& holder) { return holder.client == client.id; })) on_hold_ended();
}

void Service::on_hold_ended() {
  for (const auto& [user, group] : holders_.away())
    if (group.holders.empty()) rig_.players().drop_pads_of(user);
  rig_.reconcile();
}

Json Service::status() {
  return describe_status(rig_, holders_, config_,
                         config_problem_.empty() ? std::vector<std::string>{} : std::vector{config_problem_});
}

}  // namespace stickmap
