#include "service/devices/hiding.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "service/timer.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

// The udev rules know these four.
constexpr const char* kMarkers = "/run/stickmap/hide";
constexpr const char* kHolderReports = "/run/stickmap/held";
constexpr const char* kHideNewNodes = "/run/stickmap/hide-new";
constexpr const char* kHiddenTag = "stickmap-hidden";

constexpr const char* kHidingLock = "/run/stickmap/hide.lock";
// udev misses what it is asked while it is down.
constexpr Duration kAskAgain = 2s;
constexpr Time kNotYetAsked = Time::min();

Path marker_of(const Path& node) { return Path(kMarkers) / node.filename(); }
Path holder_report_of(const Path& node) { return Path(kHolderReports) / node.filename(); }

// A marker of the service's own says what the mode was, so that the node can be given back without udev.
void write_marker(const Path& node) {
  struct stat status {};
  if (stat(device_file_of(node).c_str(), &status) != 0) return;
  const Fd marker(open(marker_of(node).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  const std::string text = fmt::format("{:o} {}", status.st_mode & 0777, node.string());
  std::ignore = write(marker.get(), text.data(), text.size());
}

void restore_mode(const Path& node) {
  const std::string text = read_attribute(marker_of(node));
  const auto parts = words(text);
  if (parts.size() != 2 || parts[1] != node) return;
  if (const auto mode = parse_number<mode_t>(parts[0], 8)) chmod(device_file_of(node).c_str(), *mode);
}

}  // namespace

Hiding::Hiding(const Udev& udev, bool outlives_the_process) : udev_(udev), outlives_the_process_(outlives_the_process) {
  if (geteuid() != 0) return;
  std::error_code ignored;
  for (const char* folder : {kMarkers, kHolderReports}) std::filesystem::create_directories(folder, ignored);
  Fd lock(open(kHidingLock, O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
  if (!lock || flock(lock.get(), LOCK_EX | LOCK_NB) != 0) return;
  lock_ = std::move(lock);
  // An earlier service may have ended while udev was down.
  for (const Path& node : udev_.nodes_with_tag(kHiddenTag))
    if (!is_present(marker_of(node))) returning_[node] = clock_now();
}

std::vector<Path> Hiding::markers() const { return lock_ ? list_folder(kMarkers) : std::vector<Path>{}; }

Replays Hiding::apply(const Wish& wish, const std::vector<Path>& markers, Time now) {
  if (!lock_) return {};
  set_hides_new_nodes(wish.hides_new_nodes);
  if (!wish.hides_new_nodes || !wish.device_is_arriving) {
    for (const Path& marker : markers)
      if (!wish.nodes.contains(folder_of_node(marker))) give_back(marker.filename());
  }
  Replays asked;
  for (const Path& node : wish.nodes)
    if (hide(node)) asked[node] = "change";
  hidden_ = wish.nodes;
  ask_for_returns(asked, now);
  return asked;
}

void Hiding::give_all_back() {
  if (!lock_) return;
  // First, so that no marker is made after they have been listed.
  set_hides_new_nodes(false);
  apply({}, markers(), clock_now());
}

// The flag is a link, which udev takes for absent once it leads nowhere.
void Hiding::set_hides_new_nodes(bool wanted) const {
  if (wanted && is_present(kHideNewNodes)) return;
  unlink(kHideNewNodes);
  const std::string target = outlives_the_process_ ? kMarkers : fmt::format("/proc/{}", getpid());
  if (wanted) std::ignore = symlink(target.c_str(), kHideNewNodes);
}

bool Hiding::hide(const Path& node) {
  returning_.erase(node);
  const bool marked = is_present(marker_of(node));
  const bool rules_have_run = marked && (hidden_.contains(node) || has_rules_tag(node));
  if (!marked) write_marker(node);
  // This also masks any ACL. It acts at once and without udev, and the rules make it last.
  if (!is_hidden(node)) chmod(device_file_of(node).c_str(), 0600);
  return !rules_have_run && write_attribute(node / "uevent", "change") == 0;
}

void Hiding::give_back(const Path& name) {
  if (const Path node = folder_of_node(name); !node.empty()) restore_mode(node);
  unlink(marker_of(name).c_str());
  unlink(holder_report_of(name).c_str());
  // Looked up again, since a new node may have been born under the marker meanwhile.
  if (const Path node = folder_of_node(name); !node.empty()) returning_[node] = kNotYetAsked;
}

// "change" would bring the ACLs back, but not every mode, and running games notice only "add".
void Hiding::ask_for_returns(Replays& asked, Time now) {
  std::erase_if(returning_,
                [&](const auto& entry) { return entry.second != kNotYetAsked && !has_rules_tag(entry.first); });
  for (auto& [node, ask_at] : returning_) {
    if (now < ask_at) continue;
    ask_at = now + kAskAgain;
    if (write_attribute(node / "uevent", "add") == 0) asked[node] = "add";
  }
}

Time Hiding::retry_at() const {
  Time first = kNever;
  for (const auto& [node, ask_at] : returning_) first = std::min(first, ask_at);
  return first;
}

bool Hiding::take_report_of_holder(const Path& node) {
  const Path report = holder_report_of(node);
  return !read_attribute(report).empty() && unlink(report.c_str()) == 0;
}

bool Hiding::is_hidden(const Path& node) {
  struct stat status {};
  return stat(device_file_of(node).c_str(), &status) == 0 && status.st_uid == 0 && (status.st_mode & 0077) == 0;
}

bool Hiding::has_rules_tag(const Path& node) const { return udev_.has_tag(node, kHiddenTag); }

std::string Hiding::problem() const {
  if (geteuid() != 0) return "games still see the real pads, since only root can hide them; use the system service";
  if (!lock_) return "games still see the real pads, since another stickmapd is running; stop one of the two";
  const bool all_tagged = std::ranges::all_of(hidden_, [&](const Path& node) { return has_rules_tag(node); });
  if (all_tagged && returning_.empty()) return {};
  if (!Udev::is_running())
    return "udev is not running, so pads cannot be hidden or given back in full; start it: sudo systemctl start "
           "systemd-udevd";
  if (all_tagged) return {};
  return "games may still see the real pads, since stickmap's udev rules are not installed; install the package";
}

}  // namespace stickmap
