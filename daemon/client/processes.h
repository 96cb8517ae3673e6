#pragma once

#include <sys/types.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "system/files.h"

// The user's own living processes. Anyone can forge a name, so no one else's count.
namespace stickmap {

struct Process {
  pid_t pid = 0;
  pid_t parent = 0;
  // In clock ticks since boot.
  std::uint64_t started = 0;
  std::string comm;
  // All that a `match` entry can call it, in lower case: its program's names, and "steam:APPID".
  std::vector<std::string> names;
  // In lower case, and without the program.
  std::vector<std::string> arguments;

  bool runs_under_wine() const;
  bool operator==(const Process&) const = default;
};

// Lower case, for accented letters too.
std::string folded(std::string_view name);

// Fills in the names and arguments, from the contents of a process's files in /proc.
void name_process(Process& process, std::string_view exe, std::string_view cmdline, std::string_view environment);

// Without its names and arguments, which take far longer to read.
std::optional<Process> glance_at_process(pid_t pid);
std::optional<Process> read_process(pid_t pid);
std::map<pid_t, Process> read_processes();

// These give what we may know, which for a process that has gone is nothing.
std::string process_file(pid_t pid, const std::string& name);
std::string variable_of(pid_t pid, std::string_view name);
std::vector<pid_t> children_of(pid_t pid);
std::vector<Path> open_files(pid_t pid);

}  // namespace stickmap
