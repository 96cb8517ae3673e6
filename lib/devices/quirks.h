#pragma once

#include <span>

#include "devices/classify.h"
#include "devices/device_match.h"

// All that is known of particular devices. Controls are written as route_text.h describes.
namespace stickmap {

// The families that the rules know how to lay out.
enum class PadForm : std::uint8_t {
  // Its driver gives each button the code of its meaning.
  named_pad,
  // Generic HID, which only counts the buttons off.
  numbered_pad,
  wheel,
  flight_stick,
  pedals,
  rudder_pedals,
};

// A node that looks like a pad and is none, or the other way round. The first that fits counts.
struct KindQuirk {
  DeviceMatch match;
  NodeKind kind;
};

// A device whose keys and axes may not give its form away. The first that fits counts.
struct FormQuirk {
  DeviceMatch match;
  PadForm form;
};

// A whole layout, which comes before SDL's and the rules. The first that fits counts.
struct LayoutQuirk {
  DeviceMatch match;
  std::string_view controls;
};

// Controls that the rules for one form get wrong. All that fit count, the later over the earlier.
struct RuleCorrection {
  PadForm form;
  DeviceMatch match;
  std::string_view controls;
};

std::span<const KindQuirk> kind_quirks();
std::span<const FormQuirk> form_quirks();
std::span<const LayoutQuirk> layout_quirks();
std::span<const RuleCorrection> rule_corrections();

// Null if none fits.
template <typename Quirk>
const Quirk* first_fitting(std::span<const Quirk> quirks, const DeviceDescription& device) {
  for (const Quirk& quirk : quirks)
    if (quirk.match.fits(device)) return &quirk;
  return nullptr;
}

}  // namespace stickmap
