#include "service/control/service.h"

#include <fmt/core.h>
#include <systemd/sd-daemon.h>

#include <csignal>

#include "service/control/status.h"
#include "service/log.h"
#include "service/startup_pages.h"

namespace stickmap {

Service::Service(Places places, std::string profile)
    : places_(std::move(places)),
      profile_option_(std::move(profile)),
      server_(loop_, places_.socket,
              {.admit = [this](int socket) { return access_.admit(socket); },
               .on_line = [this](Client client, std::string_view line) { on_line(client, line); },
               .on_close = [this](Client client) { on_close(client); }}),
      rig_(loop_, places_, holders_, [this] { on_rig_change(); }),
      streams_(loop_, server_, rig_),
      access_(loop_, [this](uid_t uid) { on_user_left(uid); }),
      after_save_(loop_, [this] { reload_own_files(std::exchange(saved_files_, {})); }),
      watchdog_(loop_, [this] { pet_watchdog(); }) {
  loop_.on_signals({SIGTERM, SIGINT, SIGQUIT, SIGHUP}, [this, had_terminal = isatty(STDERR_FILENO) != 0](int signal) {
    // A terminal that is closed sends SIGHUP too, and nobody could stop us after that.
    if (signal != SIGHUP || (had_terminal && isatty(STDERR_FILENO) == 0)) return loop_.stop();
    load_config();
    std::set<Path> all;
    for (const Holder& holder : holders_.all()) all.insert(holder.origin);
    reload_own_files(all);
  });
  loop_.on_readable(watcher_.fd(), [this] {
    saved_files_.merge(watcher_.take_changes());
    if (!saved_files_.empty()) after_save_.set(clock_now() + FileWatcher::kSettle);
  });
  load_config();
  // A profile that was asked for on the command line must load. One in a file must not stop the service at boot.
  if (!profile_option_.empty() && holders_.all().empty()) throw Failure(config_problem_);
}

void Service::run() {
  rig_.reconcile();
  rig_.when_settled([] { sd_notify(0, "READY=1"); });
  pet_watchdog();
  release_startup_pages();
  loop_.run();
  sd_notify(0, "STOPPING=1");
}

// Whatever is broken stays as it was.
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
    config_ = parse_service_config(read_file_if_present(file, kMaxProfileBytes).value_or(""), file.string());
  });
  attempt([&] {
    const std::string& wanted = profile_option_.empty() ? config_.default_profile : profile_option_;
    if (wanted.empty())
      return holders_.remove_if([](const Holder& holder) { return holder.kind == HoldKind::by_default; });
    const Path file = !is_profile_path(wanted)  ? find_profile(wanted, {places_.system_profiles(), shipped_profiles()})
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
  holder.load(read_file(file, kMaxProfileBytes));
  return holder;
}

void Service::reload_own_files(const std::set<Path>& saved) {
  for (Holder& holder : holders_.all())
    if (holder.own_file && saved.contains(holder.origin))
      holder.reload([&] { return read_file(holder.origin, kMaxProfileBytes); });
  rig_.reconcile();
}

void Service::on_rig_change() {
  std::set<Path> own_files;
  for (const Holder& holder : holders_.all())
    if (holder.own_file) own_files.insert(holder.origin);
  watcher_.watch(std::move(own_files));
  streams_.follow_rig();
  if (subscribers_.empty()) return;
  Json event{{"event", "status"}};
  event.update(status());
  const std::string line = to_text(event);
  if (std::exchange(last_status_, line) == line) return;
  for (const std::uint64_t client : subscribers_) server_.send_event(client, line);
}

void Service::on_user_left(uid_t uid) {
  log(fmt::format("user {} has left the seat; their profiles end", uid));
  server_.close_user(uid);
  holders_.remove_if([&](const Holder& holder) { return holder.uid == uid && holder.kind != HoldKind::by_default; });
  holders_.lift_suspension_by(uid);
  for (Holder& holder : holders_.all())
    if (holder.overridden_by.contains(uid)) holder.load(holder.text);
  rig_.reconcile();
  rig_.restart_engines();
}

void Service::on_close(Client client) {
  subscribers_.erase(client.id);
  streams_.remove(client.id);
  const std::size_t before = holders_.all().size();
  holders_.remove_if([&](const Holder& holder) { return holder.client == client.id; });
  if (holders_.all().size() != before) rig_.reconcile();
}

// The call returns only if the input thread is alive, so systemd hears of both threads at once.
void Service::pet_watchdog() {
  std::uint64_t microseconds = 0;
  if (sd_watchdog_enabled(0, &microseconds) <= 0) return;
  rig_.input().run([] {});
  sd_notify(0, "WATCHDOG=1");
  watchdog_.set(clock_now() + std::chrono::microseconds(microseconds / 2));
}

Json Service::status() {
  return describe_status(rig_, holders_, config_,
                         config_problem_.empty() ? std::vector<std::string>{} : std::vector{config_problem_});
}

}  // namespace stickmap
