#include <set>

#include "cli/connection.h"
#include "cli/profile_source.h"
#include "cli/terminal.h"
#include "config/value_writer.h"

namespace stickmap::cli {

namespace {

// For shell completion, which must not wait for parsing.
int list_names(const Places& places) {
  std::set<std::string> names;
  for (const Path& folder : profile_folders(places))
    for (const Path& file : profiles_in(folder)) names.insert(printable(file.stem().string()));
  for (const std::string& name : names) say(name);
  return 0;
}

}  // namespace

int profiles(const Arguments& arguments) {
  if (arguments.names_only) return list_names(arguments.places);
  Json list = Json::array();
  std::set<std::string> seen;
  for (const Path& folder : profile_folders(arguments.places)) {
    const std::vector<Path> files = profiles_in(folder);
    if (!files.empty() && !arguments.json) say((seen.empty() ? "" : "\n") + folder.string(), Tone::strong);
    for (const Path& file : files) {
      const std::string name = file.stem();
      const bool shadowed = !seen.insert(lower(name)).second;
      Json entry{{"name", name},           {"description", ""},    {"folder", folder.string()},
                 {"match", Json::array()}, {"shadowed", shadowed}, {"error", nullptr}};
      try {
        const Profile profile = ProfileFile::at(file, arguments.places).parse();
        entry.update({{"description", profile.description}, {"match", ValueWriter().written(profile.match)}});
      } catch (const Failure& failure) {
        entry["error"] = failure.what();
      }
      const std::string note = !entry["error"].is_null() ? "broken; see `stickmap check`"
                               : shadowed                ? "(replaced by the one above)"
                                                         : entry.value("description", "");
      arguments.json ? list.push_back(entry) : say(fmt::format("  {:<18} {}", printable(name), printable(note)));
    }
  }
  if (arguments.json) print_json(list);
  return 0;
}

}  // namespace stickmap::cli
