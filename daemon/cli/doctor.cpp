#include "cli/connection.h"
#include "cli/rivals.h"
#include "cli/terminal.h"
#include "client/candidates.h"
#include "system/evdev_node.h"
#include "system/udev.h"
#include "system/uinput_device.h"

namespace stickmap::cli {
namespace {

constexpr std::string_view kFlatMouse =
    "pointer acceleration bends stick speed and shake. The package switches it off for stickmap's mouse on X11, Sway "
    "and KDE. GNOME has one switch for all mice: Settings, Mouse & Touchpad, Mouse Acceleration";

class Doctor {
 public:
  explicit Doctor(const Places& places) : places_(places) {
    check_service();
    if (!Udev::is_running())
      note("problem", "udev is not running, so new pads go unnoticed; start it: sudo systemctl start systemd-udevd");
    const std::vector<std::string> withdrawn = withdrawn_pad_problems();
    for (const std::string& problem : withdrawn) note("problem", problem);

    const Udev udev;
    for (const Path& syspath : udev.event_nodes())
      if (const auto node = udev.describe(syspath)) check_node(*node);
    if (pads_ == 0 && withdrawn.empty())
      note("problem", "no pad is plugged in; plug one in or pair it, and check that `sudo dmesg` names it");
    check_ties();
    note("tip", kFlatMouse);
  }

  Json findings = Json::array();

 private:
  void note(std::string_view level, std::string_view text) { findings.push_back({{"level", level}, {"text", text}}); }

  void check_service() {
    try {
      status_ = Connection(places_.socket).status();
      note("ok", "the service is running");
      for (const std::string& problem : status_.problems) note("problem", problem);
      for (const HolderStatus& holder : status_.holders) {
        if (holder.error) note("problem", *holder.error);
        if (holder.is_active() && holder.lacks_overlay) note("tip", kLacksOverlay);
      }
      if (!status_.realtime)
        note("tip",
             "the service has no real-time priority, so a busy game can delay input; the systemd unit grants it");
    } catch (const Failure& failure) {
      note("problem", failure.what());
      // Only the service needs to open it.
      const bool module_loaded = is_present("/sys/class/misc/uinput");
      if (const auto problem = uinput_problem();
          problem && (!module_loaded || !is_present("/usr/lib/systemd/system/stickmap.service")))
        note("problem", *problem);
    }
  }

  void check_ties() {
    Candidates candidates = Candidates::own(places_);
    candidates.reload();
    for (const Tie& tie : candidates.ties()) note("problem", fmt::format("{}; {}", tie.message(), Tie::kHint));
  }

  void check_node(const InputNode& node) {
    const PadStatus* known = nullptr;
    for (const PadStatus& pad : status_.pads)
      if (pad.node == node.devnode) known = &pad;
    const std::string name = in_quotes(node.description.name);

    if (known != nullptr || node.kind == NodeKind::pad) {
      ++pads_;
      check_pad(node, known);
    } else if (node.identity.id == "28de:11ff") {
      note("problem",
           "Steam Input is in the way: it is remapping a pad too; in Steam, open the game's Properties, then "
           "Controller, and disable Steam Input");
    } else if (!node.is_ours() && node.description.keys.meets({BTN_JOYSTICK, BTN_GAMEPAD})) {
      note("tip", fmt::format("{} is not taken for a pad. If it is one, add a [[pad]] block with id = \"{}\" and "
                              "force = true to {}",
                              name, node.identity.id, (places_.config / "stickmap.toml").string()));
    }
  }

  // `known` is the service's entry for it, or null.
  void check_pad(const InputNode& node, const PadStatus* known) {
    const std::string name = in_quotes(node.description.name);
    const std::size_t findings_before = findings.size();
    if (known == nullptr) {
      check_without_service(node);
    } else if (known->state == "ignored" && !known->problem) {
      return note("ok", name + " is ignored, as stickmap.toml says");
    } else {
      for (const std::string& problem : pad_problems(*known)) note("problem", problem);
      if (known->state != "grabbed" && !known->problem) check_for_a_grab(node);
      if (known->layout == "guess") note_guess(name);
    }
    if (findings.size() == findings_before) note("ok", name + " is ready");
  }

  void check_without_service(const InputNode& node) {
    try {
      const DeviceDescription device = EvdevNode(node.devnode).describe();
      check_for_a_grab(node);
      const Calibration calibration = places_.calibration(device.id, node.identity.serial);
      if (resolve_layout(device, calibration, places_.controller_database()).source == LayoutSource::guess)
        note_guess(in_quotes(device.name));
    } catch (const Failure& failure) {
      note("problem", std::string(failure.what()) + "; use the system service: sudo systemctl enable --now stickmap");
    }
  }

  void check_for_a_grab(const InputNode& node) {
    if (access(node.devnode.c_str(), R_OK) != 0 || EvdevNode(node.devnode).set_grab(true) != EBUSY) return;
    note("problem", in_quotes(node.description.name) + ": another program has grabbed it; close the other remapper" +
                        who_has_it_open(node.devnode));
  }

  void note_guess(const std::string& name) {
    note("problem", name + " has an unknown layout, so its buttons are a guess; teach it with `stickmap calibrate`");
  }

  const Places& places_;
  Status status_;
  int pads_ = 0;
};

Tone tone_of(std::string_view level) {
  if (level == "ok") return Tone::good;
  return level == "problem" ? Tone::bad : Tone::plain;
}

}  // namespace

int doctor(const Arguments& arguments) {
  const Json findings = Doctor(arguments.places).findings;
  if (arguments.json) print_json(findings);
  bool healthy = true;
  for (const Json& finding : findings) {
    const std::string level = finding["level"];
    healthy = healthy && level != "problem";
    if (!arguments.json) say(fmt::format("{:<8} {}", level, finding.value("text", "")), tone_of(level));
  }
  return healthy ? 0 : 1;
}

}  // namespace stickmap::cli
