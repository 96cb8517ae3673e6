#include <fmt/core.h>

#include "config/calibration_file.h"
#include "config/describe.h"
#include "devices/sdl_mapping.h"
#include "service/control/service.h"
#include "service/control/status.h"
#include "service/log.h"

// What the service does for each request.
namespace stickmap {
namespace {

ProfileText text_in(const Request& request) {
  if (!request.text) throw Failure(request.problem);
  return {{request.origin, *request.text}, request.parents};
}

}  // namespace

void Service::on_line(Client client, std::string_view line) {
  try {
    const Request request = parse_request(line);
    refuse_if_away(client, request);
    switch (request.command) {
      case Command::subscribe:
        return subscribe(client);
      case Command::overlay:
        screens_.add_overlay(client);
        follow_overlays();
        return subscribe(client);
      case Command::window:
        return move_window(client, request);
      case Command::status:
        read_batteries();
        return reply(client, status());
      case Command::use:
        return use(client, request);
      case Command::release:
        return release(client);
      case Command::off:
        holders_.switch_off(client.uid);
        rig_.stop_rumble();
        rig_.reconcile();
        return reply(client, {}, true);
      case Command::let_go:
        rig_.players().restart_engines();
        break;
      case Command::swap:
        return reply(client, swap(request), true);
      case Command::reload:
        return reply(client, reload(client, request));
      case Command::get:
        return reply(client, get(request));
      case Command::set:
        return reply(client, set(client, request), true);
      case Command::rumble:
        rumble(request);
        break;
      case Command::shake:
        shake(request);
        break;
      case Command::targets:
        set_targets(request);
        break;
      case Command::monitor:
        streams_.add_monitor(client.id, request.player);
        break;
      case Command::record:
        return reply(client, streams_.add_recorder(client.id, chosen_pad(request), request.exclusive));
      case Command::calibrate:
        return reply(client, calibrate(request));
    }
    reply(client, {});
  } catch (const std::exception& error) {
    refuse(client, error.what());
  }
}

void Service::refuse(Client client, const std::string& why) {
  server_.reply(client.id, to_text({{"ok", false}, {"error", why}}));
}

void Service::reply(Client client, const Json& members, bool once_settled) {
  Json json{{"ok", true}};
  if (members.is_object()) json.update(members);
  const auto send = [this, client, line = to_text(json)] { server_.reply(client.id, line); };
  if (once_settled) {
    rig_.when_settled(send);
  } else {
    send();
  }
}

void Service::refuse_if_away(Client client, const Request& request) const {
  // `run` and `watch` act by themselves, and must not type into another user's session. Their connections stay open
  // only to keep their holds.
  const bool acts_by_itself = holders_.is_held_by(client.id) || request.hold != HoldKind::use;
  const bool is_harmless = request.command == Command::release || request.command == Command::window;
  if (acts_by_itself && !is_harmless && is_in_background(client.uid))
    throw Failure("your session is not the one on the screen; switch back to it");
}

void Service::subscribe(Client client) {
  subscribers_[client.id] = client.uid;
  save_state();
  last_status_.clear();
  reply(client, status());
}

void Service::release(Client client) {
  holders_.remove_if([&](const Holder& holder) { return holder.client == client.id; });
  drop_connection(client);
  on_hold_ended();
  reply(client, {}, true);
}

void Service::move_window(Client client, const Request& request) {
  Holder* holder = holders_.held_by(client.id);
  if (holder == nullptr) throw Failure(R"(this connection holds no profile; first send use with a "hold")");
  if (holder->window.focused) holder->was_clicked_away = !request.window.focused && rig_.players().have_just_clicked();
  holder->window = request.window;
  rig_.follow_focus();
  reply(client, {});
}

void Service::set_targets(const Request& request) {
  const AimTargets targets(request.targets);
  rig_.input().with_remapper(
      [&](Remapper& remapper, Time now) { remapper.set_targets(request.player.value_or(0), targets, now); });
}

Holder Service::holder_for(Client client, const Request& request) const {
  constexpr std::size_t kLongestName = 100;
  Holder holder{.name = request.name.empty() ? "unnamed" : printable(request.name.substr(0, kLongestName)),
                .origin = request.origin};
  if (request.text) {
    holder.load(text_in(request));
  } else if (is_profile_path(request.name)) {
    throw Failure("the service opens no file for a client; send the profile's \"text\", or a name");
  } else {
    holder = load_own_file(find_profile(request.name, profile_folders()));
  }
  holder.kind = request.hold;
  holder.player = request.player;
  holder.uid = client.uid;
  holder.client = request.hold == HoldKind::use ? 0 : client.id;
  return holder;
}

void Service::use(Client client, const Request& request) {
  const Holder holder = holder_for(client, request);
  if (const auto problem = uinput_problem()) throw Failure(*problem);
  log(fmt::format("{} by uid {}: {}", name_of(holder.kind), client.uid, in_quotes(holder.name)));
  if (!request.player && !holders_.has_a_game()) rig_.seating().begin_game();
  const Holders::Change change = holders_.add(holder);
  rig_.reconcile();
  if (const std::string problem = rig_.players().problem(); !problem.empty()) {
    holders_.undo(change);
    rig_.reconcile();
    throw Failure(problem);
  }
  const Json taken = describe_holder(rig_, holder);
  rig_.when_settled([=, this] { finish_use(client, request, change, taken); });
}

void Service::finish_use(Client client, const Request& request, const Holders::Change& change, const Json& taken) {
  const Pad* contested = only_contested_pad(request.player);
  // A hold can wait for the rival to go, since it ends by itself.
  if (contested == nullptr || request.hold != HoldKind::use) {
    keep_connection(client);
    return reply(client, taken);
  }
  const std::string problem = fmt::format("{}: {} (`stickmap doctor` names it), and try again",
                                          in_quotes(contested->description().name), contested->problem());
  holders_.undo(change);
  rig_.reconcile();
  rig_.when_settled([=, this] { refuse(client, problem); });
}

const Pad* Service::only_contested_pad(std::optional<int> player) const {
  const Pad* contested = nullptr;
  for (const auto& pad : rig_.roster().pads()) {
    const auto its_player = rig_.roster().player_of(*pad);
    if (!its_player || player.value_or(*its_player) != *its_player) continue;
    if (!pad->is_contested()) return nullptr;
    contested = pad.get();
  }
  return contested;
}

Json Service::reload(Client client, const Request& request) {
  int reloaded = 0;
  std::string error;
  for (Holder& holder : holders_.all()) {
    if (holder.own_file || holder.uid != client.uid || holder.origin != request.origin) continue;
    if (holder.reload([&] { return text_in(request); })) {
      ++reloaded;
    } else {
      error = holder.broken_save;
    }
  }
  rig_.reconcile();
  if (!error.empty()) throw Failure(error);
  return {{"reloaded", reloaded}};
}

Json Service::get(const Request& request) {
  const Profile& profile = *active_holder(request).profile;
  return {{"value", request.path.empty() ? describe(profile) : setting_at(profile, request.path)}};
}

Json Service::set(Client client, const Request& request) {
  Holder& holder = active_holder(request);
  holder.set({request.path, request.value}, client.uid);
  rig_.reconcile();
  return describe_holder(rig_, holder);
}

Json Service::swap(const Request& request) {
  rig_.seating().swap(*request.player, *request.other_player);
  rig_.reconcile();
  Json pads = Json::array();
  for (const int player : std::set{*request.player, *request.other_player})
    if (const Pad* pad = rig_.roster().first_pad_of(player))
      pads.push_back({{"player", player + 1}, {"name", printable(pad->description().name)}});
  return {{"pads", pads}};
}

int Service::player_with_motors(const Request& request) {
  const Pad& first = chosen_pad(request);
  const int player = rig_.roster().player_of(first).value_or(0);
  const auto has_motors = [&](const auto& pad) {
    return rig_.roster().player_of(*pad) == player && pad->description().can_rumble();
  };
  if (std::ranges::none_of(rig_.roster().pads(), has_motors))
    throw Failure(fmt::format("{} has no rumble motors; `stickmap status` shows which pads do",
                              in_quotes(first.description().name)));
  return player;
}

void Service::rumble(const Request& request) {
  const int player = player_with_motors(request);
  rig_.keep_open(player, clock_now() + request.length + 200ms);
  if (const Pad& pad = chosen_pad(request); !pad.controls().is_read()) throw Failure(pad.problem());
  rig_.input().with_remapper(
      [&](Remapper& remapper, Time now) { remapper.rumble(player, request.rumble, request.length, now); });
}

void Service::shake(const Request& request) {
  const int player = request.player.value_or(0);
  const Holder& holder = active_holder(request);
  if (holder.profile->shake.to == ShakeOutput::rumble) player_with_motors({.player = player});
  rig_.input().with_remapper([&](Remapper& remapper, Time now) { remapper.shake(player, request.amount, now); });
}

Json Service::calibrate(const Request& request) {
  Pad& pad = chosen_pad(request);
  const Path file = places_.calibration_file(pad.description().id, pad.node().identity.serial);
  if (request.text->empty()) {
    if (unlink(file.c_str()) != 0 && errno != ENOENT) throw SystemFailure("cannot remove " + file.string());
  } else {
    const Calibration calibration = parse_calibration(*request.text, "calibration");
    if (!calibration.layout.empty() && !routes_from_mapping(calibration.layout, pad.description()))
      throw Failure("the layout names controls that this pad lacks; run `stickmap calibrate` again");
    write_file(file, write_calibration(calibration), request.force ? Existing::replace : Existing::keep);
  }
  for (const auto& any : rig_.roster().pads())
    if (any->description().id == pad.description().id) any->reload_layout();
  rig_.reconcile();
  return {{"file", file.string()}};
}

Holder& Service::active_holder(const Request& request) {
  Holder* holder = holders_.active(request.player.value_or(0));
  if (holder == nullptr) throw Failure("no profile is active; start one with `stickmap use PROFILE`");
  return *holder;
}

Pad& Service::chosen_pad(const Request& request) {
  const auto& pads = rig_.roster().pads();
  if (request.pad && index_of(*request.pad) < pads.size()) return *pads[index_of(*request.pad)];
  for (int player = 0; player < kMaxPads && !request.pad; ++player)
    if (Pad* pad = rig_.roster().first_pad_of(player); pad != nullptr && request.player.value_or(player) == player)
      return *pad;
  throw Failure(pads.empty() ? "no pad is plugged in; plug one in, or see `stickmap doctor`"
                             : "there is no such pad; `stickmap status` lists them");
}

}  // namespace stickmap
