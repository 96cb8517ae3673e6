#include "protocol/request.h"

#include <fmt/core.h>

#include "config/json.h"
#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {
namespace {

constexpr std::array<std::string_view, 4> kHoldKinds{"default", "use", "run", "watch"};

struct Syntax {
  std::string_view command;
  std::string_view required;
  std::string_view optional;
};

// In the order of Command.
constexpr auto kSyntax = std::to_array<Syntax>({
    {"status", "", ""},
    {"subscribe", "", ""},
    {"use", "", "name text origin parents player hold"},
    {"release", "", ""},
    {"off", "", ""},
    {"reload", "origin", "text parents problem"},
    {"get", "", "path player"},
    {"set", "path value", "player"},
    {"rumble", "", "strong weak ms player"},
    {"shake", "amount", "player"},
    {"targets", "targets", "player"},
    {"monitor", "", "player"},
    {"record", "", "player pad exclusive"},
    {"calibrate", "text", "player pad force"},
    {"swap", "player with", ""},
    {"let_go", "", ""},
    {"window", "", "focused area aspect"},
    {"overlay", "", ""},
});

Json parse_object(std::string_view line, std::string_view example) {
  // A megabyte of brackets or keys must cost no more than a real request.
  constexpr int kMostParts = 2000;
  int parts = 0;
  const auto count = [&](int /*depth*/, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (++parts > kMostParts) throw Failure(fmt::format("too many values; the limit is {} targets", kMaxAimTargets));
    return true;
  };
  Json json = Json::parse(line, count, false);
  if (!json.is_object()) throw Failure(fmt::format("expected one JSON object on a line, as in {}", example));
  return json;
}

void check_members(const Json& json, const Syntax& syntax) {
  std::vector<std::string> known{"command"};
  for (const std::string_view name : words(syntax.optional)) known.emplace_back(name);
  for (const std::string_view name : words(syntax.required))
    if (!json.contains(known.emplace_back(name))) throw Failure(fmt::format("{} needs \"{}\"", syntax.command, name));
  for (const auto& member : json.items())
    if (std::ranges::count(known, member.key()) == 0)
      throw Failure(
          fmt::format("{} has no {}; it takes: {}", syntax.command, in_quotes(member.key()), join(known, ", ")));
}

double number(const Json& json, const char* name, double least, double most, double otherwise = 0) {
  if (!json.contains(name)) return otherwise;
  if (!json[name].is_number() || json[name] < least || json[name] > most)
    throw Failure(fmt::format("\"{}\" must be a number from {} to {}", name, least, most));
  return json[name].get<double>();
}

std::optional<int> ordinal(const Json& json, const char* name) {
  if (!json.contains(name)) return std::nullopt;
  if (!json[name].is_number_integer()) throw Failure(fmt::format("\"{}\" must be a whole number", name));
  return static_cast<int>(number(json, name, 1, kMaxPads)) - 1;
}

std::string text(const Json& json, const char* name, std::size_t longest = 4096) {
  if (!json.contains(name)) return {};
  if (!json[name].is_string()) throw Failure(fmt::format("\"{}\" must be a string", name));
  if (json[name].get_ref<const std::string&>().size() > longest)
    throw Failure(fmt::format("\"{}\" is larger than the limit of {} KiB", name, longest / 1024));
  return json[name].get<std::string>();
}

bool flag(const Json& json, const char* name) {
  if (json.contains(name) && !json[name].is_boolean()) throw Failure(fmt::format("\"{}\" must be true or false", name));
  return json.value(name, false);
}

std::vector<Vec2> targets(const Json& json) {
  constexpr double kFarthest = 1000;
  std::vector<Vec2> positions;
  if (!json.contains("targets")) return positions;
  const Json& list = json["targets"];
  const auto is_point = [](const Json& item) { return item.is_object() && item.contains("x") && item.contains("y"); };
  if (!list.is_array() || !std::ranges::all_of(list, is_point))
    throw Failure(R"("targets" must be a list, as in [{"x":0.2,"y":-0.1}])");
  if (list.size() > kMaxAimTargets)
    throw Failure(fmt::format("there are more targets than the limit of {}", kMaxAimTargets));
  for (const Json& item : list)
    positions.push_back({number(item, "x", -kFarthest, kFarthest), number(item, "y", -kFarthest, kFarthest)});
  return positions;
}

std::vector<SourceFile> parents(const Json& json) {
  std::vector<SourceFile> files;
  if (!json.contains("parents")) return files;
  const Json& list = json["parents"];
  if (!list.is_array() || !std::ranges::all_of(list, &Json::is_object))
    throw Failure(R"("parents" must be a list, as in [{"origin":"base.toml","text":"south = 'z'"}])");
  if (list.size() > kMaxParents) throw Failure(fmt::format("there are more parents than the limit of {}", kMaxParents));
  for (const Json& item : list) {
    if (!item.contains("text") || text(item, "origin").empty())
      throw Failure(R"(each parent needs an "origin" and a "text")");
    files.push_back({text(item, "origin"), text(item, "text", kMaxProfileBytes)});
  }
  return files;
}

GameWindow window(const Json& json) {
  // A window may reach past the desktop's edges.
  constexpr double kFarthest = 100;
  GameWindow game{.focused = !json.contains("focused") || flag(json, "focused")};
  if (!json.contains("area")) return game;
  const Json& area = json["area"];
  const auto is_share = [](const Json& item) { return item.is_number() && std::abs(item.get<double>()) <= kFarthest; };
  if (!area.is_array() || area.size() != 4 || !std::ranges::all_of(area, is_share) || area[2] <= 0 || area[3] <= 0)
    throw Failure(R"("area" must be the left, top, width and height in shares of the desktop, as in [0,0,0.5,1])");
  const double aspect = number(json, "aspect", 1 / kFarthest, kFarthest, Aspect{}.width / Aspect{}.height);
  game.viewport = {{area[0], area[1], area[2], area[3]}, {aspect, 1}};
  return game;
}

Command command_of(const Json& json) {
  const std::string name = text(json, "command");
  const auto* syntax = std::ranges::find(kSyntax, name, &Syntax::command);
  if (syntax == kSyntax.end()) {
    std::vector<std::string> all;
    all.reserve(kSyntax.size());
    for (const Syntax& known : kSyntax) all.emplace_back(known.command);
    throw Failure(fmt::format("{} is not a command; \"command\" is one of: {}", in_quotes(name), join(all, ", ")));
  }
  check_members(json, *syntax);
  return static_cast<Command>(syntax - kSyntax.begin());
}

HoldKind hold_of(const Json& json) {
  const std::string hold = text(json, "hold");
  if (!hold.empty() && hold != "run" && hold != "watch") throw Failure(R"("hold" must be "run" or "watch")");
  return hold.empty() ? HoldKind::use : hold == "run" ? HoldKind::run : HoldKind::watch;
}

}  // namespace

std::string_view name_of(HoldKind kind) { return kHoldKinds[index_of(kind)]; }

Request parse_request(std::string_view line) {
  constexpr double kLongestRumbleMs = 60'000;
  const Json json = parse_object(line, R"({"command":"status"})");
  Request request{.command = command_of(json),
                  .player = ordinal(json, "player"),
                  .other_player = ordinal(json, "with"),
                  .pad = ordinal(json, "pad"),
                  .name = text(json, "name"),
                  .origin = text(json, "origin"),
                  .parents = parents(json),
                  .problem = text(json, "problem", kMaxProfileBytes),
                  .hold = hold_of(json),
                  .window = window(json),
                  .path = text(json, "path"),
                  .length = from_seconds(number(json, "ms", 0, kLongestRumbleMs, 500) / 1000),
                  .amount = number(json, "amount", 0, 1),
                  .targets = targets(json),
                  .exclusive = flag(json, "exclusive"),
                  .force = flag(json, "force")};
  if (json.contains("text")) request.text = text(json, "text", kMaxProfileBytes);
  if (json.contains("value"))
    request.value = json["value"].is_string() ? text(json, "value", kMaxProfileBytes) : to_text(json["value"]);
  if (json.contains("strong") || json.contains("weak"))
    request.rumble = {number(json, "strong", 0, 1), number(json, "weak", 0, 1)};
  if (request.command == Command::use && !request.text && request.name.empty())
    throw Failure(R"(use needs a "name" or a "text")");
  if (request.command == Command::reload && !request.text && request.problem.empty())
    throw Failure(R"(reload needs "text")");
  return request;
}

TimedTargets parse_timed_targets(std::string_view line) {
  constexpr double kLatestMs = 1e11;
  const Json json = parse_object(line, R"({"ms":0,"targets":[{"x":0.2,"y":0.1}]})");
  check_members(json, {"each line", "ms targets", ""});
  return {from_seconds(number(json, "ms", 0, kLatestMs) / 1000), targets(json)};
}

}  // namespace stickmap
