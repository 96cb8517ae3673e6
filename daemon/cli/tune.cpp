#include "cli/connection.h"
#include "cli/terminal.h"
#include "client/own_profiles.h"
#include "config/describe.h"
#include "config/edit_text.h"
#include "core/limits.h"

namespace stickmap::cli {
namespace {

// With the change made, but not yet written. Throws Failure unless that is a good profile.
ProfileFile changed_file(const Path& path, const Arguments& arguments) {
  const Places& places = arguments.places;
  const SourceFile file = must_be_extended(path, places) ? extension_of(ProfileFile::at(path, places), places)
                                                         : SourceFile{path, read_file(path, kMaxProfileBytes)};
  const std::string text = with_value(file, key_path(arguments.path), typed_value({arguments.path, arguments.value}));
  ProfileFile changed = ProfileFile::with_text(file.name, text, places);
  changed.parse();
  return changed;
}

void save(const ProfileFile& file, const Path& original, const Arguments& arguments) {
  write_file(file.path, file.text.own.text, Existing::replace);
  if (arguments.json) return;
  say(fmt::format("{} is {} in {}{}", arguments.path, arguments.value, file.path.string(),
                  file.path == original ? "" : ", which extends " + original.string()));
}

int set_in_file(const Arguments& arguments) {
  if (arguments.player) throw WrongUsage("in a file, the player is part of the path, as in player.2.south");
  const Path original = find_profile_file(arguments.file, arguments.places);
  const ProfileFile file = changed_file(original, arguments);
  save(file, original, arguments);
  if (arguments.json) print_json({{"file", file.path.string()}});
  return 0;
}

Json ask_to_set(Connection& service, const Arguments& arguments) {
  return service.ask(request("set", arguments, {{"path", arguments.path}, {"value", arguments.value}}));
}

Json set_for_now(Connection& service, const Arguments& arguments) {
  Json reply = ask_to_set(service, arguments);
  if (!arguments.json)
    say(fmt::format("{} is {} for now; the file of {} is unchanged", arguments.path, arguments.value,
                    parse_holder(reply).name));
  return reply;
}

HolderStatus active_holder(Connection& service, int player) {
  const std::vector<HolderStatus> holders = service.status().holders;
  const auto found = std::find_if(holders.rbegin(), holders.rend(), [&](const HolderStatus& holder) {
    return holder.is_active() && holder.player.value_or(player) == player;
  });
  if (found == holders.rend()) throw Failure("no profile is active; to change a file, use --file in place of --save");
  // Whoever sent the profile chose its origin, so only our own word for it counts.
  const bool is_trusted = !found->client_file || found->uid == getuid();
  if (!found->origin || !Path(*found->origin).is_absolute() || !is_trusted)
    throw Failure(fmt::format("{} did not come from a file of yours; name one with --file", in_quotes(found->name)));
  return *found;
}

Json set_and_save(Connection& service, const Arguments& arguments) {
  const HolderStatus holder = active_holder(service, arguments.player.value_or(1));
  const Path original = holder.origin.value_or("");
  // A shipped profile stays on after its first change was saved, and the later ones belong with that.
  const bool is_extended = must_be_extended(original, arguments.places);
  const Path path = is_extended ? find_profile_file(original.stem(), arguments.places) : original;
  const ProfileFile file = changed_file(path, arguments);
  Json reply = ask_to_set(service, arguments);
  save(file, path, arguments);
  if (file.path != original && holder.holder == "use") {
    Json use = file.as_text();
    use["command"] = "use";
    if (holder.player) use["player"] = *holder.player;
    reply = service.ask(use);
  }
  reply["file"] = file.path.string();
  return reply;
}

}  // namespace

int get(const Arguments& arguments) {
  const Json value =
      Connection(arguments.places.socket).ask(request("get", arguments, {{"path", arguments.path}}))["value"];
  if (arguments.json) {
    print_json(value);
  } else if (value.is_object()) {
    emit(write_toml(value));
  } else {
    say(value.is_null() ? "not set" : value.is_string() ? value.get<std::string>() : write_toml_value(value));
  }
  return 0;
}

int set(const Arguments& arguments) {
  if (!arguments.file.empty()) return set_in_file(arguments);
  Connection service(arguments.places.socket);
  const Json reply = arguments.save ? set_and_save(service, arguments) : set_for_now(service, arguments);
  if (arguments.json) print_json(reply);
  return 0;
}

}  // namespace stickmap::cli
