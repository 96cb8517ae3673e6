#include "service/devices/players.h"

#include "service/log.h"

namespace stickmap {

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

void Players::reconcile(Holders& holders, const PadRoster& roster) {
  const std::string earlier_problem = std::exchange(problem_, {});
  for (int player = 0; player < kMaxPads; ++player) {
    const Holder* holder = holders.active(player);
    // The first player's devices are made even with no pad, since old games look only once.
    // Another's are made when a pad arrives, and stay while it is away.
    const bool plays = holder != nullptr && (player == 0 || holder->player || has_profile(player) || outputs_.pad_kind(player) ||
                                             roster.first_pad_of(player) != nullptr);
    reconcile_player(player, plays ? holder : nullptr);
  }
  begin_paused_ = 0;
  if (!problem_.empty() && problem_ != earlier_problem) log(problem_);
}

void Players::reconcile_player(int player, const Holder* holder) {
  try {
    run_profile(player, holder);
    std::optional<VirtualPad> kind;
    if (holder != nullptr) kind = holder->needs.pad;
    if (!kind && player < reserved_pads_) kind = VirtualPad::xbox360;
    outputs_.set_pad(player, kind);
  } catch (const Failure& failure) {
    problem_ = failure.what();
    run_profile(player, nullptr);
  }
}

void Players::run_profile(int player, const Holder* holder) {
  Slot& slot = slots_[index_of(player)];
  const std::uint64_t id = holder != nullptr ? holder->id : 0;
  const bool same_holder = id == slot.holder;
  const bool begins_paused = (begin_paused_ >> player & 1) != 0;
  // A paused engine sends nothing anyway, and is what remembers the pause.
  const bool rests = holder != nullptr && holder->belongs_to(absent_user_) && !begins_paused &&
                     !(same_holder && is_paused(player));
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
