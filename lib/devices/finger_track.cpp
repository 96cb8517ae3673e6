#include "devices/finger_track.h"

#include <algorithm>

namespace stickmap {
namespace {

// The slacks are in heights, which a touchpad shares with its halves.
constexpr double kLandingSlack = 0.015;
constexpr Duration kLandingTime = 30ms;
constexpr double kClickSlack = 0.05;
constexpr Duration kClickTime = 200ms;

}  // namespace

FingerSample FingerTrack::follow(const std::optional<Contact>& contact, bool clicked, Time now) {
  if (contact && (!last_ || last_->id != contact->id)) {
    last_ = contact;
    place_ = contact->place;
    slack_ = kLandingSlack;
    pinned_until_ = now + kLandingTime;
  }
  if (last_ && clicked != clicked_) {
    place_ = last_->place;
    slack_ = kClickSlack;
    pinned_until_ = now + kClickTime;
  }
  const Vec2 moved = contact ? move_to(contact->place, now) : Vec2{};
  last_ = contact;
  clicked_ = clicked;
  return {contact.has_value(), clicked, {std::clamp(place_.x, -1.0, 1.0), std::clamp(place_.y, -1.0, 1.0)}, moved};
}

Vec2 FingerTrack::way_between(Vec2 from, Vec2 to) const {
  return {(to.x - from.x) / 2, (to.y - from.y) / 2 * height_per_width_};
}

Vec2 FingerTrack::move_to(Vec2 place, Time now) {
  const bool is_pinned = now < pinned_until_;
  const Vec2 way = way_between(is_pinned ? place_ : last_->place, place);
  if (way.length() <= (is_pinned ? slack_ * height_per_width_ : 0)) return {};
  pinned_until_ = {};
  place_ = place;
  return way;
}

}  // namespace stickmap
