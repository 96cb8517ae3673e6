#include "service/devices/virtual_pad_choice.h"

namespace stickmap {
namespace {

VirtualPad choose_kind(const PadSituation& now) {
  if (!now.profile_suits_a_wheel) return now.asked;
  const bool is_wheel = now.current && now.current->kind == VirtualPad::wheel;
  const bool either_will_do = is_wheel || (now.current && now.current->kind == now.asked);
  if (either_will_do && now.is_mid_game) return now.current->kind;
  if (now.has_force_wheel) return VirtualPad::wheel;
  // The real wheel may only be reconnecting.
  if (is_wheel && !now.has_gamepad && !now.profile_is_new) return VirtualPad::wheel;
  return now.asked;
}

}  // namespace

PadDesign choose_virtual_pad(const PadSituation& situation) {
  const VirtualPad kind = choose_kind(situation);
  if (kind != VirtualPad::wheel) return {kind, {}};
  // A wheel that offers the wrong forces still works, so it is put right only between games.
  const bool may_be_renewed = situation.real_forces && situation.profile_is_new && !situation.is_mid_game;
  if (situation.current && situation.current->kind == kind && !may_be_renewed) return *situation.current;
  return {kind, situation.real_forces.value_or(offer_of_every_force())};
}

}  // namespace stickmap
