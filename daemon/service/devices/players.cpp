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

// It keeps the pause chord alive while every profile stands aside.
const std::shared_ptr<const Profile>& profile_that_does_nothing() {
  static const auto profile = std::make_shared<const Profile>(Profile{.unbound = Unbound::ignore});
  return profile;
}

// A game in the background keeps its virtual pad. Null if there is no holder.
const Holder* owner_of_the_pad(const std::vector<Holder*>& holders) {
  const auto owner = std::ranges::find_if(holders, [](const Holder* holder) { return holder->needs.pad.has_value(); });
  if (owner != holders.end()) return *owner;
  return holders.empty() ? nullptr : holders.front();
}

}  // namespace

void Players::stop_engines() {
  for (int player = 0; player < kMaxPads; ++player) run_profile(player, {});
}

void Players::restart_engines() {
  input_.with_remapper([](Remapper& remapper, Time now) { remapper.restart_all(now); });
}

void Players::stop_rumble() {
  input_.with_remapper([](Remapper& remapper, Time now) {
    for (int player = 0; player < kMaxPads; ++player) remapper.rumble(player, {}, Duration::zero(), now);
  });
}

bool Players::have_just_clicked() {
  constexpr Duration kMoment = 500ms;
  bool have = false;
  input_.with_remapper([&](Remapper& remapper, Time now) { have = now - remapper.clicked_at() < kMoment; });
  return have;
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
    const InPlay in_play = holders.in_play(player);
    // The first player's devices are made even with no pad, since old games look only once.
    // Another's are made when a pad arrives, and stay while it is away.
    const bool plays = !in_play.empty() && (player == 0 || in_play.front()->player || has_profile(player) ||
                                            outputs_.pad_kind(player) || roster.first_pad_of(player) != nullptr);
    reconcile_player(player, plays ? in_play : InPlay{}, roster, is_mid_game);
  }
  begin_paused_ = 0;
  had_a_game_ = holders.has_a_game();
  pads_are_inherited_ = false;
  if (!problem_.empty() && problem_ != earlier_problem) log(problem_);
}

void Players::reconcile_player(int player, const InPlay& holders, const PadRoster& roster, bool is_mid_game) {
  try {
    run_profile(player, holders);
    tell_surroundings(player, holders);
    outputs_.set_pad(player, choose_pad(player, owner_of_the_pad(holders), roster, is_mid_game));
  } catch (const Failure& failure) {
    problem_ = failure.what();
    run_profile(player, {});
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

Players::Slot Players::slot_for(const InPlay& holders) {
  if (holders.empty()) return {};
  const Holder& active = *holders.front();
  const Holder& last = *holders.back();
  if (!last.stands_aside()) return {active.id, last.id, last.name, last.profile};
  const auto clicked_away = std::ranges::find(holders, true, &Holder::was_clicked_away);
  if (clicked_away == holders.end()) return {.holder = active.id, .profile = profile_that_does_nothing()};
  return {.holder = active.id, .profile = (*clicked_away)->profile, .scope = Engine::Scope::only_the_mouse};
}

void Players::run_profile(int player, const InPlay& holders) {
  Slot& slot = slots_[index_of(player)];
  Slot wanted = slot_for(holders);
  const bool same_holder = wanted.holder == slot.holder;
  const bool same_at_work = same_holder && wanted.at_work == slot.at_work;
  const bool begins_paused = (begin_paused_ >> player & 1) != 0;
  // A paused engine sends nothing anyway, and is what remembers the pause.
  const bool keeps_a_pause = begins_paused || (same_holder && is_paused(player));
  if (!holders.empty() && holders.front()->belongs_to(absent_user_) && !keeps_a_pause) wanted.profile = nullptr;
  if (same_at_work && wanted.profile == slot.profile) return;

  std::unique_ptr<Engine> engine =
      wanted.profile ? std::make_unique<Engine>(wanted.profile, player, wanted.scope) : nullptr;
  if (engine) outputs_.provide(engine->needs());
  wanted.engine = engine.get();
  slot = std::move(wanted);
  // The old engine comes back in one of these, to be freed here and not on the input thread.
  std::unique_ptr<Engine> other_holders;
  input_.with_remapper([&](Remapper& remapper, Time now) {
    // Latches and macros end with any change of hands, but a pause only with its holder.
    const bool stays_paused = same_holder && !same_at_work && (remapper.paused_players() >> player & 1) != 0;
    if (!same_at_work) other_holders = remapper.swap_engine(player, nullptr, now);
    engine = remapper.swap_engine(player, std::move(engine), now);
    if (begins_paused || stays_paused) remapper.pause(player, now);
    paused_ = remapper.paused_players();
  });
}

void Players::tell_surroundings(int player, const InPlay& holders) {
  if (holders.empty()) return;
  const Surroundings surroundings{holders.back()->window.viewport, has_overlay_};
  if (surroundings == surroundings_[index_of(player)]) return;
  surroundings_[index_of(player)] = surroundings;
  input_.with_remapper([&](Remapper& remapper, Time now) { remapper.set_surroundings(player, surroundings, now); });
}

bool Players::any_has_a_profile() const {
  return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.holder != 0; });
}

}  // namespace stickmap
