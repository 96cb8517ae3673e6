#include "service/devices/players.h"

#include "service/log.h"

namespace stickmap {

void Players::stop_engines() {
  for (int player = 0; player < kMaxPads; ++player) run_profile(player, nullptr);
}

void Players::reconcile(Holders& holders, const PadRoster& roster) {
  const std::string earlier_problem = std::exchange(problem_, {});
  for (int player = 0; player < kMaxPads; ++player) {
    const Holder* holder = holders.active(player);
    // The first player's devices are made even with no pad, since old games look only once.
    // Another's are made when a pad arrives, and stay while it is away.
    const bool plays = holder != nullptr && (player == 0 || holder->player || engine(player) != nullptr ||
                                             roster.first_pad_of(player) != nullptr);
    reconcile_player(player, plays ? holder : nullptr);
  }
  if (!problem_.empty() && problem_ != earlier_problem) log(problem_);
}

void Players::reconcile_player(int player, const Holder* holder) {
  try {
    run_profile(player, holder);
    std::optional<VirtualPad> kind;
    if (holder != nullptr) kind = engine(player)->needs().pad;
    if (!kind && player < reserved_pads_) kind = VirtualPad::xbox360;
    outputs_.set_pad(player, kind);
  } catch (const Failure& failure) {
    problem_ = failure.what();
    run_profile(player, nullptr);
  }
}

void Players::run_profile(int player, const Holder* holder) {
  Slot& slot = slots_[index_of(player)];
  const std::shared_ptr<const Profile> profile = holder != nullptr ? holder->profile : nullptr;
  if (profile == slot.profile) return;
  std::unique_ptr<Engine> engine = profile ? std::make_unique<Engine>(profile, player) : nullptr;
  if (engine) outputs_.provide(engine->needs());
  const bool same_holder = holder != nullptr && holder->id == slot.holder;
  slot = {profile, holder != nullptr ? holder->id : 0, engine.get()};
  // The old engine comes back in the same variable, to be freed here and not on the input thread.
  input_.with_remapper([&](Remapper& remapper, Time now) {
    engine = remapper.swap_engine(player, std::move(engine), now);
    if (!same_holder) remapper.resume(player, now);
    paused_ = remapper.paused_players();
  });
}

bool Players::any_has_a_profile() const {
  return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.engine != nullptr; });
}

}  // namespace stickmap
