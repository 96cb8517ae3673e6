#include "import/jsm/config.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/formats.h"
#include "import/jsm/mapping.h"
#include "import/parts.h"

namespace stickmap {
namespace jsm {
namespace {

using File = std::filesystem::path;

constexpr std::size_t kDeepestInclude = 16;
constexpr std::size_t kMostIncludes = 5000;
constexpr std::size_t kMostPlacesTried = 1000;
// Every button with every other would be 8,000.
constexpr std::size_t kMostPairs = 1000;

// + and - are buttons too.
std::string take_name(std::string_view& text) {
  const auto in_word = [](unsigned char c) { return c < 0x80 && (std::isalnum(c) != 0 || c == '_'); };
  const auto* from = text.begin() + (text.starts_with('+') || text.starts_with('-') ? 1 : 0);
  const std::string name = lower({text.begin(), std::find_if_not(from, text.end(), in_word)});
  text = trim(text.substr(name.size()));
  return std::string(look_up(" plus=+ minus=- ", name).value_or(name));
}

// Older versions had one SL and one SR for both Joy-Cons.
bool is_on_both_rails(std::string_view name) { return name == "sl" || name == "sr"; }

Command on_rail(Command command, const char* side) {
  for (std::string* name : {&command.chord, &command.name})
    if (is_on_both_rails(*name)) name->insert(0, side);
  return command;
}

// JoyShockMapper looks in its own folder. That is most likely the config's folder, or one or two above it.
std::vector<File> places_to_look(const File& from, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const File folder = from.parent_path();
  std::vector<File> places;
  for (const char* up : {".", "..", "../.."}) places.push_back((folder / up / name).lexically_normal());
  places.push_back((folder / File(name).filename()).lexically_normal());
  return places;
}

}  // namespace

std::string_view without_comment(std::string_view line) { return trim(line.substr(0, line.find('#'))); }

Command::Command(std::string_view text) {
  name = take_name(text);
  if (!text.empty() && std::string_view(",+*").find(text[0]) != std::string_view::npos) {
    joint = text[0];
    text = trim(text.substr(1));
    chord = std::exchange(name, take_name(text));
  }
  assigns = text.starts_with('=');
  value = trim(text.substr(assigns ? 1 : 0));
}

bool Command::is_known() const {
  const auto is_button = [](const std::string& one) { return is_input(one) || is_on_both_rails(one); };
  if (joint != 0 && !is_button(chord)) return false;
  if (is_button(name)) return assigns;
  if (is_one_of("reset_mappings no_gyro_button", name)) return value.empty();
  const SettingKind kind = kind_of_setting(name);
  if (joint != 0 && joint != ',') return false;
  // A file may be named after a command, as in readme.txt.
  return kind != SettingKind::unknown && (assigns || (kind == SettingKind::own && !value.starts_with('.')));
}

Interpreter::Interpreter(std::filesystem::path file, const ReadInclude& read_include, Report& report)
    : first_file_(std::move(file)), read_include_(read_include), report_(report) {}

void Interpreter::run_first_file(std::string_view text, Config& config) {
  count_file(text.size());
  run_file(first_file_.lexically_normal(), text, config);
}

// A file counts each time that it is included.
void Interpreter::count_file(std::size_t bytes) {
  if (++files_run_ > kMostIncludes)
    throw Failure(fmt::format("{} includes files more than {} times", printable(first_file_.string()), kMostIncludes));
  bytes_run_ += bytes;
  if (bytes_run_ > kMaxImportBytes)
    throw Failure(fmt::format("{} with all that it includes is larger than the limit of {} MiB",
                              printable(first_file_.string()), kMaxImportBytes >> 20));
}

void Interpreter::run_file(const File& file, std::string_view text, Config& config) {
  const bool is_circle = std::ranges::count(open_files_, file) > 0;
  open_files_.push_back(file);
  if (is_circle || open_files_.size() > kDeepestInclude) {
    std::vector<std::string> chain;
    for (const File& open : open_files_) chain.push_back(printable(open.filename().string()));
    const std::string problem =
        is_circle ? "includes go in a circle" : fmt::format("includes go more than {} deep", kDeepestInclude);
    throw Failure(fmt::format("{}: {}: {}", printable(report_.place()), problem, join(chain, " > ")));
  }
  const std::string name = file.filename().string();
  std::size_t number = 0;
  for (const std::string_view line : lines_of(without_bom(text))) {
    ++number;
    const std::string_view command = without_comment(line);
    if (command.empty()) continue;
    report_.at(fmt::format("{}:{}", name, number));
    run_command(command, config);
  }
  open_files_.pop_back();
}

void Interpreter::run_command(std::string_view text, Config& config) {
  const Command command(text);
  const bool names_a_file = text.find('=') == std::string_view::npos;
  if (!command.is_known() && names_a_file) return include(text, config);
  try {
    if (!command.is_known()) throw Failure("JoyShockMapper has no such command");
    if (is_on_both_rails(command.chord) || is_on_both_rails(command.name)) {
      run_known(on_rail(command, "l"), config);
      run_known(on_rail(command, "r"), config);
    } else {
      run_known(command, config);
    }
  } catch (const Failure& failure) {
    report_.lose(fmt::format("{}: {}", in_quotes(text), failure.what()));
  }
}

void Interpreter::run_known(const Command& command, Config& config) {
  if (command.name == "reset_mappings") {
    config = {};
  } else if (command.name == "no_gyro_button") {
    config.plain.erase("gyro_button");
    config.plain.erase("gyro_button_means");
  } else if (is_input(command.name)) {
    bind(command, config);
  } else {
    set(command, config);
  }
}

void Interpreter::bind(const Command& command, Config& config) {
  parse_mapping(command.value);
  const Line line{command.value, report_.place()};
  if (command.joint == 0) {
    config.plain[command.name] = line;
  } else if (command.joint == ',') {
    config.chorded[command.chord][command.name] = line;
  } else if (command.chord == command.name) {
    throw Failure("a button cannot be pressed together with itself");
  } else if (config.together.size() == kMostPairs) {
    throw Failure(fmt::format("there are more than {} pairs of buttons", kMostPairs));
  } else {
    const auto [first, second] = std::minmax(command.chord, command.name);
    config.together[{first, second, command.joint}] = line;
  }
}

void Interpreter::set(const Command& command, Config& config) {
  const SettingKind kind = kind_of_setting(command.name);
  if (command.name == "counter_os_mouse_speed")
    report_.differs("mouse speeds are as at Windows' usual pointer speed, whatever yours was");
  if (command.name == "reconnect_controllers" && lower(command.value) == "split")
    report_.differs("the service's settings say whether two Joy-Cons are one player or two");
  if (kind == SettingKind::skipped) report_.skip_setting(command.name);
  if (kind != SettingKind::carried) return;

  const std::string value = lower(command.value);
  if (command.joint != 0 && value == "none") {
    // It takes back a mode shift.
    for (const auto& [name, unused] : expand_setting(command.name, value)) config.chorded[command.chord].erase(name);
    return;
  }
  for (const auto& [name, kept] : expand_setting(command.name, checked_value(command.name, value)))
    (command.joint == 0 ? config.plain : config.chorded[command.chord])[name] = {kept, report_.place()};
}

const std::optional<std::string>& Interpreter::text_of(const File& file) {
  if (const auto known = texts_.find(file); known != texts_.end()) return known->second;
  if (texts_.size() == kMostPlacesTried)
    throw Failure(
        fmt::format("{} has hundreds of lines that are neither commands nor files", printable(first_file_.string())));
  return texts_[file] = read_include_(file);
}

void Interpreter::include(std::string_view name, Config& config) {
  constexpr std::size_t kLongestPath = 260;
  if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
  const File& from = open_files_.empty() ? first_file_ : open_files_.back();
  for (const File& file : places_to_look(from, std::string(name.substr(0, kLongestPath)))) {
    const std::optional<std::string>& text = text_of(file);
    if (!text) continue;
    count_file(text->size());
    // A config from a stranger must not get the lines of any other file quoted in the profile.
    if (looks_like_joyshockmapper(without_bom(*text))) return run_file(file, *text, config);
    return report_.lose(in_quotes(name) + " has no JoyShockMapper commands in UTF-8, and was not included");
  }
  const bool is_a_path = name.find_first_of("./\\") != std::string_view::npos;
  report_.lose(in_quotes(name) + (is_a_path ? ": there is no such file; put it beside the config, and import again"
                                            : ": JoyShockMapper has no such command"));
}

}  // namespace jsm

// A config for one of the forks can have many commands that are not known here.
bool looks_like_joyshockmapper(std::string_view text) {
  constexpr std::size_t kLinesToJudgeBy = 200;
  std::size_t lines = 0;
  std::size_t known = 0;
  for (const std::string_view line : lines_of(text)) {
    const std::string_view command = jsm::without_comment(line);
    if (command.empty()) continue;
    if (jsm::Command(command).is_known() || lower(command).ends_with(".txt")) ++known;
    if (++lines == kLinesToJudgeBy) break;
  }
  return known > 0 && known * 4 >= lines && text.find('\0') == std::string_view::npos;
}

}  // namespace stickmap
