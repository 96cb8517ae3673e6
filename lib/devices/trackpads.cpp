#include "devices/trackpads.h"

#include "devices/device_match.h"

namespace stickmap {
namespace {

constexpr DeviceMatch kDeckMatch{.ids = "28de:*", .has = "ABS_HAT0X ABS_HAT1X BTN_THUMB BTN_THUMB2"};
constexpr Trackpads::Model kDeck{
    .sides = {{{ABS_HAT0X, ABS_HAT0Y, std::nullopt, {BTN_THUMB}}, {ABS_HAT1X, ABS_HAT1Y, std::nullopt, {BTN_THUMB2}}}},
    .up_is_positive = true};

constexpr DeviceMatch kControllerMatch{.ids = "28de:*", .has = "ABS_HAT0X ABS_RX BTN_THUMB BTN_THUMB2"};
constexpr Trackpads::Model kController{.sides = {{{ABS_HAT0X, ABS_HAT0Y, BTN_THUMB, Codes::range(BTN_DPAD_UP, 4)},
                                                  {ABS_RX, ABS_RY, BTN_THUMB2, {BTN_THUMBR}}}},
                                       .double_as_controls = true};

// What the kernel's noise filter makes of a jump to 0. From nearby it gets there only in steps, and stops short.
long after_a_lift(long value, long fuzz) {
  if (std::abs(value) < fuzz / 2) return value;
  if (std::abs(value) < fuzz) return value * 3 / 4;
  return std::abs(value) < fuzz * 2 ? value / 2 : 0;
}

}  // namespace

std::optional<Trackpads> Trackpads::of(const DeviceDescription& device) {
  if (device.span(ABS_HAT0X) <= 2 || device.axes.at(ABS_HAT0X).max <= 0) return std::nullopt;
  if (kDeckMatch.fits(device)) return Trackpads(kDeck, device.axes.at(ABS_HAT0X));
  if (kControllerMatch.fits(device)) return Trackpads(kController, device.axes.at(ABS_HAT0X));
  return std::nullopt;
}

TouchSample Trackpads::read(const RawState& raw, Time now) {
  TouchSample sample;
  for (std::size_t i = 0; i < sides_.size(); ++i) {
    const Wiring& wiring = model_->sides[i];
    Side& side = sides_[i];
    const Counts position{raw.axes[index_of(wiring.x)], raw.axes[index_of(wiring.y)]};
    const bool was_touched = side.touched;
    side.touched = wiring.touch ? raw.keys.has(*wiring.touch) : seems_touched(side, position);
    if (side.touched && was_touched) {
      follow_landing(side, position);
    } else {
      side.is_landing = true;
    }
    side.position = position;

    std::optional<FingerTrack::Contact> contact;
    if (side.touched) {
      const long up = model_->up_is_positive ? position.y : -position.y;
      contact = {side.touch_id, Vec2{static_cast<double>(position.x), static_cast<double>(up)} * (1.0 / range_.max)};
    }
    sample[index_of(Surface::left_trackpad) + i] = side.track.follow(contact, raw.keys.meets(wiring.clicks), now);
  }
  sample[index_of(Surface::touchpad)] = sample[index_of(Surface::right_trackpad)];
  return sample;
}

Buttons Trackpads::names_of(int key) const {
  Buttons names;
  for (const Surface surface : kSurfaces) {
    const Wiring& wiring = model_->sides[surface == Surface::left_trackpad ? 0 : 1];
    names.set(touch_button(surface), wiring.touch == key);
    names.set(click_button(surface), wiring.clicks == Codes{key});
  }
  return names;
}

void Trackpads::follow_landing(Side& side, Counts position) const {
  if (!side.is_landing || position == side.position) return;
  const auto may_be_a_step = [&](long from, long to) { return from == to || std::abs(to) < 2L * range_.fuzz; };
  side.is_landing = may_be_a_step(side.position.x, position.x) && may_be_a_step(side.position.y, position.y);
  if (side.is_landing) ++side.touch_id;
}

bool Trackpads::seems_touched(const Side& side, Counts position) const {
  const auto lifted_from = [&](Counts from) {
    return Counts{after_a_lift(from.x, range_.fuzz), after_a_lift(from.y, range_.fuzz)};
  };
  // A lift from here would change nothing, so a finger here cannot be told from none.
  if (position == lifted_from(position)) return false;
  if (position == side.position) return side.touched;
  return position != lifted_from(side.position);
}

}  // namespace stickmap
