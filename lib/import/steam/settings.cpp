#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "import/parts.h"
#include "import/steam/layout.h"

namespace stickmap::steam {

std::optional<double> SettingsReader::number(std::string_view name) {
  constexpr double kLargest = 1e6;
  for (const Settings* settings : {&unread_, &read_}) {
    const auto found = settings->find(name);
    if (found == settings->end()) continue;
    const auto value = parse_number<double>(trim(found->second));
    if (!value || !(std::abs(*value) <= kLargest)) return std::nullopt;
    if (settings == &unread_) read_.insert(unread_.extract(found));
    return value;
  }
  return std::nullopt;
}

std::optional<double> SettingsReader::share(std::string_view name) {
  const auto radius = number(name);
  if (!radius) return std::nullopt;
  return hundredths(*radius / 32767);
}

std::optional<std::vector<Control>> SettingsReader::mask(Report& report) {
  const auto found = unread_.find("gyro_ratchet_button_mask");
  const auto bits = found != unread_.end() ? parse_number<std::uint64_t>(trim(found->second)) : std::nullopt;
  if (!bits) return std::nullopt;
  unread_.erase(found);
  std::vector<Control> controls;
  for (int bit = 0; bit < 64; ++bit) {
    if ((*bits >> bit & 1) == 0) continue;
    const auto control = mask_control(bit);
    if (!control) report.lose(fmt::format("it waits for Steam's button {}, which stickmap does not have", bit));
    if (control && std::ranges::count(controls, *control) == 0) controls.push_back(*control);
  }
  return controls;
}

void SettingsReader::report_unread(Report& report) const {
  // These do nothing by themselves, or only on a controller's screen picture.
  constexpr std::string_view kInert =
      "layer virtual_mode hold_repeat_inverval repeat_rate button_size button_dist touch_menu_button_count "
      "edge_binding_radius analog_emulation_period analog_emulation_duty_cycle_pct doubetap_max_duration";
  for (const auto& [name, value] : unread_) {
    const bool is_a_number = parse_number<double>(trim(value)).has_value();
    const bool is_off = name.starts_with("haptic") && value == "0";
    if (!is_off && !(is_a_number && is_one_of(kInert, name))) report.skip_setting(name);
  }
}

Translations::Translations(const Node& mappings) {
  const Node& languages = mappings["localization"];
  for (const Node& text : languages["english"].children) texts_.emplace(text.key, text.value);
  for (const Node& language : languages.children)
    for (const Node& text : language.children) texts_.emplace(text.key, text.value);
}

std::string Translations::operator()(std::string_view text) const {
  // More than any name may keep.
  constexpr std::size_t kLongest = 1000;
  text = trim(text);
  const auto found = text.starts_with('#') ? texts_.find(lower(text.substr(1))) : texts_.end();
  if (found != texts_.end()) text = found->second;
  return std::string(text.substr(0, kLongest));
}

}  // namespace stickmap::steam
