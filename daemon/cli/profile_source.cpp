#include "cli/profile_source.h"

#include "core/text.h"

namespace stickmap::cli {

std::vector<Override> parse_changes(const std::vector<std::string>& changes) {
  std::vector<Override> overrides;
  for (const std::string& change : changes) {
    const auto equals = change.find('=');
    if (equals == std::string::npos) throw WrongUsage("--set takes PATH=VALUE, as in --set left_stick.deadzone=0.3");
    overrides.push_back({change.substr(0, equals), std::string(trim(change.substr(equals + 1)))});
  }
  return overrides;
}

}  // namespace stickmap::cli
