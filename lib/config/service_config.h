#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/controls.h"
#include "devices/pad_identity.h"

namespace stickmap {

// A [[pad]] block. Empty fields of `picks` match anything.
struct PadRule {
  PadIdentity picks;
  // From 1.
  std::optional<int> player;
  bool ignore = false;
  bool force = false;

  bool matches(const PadIdentity& pad) const;
};

// stickmap.toml
struct ServiceConfig {
  std::string default_profile;
  Buttons pause_chord = kDefaultPauseChord;
  int reserve_pads = 0;
  std::vector<PadRule> pads;

  // The first that matches and either pins or ignores, or null.
  const PadRule* rule_for(const PadIdentity& pad) const;
  bool forces(const PadIdentity& device) const;
};

// Throws ConfigError with every problem.
ServiceConfig parse_service_config(std::string_view text, std::string_view file_name);

struct SalvagedConfig {
  ServiceConfig config;
  // The errors of the lines that were skipped.
  std::string problems;
};

// A bad line costs only itself, or its [[pad]] block if it was to pick the pad. Throws Failure for a file that is no
// text of lines at all.
SalvagedConfig salvage_service_config(std::string_view text, std::string_view file_name);

}  // namespace stickmap
