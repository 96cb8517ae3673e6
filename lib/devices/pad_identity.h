#pragma once

#include <string>

namespace stickmap {

// What tells one pad from another, as `status` shows it.
struct PadIdentity {
  // "045e:028e"
  std::string id;
  std::string serial;
  std::string port;

  bool operator==(const PadIdentity&) const = default;
};

}  // namespace stickmap
