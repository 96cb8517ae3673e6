#include "service/devices/players.h"

#include "service/log.h"

namespace stickmap {
namespace {

void note_real_pads(PadSituation& situation, int player, const PadRoster& roster) {
  for (const auto& pad : roster.pads()) {
    if (roster.player_of(*pad) != player || !pad->controls().is_described()) continue;
    const DeviceDescription& device = pad->description();
    if (is_gamepad(device)) situation.has_gamepad = true;
    if (!has_forces(device) || situation.has_force_wheel) continue;
    situation.real_forces = pad->controls().force_offer();
    situation.has_force_wheel = is_wheel(device);
  }
}

}  // namespace

void Players::stop_engines() {
  for (int player = 0; player < kMaxPads; ++player) run_profile(player, nullptr);
}

void Players::restart_engines() {
  input_.with_remapper([](Remapper& remapper, Time now) { remapper.restart_all(now); });
}

void Players::stop_rumble() {
  input_.with_remapper([](Remapper& remapper, Time now) {
    for (int player = 0; player < kMaxPads; ++player) remapper.rumble(player, {}, Duration::zero(), now);
  });
}

void Players::set_pads_aside(uid_t user) {
  stop_engines();
  outputs_.set_pads_aside(user);
}

void Players::take_over(const VirtualOutputs::KeptPad& pad) {
  outputs_.take_over(pad);
  pads_are_inherited_ = true;
}

void Players::bring_pads_back(uid_t user) {
  outputs_.bring_pads_back(user);
  pads_are_inherited_ = true;
}

void Players::reconcile(Holders& holders, const PadRoster& roster) {
  const std::string earlier_problem = std::exchange(problem_, {});
  const bool is_mid_game = pads_are_inherited_ || (had_a_game_ && holders.has_a_game());
  for (int player = 0; player < kMaxPads; ++player) {
    const Holder* holder = holders.active(player);
    // The first player's devices are made even with no pad, since old games look only once.
    // Another's are made when a pad arrives, and stay while it is away.
    const bool plays = holder != nullptr && (player == 0 || holder->player || has_profile(player) ||
                                             outputs_.pad_kind(player) || roster.first_pad_of(player) != nullptr);
    reconcile_player(player, plays ? holder : nullptr, roster, is_mid_game);
  }
  begin_paused_ = 0;
  had_a_game_ = holders.has_a_game();
  pads_are_inherited_ = false;
  if (!problem_.empty() && problem_ != earlier_problem) log(problem_);
}

void Players::reconcile_player(int player, const Holder* holder, const PadRoster& roster, bool is_mid_game) {
  try {
    run_profile(player, holder);
    outputs_.set_pad(player, choose_pad(player, holder, roster, is_mid_game));
  } catch (const Failure& failure) {
    problem_ = failure.what();
    run_profile(player, nullptr);
  }
}

std::optional<PadDesign> Players::choose_pad(int player, const Holder* holder, const PadRoster& roster,
                                             bool is_mid_game) {
  Choice& choice = choices_[index_of(player)];
  const std::uint64_t earlier_holder = choice.holder;
  choice = {.holder = holder != nullptr ? holder->id : 0};
  if (holder == nullptr || !holder->needs.pad) {
    if (player < reserved_pads_) return PadDesign{};
    return std::nullopt;
  }

  PadSituation situation{.asked = *holder->needs.pad, .profile_is_new = holder->id != earlier_holder};
  note_real_pads(situation, player, roster);
  if (const VirtualPadDevice* current = outputs_.pad(player)) {
    situation.current = current->design();
    situation.is_mid_game = is_mid_game || current->holds_forces();
  }
  if (situation.has_force_wheel || outputs_.pad_kind(player) == VirtualPad::wheel)
    situation.profile_suits_a_wheel = suits_a_wheel(*holder->profile, player);
  const PadDesign design = choose_virtual_pad(situation);
  choice.wheel_came_late =
      situation.has_force_wheel && situation.profile_suits_a_wheel && design.kind != VirtualPad::wheel;
  return design;
}

void Players::run_profile(int player, const Holder* holder) {
  Slot& slot = slots_[index_of(player)];
  const std::uint64_t id = holder != nullptr ? holder->id : 0;
  const bool same_holder = id == slot.holder;
  const bool begins_paused = (begin_paused_ >> player & 1) != 0;
  // A paused engine sends nothing anyway, and is what remembers the pause.
  const bool rests =
      holder != nullptr && holder->belongs_to(absent_user_) && !begins_paused && !(same_holder && is_paused(player));
  const std::shared_ptr<const Profile> profile = holder != nullptr && !rests ? holder->profile : nullptr;
  if (same_holder && profile == slot.profile) return;

  std::unique_ptr<Engine> engine = profile ? std::make_unique<Engine>(profile, player) : nullptr;
  if (engine) outputs_.provide(engine->needs());
  slot = {id, profile, engine.get()};
  // The old engine comes back in one of these, to be freed here and not on the input thread.
  std::unique_ptr<Engine> other_holders;
  input_.with_remapper([&](Remapper& remapper, Time now) {
    // Latches, macros and a pause end with their holder.
    if (!same_holder) other_holders = remapper.swap_engine(player, nullptr, now);
    engine = remapper.swap_engine(player, std::move(engine), now);
    if (begins_paused) remapper.pause(player, now);
    paused_ = remapper.paused_players();
  });
}

bool Players::any_has_a_profile() const {
  return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.holder != 0; });
}

}  // namespace stickmap
