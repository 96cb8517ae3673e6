#include <fmt/core.h>

#include "service/control/service.h"
#include "service/log.h"

// What outlives a restart. The next service may be a later version, so members may be added here but not changed.
namespace stickmap {
namespace {

template <typename Value>
Json json_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Value>
std::optional<Value> value_or_nothing(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

std::string store_name_of(std::uint64_t client) { return fmt::format("client-{}", client); }

Json saved_texts(const ProfileText& text) {
  Json parents = Json::array();
  for (const SourceFile& parent : text.parents) parents.push_back({{"origin", parent.name}, {"text", parent.text}});
  return {{"text", text.own.text}, {"parents", parents}};
}

ProfileText restored_texts(const Json& json) {
  ProfileText text{.own = {.text = json.at("text")}};
  for (const Json& parent : json.value("parents", Json::array()))
    text.parents.push_back({parent.at("origin"), parent.at("text")});
  return text;
}

Json saved_window(const GameWindow& window) {
  Json json{{"focused", window.focused}};
  if (!window.viewport) return json;
  const auto& [area, aspect] = *window.viewport;
  json["viewport"] = {area.left, area.top, area.width, area.height, aspect.width, aspect.height};
  return json;
}

GameWindow restored_window(const Json& json) {
  GameWindow window{.focused = json.value("focused", true)};
  if (!json.contains("viewport")) return window;
  const std::array<double, 6> numbers = json.at("viewport");
  window.viewport = {{numbers[0], numbers[1], numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
  return window;
}

// Without its texts, which are large and seldom change.
Json saved_holder(const Holder& holder) {
  Json changes = Json::array();
  for (const auto& [path, value] : holder.overrides) changes.push_back(Json::array({path, value}));
  std::vector hashes{std::hash<std::string>()(holder.text.own.text)};
  for (const SourceFile& parent : holder.text.parents) hashes.push_back(std::hash<std::string>()(parent.text));
  return {{"id", holder.id},
          {"kind", index_of(holder.kind)},
          {"player", json_or_null(holder.player)},
          {"uid", holder.uid},
          {"client", holder.client},
          {"name", holder.name},
          {"origin", holder.origin},
          {"own_file", holder.own_file},
          {"text_hashes", hashes},
          {"set", changes},
          {"set_by", holder.overridden_by},
          {"broken_save", holder.broken_save},
          {"window", saved_window(holder.window)}};
}

Holder restored_holder(const Json& json) {
  Holder holder{.kind = static_cast<HoldKind>(json.at("kind").get<int>()),
                .player = value_or_nothing<int>(json.at("player")),
                .uid = json.at("uid"),
                .client = json.at("client"),
                .name = json.at("name"),
                .origin = json.at("origin"),
                .own_file = json.at("own_file"),
                .overridden_by = json.at("set_by"),
                .broken_save = json.at("broken_save"),
                .id = json.at("id"),
                .window = restored_window(json.value("window", Json::object()))};
  std::vector<Override> changes;
  for (const Json& change : json.at("set")) changes.push_back({change.at(0), change.at(1)});
  holder.load(restored_texts(json), changes);
  return holder;
}

Json saved_devices(const Rig& rig) {
  Json pads = Json::array();
  for (const auto& [name, kind, player, user] : rig.players().outputs().kept_pads())
    pads.push_back({{"name", name}, {"kind", index_of(kind)}, {"player", player}, {"for", json_or_null(user)}});
  Json seats = Json::array();
  for (const Seating::Seat& seat : rig.roster().seating().seats())
    seats.push_back({{"id", seat.identity.id},
                     {"serial", seat.identity.serial},
                     {"port", seat.identity.port},
                     {"player", json_or_null(seat.player)},
                     {"chosen", seat.chosen},
                     {"expected", seat.expected_back},
                     {"left_at", seat.left_at.time_since_epoch().count()}});
  return {{"pads", pads}, {"seats", seats}, {"paused", rig.players().paused_players()}};
}

void restore_devices(Rig& rig, const Json& json) {
  for (const Json& pad : json.at("pads"))
    rig.players().take_over({pad.at("name"), static_cast<VirtualPad>(pad.at("kind").get<int>()), pad.at("player"),
                             value_or_nothing<uid_t>(pad.at("for"))});
  std::vector<Seating::Seat> seats;
  for (const Json& seat : json.at("seats"))
    seats.push_back({.identity = {seat.at("id"), seat.at("serial"), seat.at("port")},
                     .player = value_or_nothing<int>(seat.at("player")),
                     .chosen = seat.at("chosen"),
                     .expected_back = seat.at("expected"),
                     .left_at = Time{Duration{seat.at("left_at").get<Duration::rep>()}}});
  rig.seating().remember(std::move(seats));
  rig.players().begin_paused(json.at("paused"));
}

}  // namespace

// A hold ends with its connection, so the connection is kept too, and its client never learns of the restart.
void Service::keep_connection(Client client) {
  if (!store_.is_enabled() || !holders_.is_held_by(client.id)) return;
  if (const int socket = server_.socket_of(client.id); socket >= 0) {
    store_.add(store_name_of(client.id), socket);
    kept_clients_[client.id] = client.uid;
  }
  save_state();
}

void Service::drop_connection(Client client) {
  store_.remove(store_name_of(client.id));
  kept_clients_.erase(client.id);
}

Json Service::saved_group(const Holders::Group& group, bool with_texts) const {
  Json holders = Json::array();
  for (const Holder& holder : group.holders) {
    if (holder.client != 0 && !kept_clients_.contains(holder.client)) continue;
    holders.push_back(saved_holder(holder));
    if (with_texts) holders.back().update(saved_texts(holder.text));
  }
  return {{"holders", holders}, {"off_by", json_or_null(group.suspended_by)}};
}

Json Service::saved_state(bool with_texts) const {
  Json away = Json::array();
  for (const auto& [user, group] : holders_.away())
    away.push_back({{"uid", user}, {"group", saved_group(group, with_texts)}});
  Json clients = Json::array();
  for (const auto& [id, uid] : kept_clients_)
    clients.push_back({{"id", id}, {"uid", uid}, {"subscribed", subscribers_.contains(id)}});
  return {{"here", saved_group(holders_.here(), with_texts)},
          {"away", away},
          {"clients", clients},
          {"seat_owner", json_or_null(seat_owner_)},
          {"devices", saved_devices(rig_)}};
}

void Service::save_state() try {
  if (!store_.is_enabled()) return;
  std::string outline = to_text(saved_state(false));
  if (outline == saved_outline_) return;
  handover_.leave(saved_state(true));
  saved_outline_ = std::move(outline);
} catch (const Failure& failure) {
  log(failure.what());
}

Holders::Group Service::restored_group(const Json& json) const {
  Holders::Group group{.suspended_by = value_or_nothing<uid_t>(json.at("off_by"))};
  for (const Json& holder : json.at("holders")) {
    // Its client has gone meanwhile.
    if (holder.at("client") != 0 && !kept_clients_.contains(holder.at("client"))) continue;
    try {
      group.holders.push_back(restored_holder(holder));
    } catch (const Failure& failure) {
      log(failure.what());
    }
  }
  return group;
}

void Service::restore_state() {
  try {
    if (const Json state = handover_.take(); !state.is_null()) restore(state);
  } catch (const std::exception& error) {
    log(fmt::format("cannot take over all from the last service: {}", error.what()));
  }
  store_.remove_untaken();
}

void Service::restore(const Json& state) {
  for (const Json& json : state.at("clients")) {
    const Client client{json.at("id"), json.at("uid")};
    Fd socket = store_.take(store_name_of(client.id));
    if (!socket) continue;
    server_.take_over(client, std::move(socket));
    kept_clients_[client.id] = client.uid;
    if (json.at("subscribed") == true) subscribers_[client.id] = client.uid;
  }
  seat_owner_ = value_or_nothing<uid_t>(state.at("seat_owner"));
  // Before the profiles are parsed, so that no pad stays deflected meanwhile.
  restore_devices(rig_, state.at("devices"));
  std::map<uid_t, Holders::Group> away;
  for (const Json& json : state.at("away")) away[json.at("uid")] = restored_group(json.at("group"));
  holders_.restore(restored_group(state.at("here")), std::move(away));
}

}  // namespace stickmap
