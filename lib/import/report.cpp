#include "import/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "config/profile_file.h"
#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/loadable.h"
#include "profile/needs.h"

namespace stickmap {

void Report::lose(const std::string& what) {
  // No real file comes near this.
  constexpr std::size_t kMostLosses = 3000;
  const std::string line = printable(place_ + ": " + what);
  if (listed_.insert(line).second) result_.losses.push_back(line);
  if (result_.losses.size() > kMostLosses)
    throw Failure(fmt::format("more than {} things cannot be carried over, the first being {}", kMostLosses,
                              result_.losses.front()));
}

void Report::differs(const std::string& what) {
  const std::string line = printable(what);
  if (listed_.insert(line).second) result_.feel.push_back(line);
}

void Report::skip_setting(std::string_view name) {
  constexpr std::size_t kLongestName = 60;
  skipped_settings_.emplace(name.substr(0, kLongestName));
}

Outputs Report::sendable(Outputs outputs) {
  Outputs refused = (outputs & kKeyOutputs) - allowed_keys();
  if (outputs.count() > kMaxKeysAtOnce || system_shortcut_keys(outputs).any()) refused = outputs;
  if (refused.any()) lose(name_of(refused) + " is never sent by stickmap");
  return outputs - refused;
}

std::string Report::shortened(std::string_view text, std::size_t most) {
  std::string plain = printable(trim(text));
  if (std::ranges::count(plain, '?') != std::ranges::count(text, '?'))
    differs("names show ? for what is not UTF-8 text; save the file as UTF-8 to keep accents");
  const auto each = characters(plain);
  if (each.size() <= most) return plain;
  differs(fmt::format("names are cut to {} characters", most));
  return std::string(trim({plain.data(), each[most].data()}));
}

Label Report::label(std::string_view text) {
  std::string plain = shortened(text, kMaxLabelLength);
  if (plain.empty()) return {};
  return {Shared(std::move(plain))};
}

std::string Report::description(std::string_view text) {
  constexpr std::size_t kLongestDescription = 200;
  return shortened(text, kLongestDescription);
}

Imported Report::finish(Profile profile, std::string_view origin) {
  constexpr std::size_t kMostListed = 50;
  make_loadable(profile, *this);
  if (needs_of(profile).passes_unbound) profile.unbound = Unbound::ignore;
  if (!skipped_settings_.empty())
    differs("these settings are not carried over: " + join({skipped_settings_.begin(), skipped_settings_.end()}, ", "));

  const std::vector<std::string>& losses = result_.losses;
  result_.toml = fmt::format("# Imported from {}.\n", origin);
  for (const std::string& loss : std::span(losses).first(std::min(losses.size(), kMostListed)))
    result_.toml += "# Lost: " + loss + "\n";
  if (losses.size() > kMostListed)
    result_.toml += fmt::format("# And {} more, which `stickmap import` lists.\n", losses.size() - kMostListed);
  result_.toml += "\n" + write_profile(profile);
  if (result_.toml.size() > kMaxProfileBytes)
    throw Failure(fmt::format("the profile would be larger than the limit of {} KiB; remove some sets in {} first",
                              kMaxProfileBytes >> 10, origin));
  // What is handed out must load.
  parse_profile(result_.toml, "the converted profile");
  return std::move(result_);
}

}  // namespace stickmap
