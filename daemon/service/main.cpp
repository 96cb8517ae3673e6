#include <getopt.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>

#include "service/control/service.h"
#include "service/log.h"

namespace {

constexpr const char* kUsage = R"(The stickmap service: grabs pads and remaps them. It runs in the foreground.

Usage: stickmapd [OPTIONS]

  --socket PATH        Where to listen (default /run/stickmap/control.sock)
  --config-dir DIR     stickmap.toml, profiles/ and gamecontrollerdb.txt (default /etc/stickmap)
  --state-dir DIR      Calibrations (default /var/lib/stickmap)
  --profile NAME|FILE  The profile to use while no other is asked for
  --supervised         For the systemd unit: keep profiles and pads through a restart
  --give-back          Only give back the pads that a crashed service left hidden
  --version, --help

Example: sudo stickmapd --profile shmup
)";

constexpr auto kOptions = std::to_array<option>({{"socket", required_argument, nullptr, 's'},
                                                 {"config-dir", required_argument, nullptr, 'c'},
                                                 {"state-dir", required_argument, nullptr, 'd'},
                                                 {"profile", required_argument, nullptr, 'p'},
                                                 {"supervised", no_argument, nullptr, 'u'},
                                                 {"give-back", no_argument, nullptr, 'g'},
                                                 {"version", no_argument, nullptr, 'v'},
                                                 {"help", no_argument, nullptr, 'h'},
                                                 {}});

int wrong_usage() {
  std::fputs("see `stickmapd --help`\n", stderr);
  return 2;
}

}  // namespace

int main(int argc, char** argv) try {
  stickmap::Service::Options options;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet
  for (int letter = 0; (letter = getopt_long(argc, argv, "h", kOptions.data(), nullptr)) != -1;) {
    if (letter == 's') options.places.socket = optarg;
    if (letter == 'c') options.places.config = optarg;
    if (letter == 'd') options.places.state = optarg;
    if (letter == 'p') options.profile = optarg;
    if (letter == 'u') options.supervised = true;
    if (letter == '?') return wrong_usage();
    if (letter == 'g') return stickmap::Rig::give_everything_back() ? 0 : 1;
    if (letter == 'v' || letter == 'h')
      return std::fputs(letter == 'v' ? "stickmapd " STICKMAP_VERSION "\n" : kUsage, stdout) < 0 ? 1 : 0;
  }
  if (optind < argc) return wrong_usage();
  // Ctrl+Z would freeze the keys that are down.
  for (const int signal : {SIGPIPE, SIGTSTP, SIGTTOU}) std::signal(signal, SIG_IGN);
  // A huge page would turn a thread's few kilobytes of stack into two megabytes.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  stickmap::Service(options).run();
  return 0;
} catch (const std::exception& error) {
  stickmap::log(error.what());
  return 1;
}
