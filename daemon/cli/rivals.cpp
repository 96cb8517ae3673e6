#include "cli/rivals.h"

#include <fmt/core.h>
#include <unistd.h>

#include <set>

#include "client/processes.h"
#include "core/text.h"
#include "system/hid_device.h"
#include "system/sysfs.h"

namespace stickmap::cli {
namespace {

std::string programs_holding(const Path& device_file) {
  std::set<std::string> names;
  for (const Path& process : list_folder("/proc")) {
    const auto pid = parse_number<pid_t>(process.filename().native());
    if (pid && pid != getpid() && std::ranges::count(open_files(*pid), device_file) > 0)
      names.insert(printable(read_attribute(process / "comm")));
  }
  names.erase("stickmapd");
  return join({names.begin(), names.end()}, ", ");
}

}  // namespace

std::string who_has_it_open(const Path& device_file) {
  const std::string programs = programs_holding(device_file);
  return programs.empty() ? "" : " (it is open in " + programs + ")";
}

std::vector<std::string> withdrawn_pad_problems() {
  std::vector<std::string> problems;
  for (const WithdrawnPad& pad : withdrawn_pads()) {
    const std::string programs = programs_holding(pad.hidraw);
    if (programs.empty() && pad.may_be_absent) continue;
    problems.push_back(fmt::format(
        "the {} is in the hands of {}, so stickmap cannot read it; quit that program (on a Deck, do so in Desktop "
        "Mode), and stickmap takes the pad at once",
        pad.name, programs.empty() ? "another program, most likely Steam" : programs));
  }
  return problems;
}

std::vector<std::string> pad_problems(const PadStatus& pad) {
  const std::string name = in_quotes(pad.name);
  std::vector<std::string> problems;
  if (pad.problem) problems.push_back(name + ": " + *pad.problem + who_has_it_open(pad.node));
  if (pad.state != "grabbed") return problems;
  for (const std::string& file : pad.all_nodes) {
    const std::string programs = is_hidraw(file) ? programs_holding(file) : "";
    if (!programs.empty())
      problems.push_back(
          fmt::format("{} still reads {} directly, so presses may arrive twice; quit it, or connect the pad again",
                      programs, name));
  }
  return problems;
}

std::vector<std::string> all_pad_problems(const Status& status) {
  std::vector<std::string> problems = withdrawn_pad_problems();
  for (const PadStatus& pad : status.pads) std::ranges::copy(pad_problems(pad), std::back_inserter(problems));
  return problems;
}

}  // namespace stickmap::cli
