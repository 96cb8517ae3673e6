#include "client/processes.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cwctype>
#include <span>

#include "core/failure.h"
#include "core/text.h"

namespace stickmap {
namespace {

std::string folder_of(pid_t pid) { return fmt::format("/proc/{}/", pid); }

std::string target_of(const Path& link) {
  std::error_code gone;
  return std::filesystem::read_symlink(link, gone);
}

std::string base_name(std::string_view path) { return folded(path.substr(path.find_last_of("/\\") + 1)); }

}  // namespace

bool Process::runs_under_wine() const {
  return std::ranges::any_of(names, [](const std::string& name) { return name.ends_with(".exe"); });
}

// Windows ignores the case of accented letters too.
std::string folded(std::string_view name) {
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  std::string result = lower(name);
  if (utf8 == nullptr || std::ranges::all_of(name, [](char c) { return (c & 0x80) == 0; })) return result;
  const locale_t before = uselocale(utf8);
  std::wstring wide(result.size(), L'\0');
  if (std::mbstowcs(wide.data(), result.c_str(), wide.size()) != static_cast<std::size_t>(-1)) {
    std::ranges::transform(wide, wide.begin(), std::towlower);
    result.resize(result.size() * 2);
    result.resize(
        std::wcstombs(result.data(), wide.c_str(), result.size()));  // NOLINT(concurrency-mt-unsafe): one thread
  }
  uselocale(before);
  return result;
}

void name_process(Process& process, std::string_view exe, std::string_view cmdline, std::string_view environment) {
  const std::string& comm = process.comm;
  constexpr std::size_t kLongestComm = 15;
  const auto arguments = split(cmdline, '\0');
  std::vector<std::string> names{base_name(exe), base_name(arguments.front())};
  // A longer name is cut, and could then pass for another program. A script's whole name is among its arguments.
  if (comm.size() < kLongestComm) names.push_back(folded(comm));
  for (const std::string_view argument : std::span(arguments).first(std::min<std::size_t>(arguments.size(), 3)))
    if (comm.size() == kLongestComm && argument.substr(argument.find_last_of("/\\") + 1).starts_with(comm))
      names.push_back(base_name(argument));

  if (arguments.size() > 2 && arguments[1] == "SteamLaunch" && arguments[2].starts_with("AppId="))
    names.push_back("steam:" + std::string(arguments[2].substr(6)));
  for (const std::string_view variable : split(environment, '\0'))
    if (variable.starts_with("SteamAppId=") || variable.starts_with("SteamGameId="))
      names.push_back("steam:" + std::string(variable.substr(variable.find('=') + 1)));
  std::erase(names, "");
  process.names = std::move(names);

  process.arguments.clear();
  for (const std::string_view argument : std::span(arguments).subspan(1))
    if (!argument.empty()) process.arguments.push_back(folded(argument));
}

std::optional<Process> glance_at_process(pid_t pid) {
  struct stat owner {};
  if (stat(folder_of(pid).c_str(), &owner) != 0 || owner.st_uid != getuid()) return std::nullopt;
  // The name stands in brackets, and may itself hold anything.
  const std::string line = process_file(pid, "stat");
  const auto open = line.find('(');
  const auto close = line.rfind(')');
  if (close == std::string::npos || open > close) return std::nullopt;
  const auto fields = words(std::string_view(line).substr(close + 1));
  constexpr std::size_t kStartTime = 19;
  if (fields.size() <= kStartTime || fields[0] == "Z") return std::nullopt;
  return Process{pid, parse_number<pid_t>(fields[1]).value_or(0),
                 parse_number<std::uint64_t>(fields[kStartTime]).value_or(0), line.substr(open + 1, close - open - 1)};
}

std::optional<Process> read_process(pid_t pid) {
  std::optional<Process> process = glance_at_process(pid);
  if (!process) return std::nullopt;
  const std::string exe = target_of(folder_of(pid) + "exe");
  const std::string environment = process_file(pid, "environ");
  // A process that is ending has lost all three. Without its arguments, an emulator would pass for another game.
  const std::string cmdline = process_file(pid, "cmdline");
  if (cmdline.empty()) return std::nullopt;
  name_process(*process, exe, cmdline, environment);
  return process;
}

std::map<pid_t, Process> read_processes() {
  std::map<pid_t, Process> processes;
  for (const Path& folder : list_folder("/proc")) {
    const auto pid = parse_number<pid_t>(folder.filename().native());
    if (!pid) continue;
    if (auto process = read_process(*pid)) processes.emplace(*pid, std::move(*process));
  }
  return processes;
}

std::string process_file(pid_t pid, const std::string& name) {
  try {
    return read_file(folder_of(pid) + name, std::size_t{4} << 20);
  } catch (const Failure&) {
    return {};
  }
}

std::string variable_of(pid_t pid, std::string_view name) {
  const std::string start = fmt::format("{}=", name);
  const std::string environment = process_file(pid, "environ");
  for (const std::string_view variable : split(environment, '\0'))
    if (variable.starts_with(start)) return std::string(variable.substr(start.size()));
  return {};
}

std::vector<pid_t> children_of(pid_t pid) {
  std::vector<pid_t> children;
  for (const Path& thread : list_folder(folder_of(pid) + "task")) {
    const std::string list = process_file(pid, "task/" + thread.filename().string() + "/children");
    for (const std::string_view child : words(list)) children.push_back(parse_number<pid_t>(child).value_or(0));
  }
  return children;
}

std::vector<Path> open_files(pid_t pid) {
  std::vector<Path> files = list_folder(folder_of(pid) + "fd");
  std::ranges::transform(files, files.begin(), target_of);
  return files;
}

}  // namespace stickmap
