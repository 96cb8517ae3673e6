#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/shared.h"

namespace stickmap {

// `hold.turbo` is "hold" with the one part "turbo".
struct NamedSetting {
  std::string name;
  std::vector<NamedSetting> parts;
};
using NamedSettings = std::vector<NamedSetting>;

inline const NamedSetting* find_setting(const NamedSettings& named, std::string_view name) {
  const auto found = std::ranges::find(named, name, &NamedSetting::name);
  return found != named.end() ? &*found : nullptr;
}

// How a binding was written.
struct Wording {
  // What it sets itself, if it inherits the rest. Null if it starts afresh.
  Shared<NamedSettings> named;
  // It is only tuned, as in `south.turbo`, and passes to the virtual pad.
  bool has_no_target = false;

  // Bindings that do the same are equal, however they were written.
  bool operator==(const Wording& /*other*/) const { return true; }
};

}  // namespace stickmap
