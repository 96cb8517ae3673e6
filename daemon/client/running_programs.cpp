#include "client/running_programs.h"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "client/x11.h"
#include "core/text.h"

namespace stickmap {
namespace {

constexpr std::string_view kNeverGames =
    "stickmap* sh bash dash zsh fish sudo su ssh* tmux* (* systemd* dbus-* pipewire* pulseaudio wireplumber gvfs* "
    "xdg-* at-spi* ibus-* dconf-* gsd-* gnome-shell* gnome-session* gnome-keyring* gpg-agent kwin* plasmashell kded* "
    "xorg xwayland xvfb openbox sway* steamwebhelper wineserver* winedevice.exe services.exe explorer.exe "
    "plugplay.exe rpcss.exe svchost.exe conhost.exe start.exe";
constexpr std::string_view kRunOtherGames =
    "dosbox* scummvm* retroarch* mame* mednafen* fs-uae* java javaw.exe python* mono love ruffle*";

bool is_one_of(std::string_view patterns, std::string_view name) {
  return std::ranges::any_of(words(patterns),
                             [&](std::string_view pattern) { return matches_wildcard(pattern, name); });
}

std::string last_part(std::string_view path) {
  path = path.substr(0, path.find_last_not_of("/\\") + 1);
  return std::string(path.substr(path.find_last_of("/\\") + 1));
}

// Under Wine it is the .exe, and for a script the script. Otherwise it is the name that it was started by.
std::string best_name(const Process& process) {
  std::vector<std::string> names = process.names;
  std::erase_if(names, [](const std::string& name) { return name.starts_with("steam:"); });
  for (const std::string& name : names) {
    const bool is_its_script = !process.arguments.empty() && name == last_part(process.arguments.front());
    if (name.ends_with(".exe") || is_its_script) return name;
  }
  return names.empty() ? "" : names[std::min<std::size_t>(1, names.size() - 1)];
}

std::set<pid_t> owners_of_windows() {
  std::set<pid_t> owners;
  const x11::Display display = x11::connect(x11::Address::own());
  if (!display) return owners;
  for (const xcb_window_t window : x11::windows_in(display.get(), x11::atom(display.get(), "_NET_CLIENT_LIST")))
    std::ranges::copy(x11::owners_of(display.get(), window), std::inserter(owners, owners.end()));
  return owners;
}

}  // namespace

std::vector<std::string> RunningProgram::argument_patterns() const {
  std::vector<std::string> patterns;
  for (const std::string& argument : arguments) {
    const std::string part = last_part(argument);
    if (!part.empty() && !argument.starts_with('-') && part == printable(part)) patterns.push_back("*" + part + "*");
  }
  std::ranges::reverse(patterns);
  return patterns;
}

MatchRule RunningProgram::likeliest_rule() const {
  const std::vector<std::string> patterns = argument_patterns();
  return {name, is_one_of(kRunOtherGames, name) && !patterns.empty() ? patterns.front() : ""};
}

std::string RunningProgram::profile_name() const {
  std::string args = likeliest_rule().args;
  std::erase(args, '*');
  return printable(Path(args.empty() ? name : args).stem().string());
}

std::optional<RunningProgram> as_running_program(const Process& process) {
  RunningProgram program{best_name(process), process.arguments};
  const auto without_dash = std::string_view(program.name).substr(program.name.starts_with('-') ? 1 : 0);
  if (program.name.empty() || is_one_of(kNeverGames, without_dash)) return std::nullopt;
  for (const std::string& name : process.names)
    if (name.starts_with("steam:") && name != "steam:0") program.steam_id = name;
  return program;
}

std::vector<RunningProgram> running_programs() {
  const std::set<pid_t> owners = owners_of_windows();
  std::vector<Process> processes;
  for (auto& [pid, process] : read_processes()) processes.push_back(std::move(process));
  std::ranges::sort(processes, std::greater{},
                    [&](const Process& one) { return std::tuple(owners.contains(one.pid), one.started, one.pid); });
  std::vector<RunningProgram> programs;
  std::set<std::pair<std::string, std::vector<std::string>>> seen;
  for (const Process& process : processes) {
    std::optional<RunningProgram> program = as_running_program(process);
    // The kernel's threads have no command line.
    if (!program || process.pid == getpid() || process_file(process.pid, "cmdline").empty()) continue;
    program->has_window = owners.contains(process.pid);
    if (seen.emplace(program->name, program->arguments).second) programs.push_back(std::move(*program));
  }
  return programs;
}

}  // namespace stickmap
