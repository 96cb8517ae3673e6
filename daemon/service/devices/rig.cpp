#include "service/devices/rig.h"

#include <malloc.h>

#include "service/log.h"

namespace stickmap {
namespace {

constexpr Duration kLongestSettle = 5s;

}  // namespace

Rig::Rig(EventLoop& loop, const Places& places, Holders& holders, std::function<void()> on_change)
    : holders_(holders),
      on_change_(std::move(on_change)),
      roster_(places, input_),
      alarm_(loop, [this] { reconcile(); }) {
  // Listening starts before the first scan, so that no pad falls between the two.
  loop.on_readable(udev_.listen(), [this] { on_udev_events(); });
  loop.on_readable(input_.news_fd(), [this] {
    paused_ = input_.take_paused_players();
    if (std::ranges::any_of(roster_.pads(), &Pad::is_gone)) roster_.scan(udev_);
    reconcile();
  });
}

Rig::~Rig() {
  for (int player = 0; player < kMaxPads; ++player) run_profile(player, nullptr);
}

void Rig::configure(const ServiceConfig& config) {
  reserved_pads_ = config.reserve_pads;
  input_.with_remapper([&](Remapper& remapper, Time /*now*/) { remapper.set_pause_chord(config.pause_chord); });
  roster_.configure(config);
  roster_.scan(udev_);
}

void Rig::set_demands(Demands demands) {
  demands_ = std::move(demands);
  reconcile();
  input_.set_monitored(demands_.monitored_players);
}

void Rig::keep_open(int player, Time until) {
  players_[index_of(player)].open_until = until;
  reconcile();
}

void Rig::restart_engines() {
  input_.with_remapper([](Remapper& remapper, Time now) { remapper.restart_all(now); });
}

void Rig::when_settled(std::function<void()> callback) {
  waiters_.emplace_back(clock_now() + kLongestSettle, std::move(callback));
  settle(clock_now());
}

void Rig::on_udev_events() {
  for (const Udev::Event& event : udev_.take_events())
    if (const auto awaited = awaited_.find(event.syspath);
        awaited != awaited_.end() && (event.synthetic || !awaited->second))
      awaited_.erase(awaited);
  roster_.scan(udev_);
  reconcile();
}

void Rig::reconcile() {
  const std::string earlier_problem = std::exchange(output_problem_, {});
  for (int player = 0; player < kMaxPads; ++player) reconcile_player(player);
  if (!output_problem_.empty() && output_problem_ != earlier_problem) log(output_problem_);
  await_udev(outputs_.take_created(), false);

  const Time now = clock_now();
  std::set<Path> doors;
  for (const auto& pad : roster_.pads()) {
    if (roster_.seating().is_ignored(pad->key())) {
      pad->close();
      continue;
    }
    const std::string problem = pad->problem();
    alarm_.set(pad->apply(wish_for(*pad, now), roster_.companions_of(*pad)));
    if (pad->problem() != problem && !pad->problem().empty())
      log(in_quotes(pad->description().name) + ": " + pad->problem());
    if (pad->is_grabbed() || pad->awaits_grab())
      std::ranges::copy(roster_.doors_to(*pad), std::inserter(doors, doors.end()));
  }
  await_udev(hiding_.hide_only(doors), true);
  for (const Player& player : players_)
    if (player.open_until > now) alarm_.set(player.open_until);
  settle(now);
  on_change_();
  // Parsing and plugging leave holes in the heap.
  malloc_trim(0);
}

void Rig::reconcile_player(int player) {
  const Holder* holder = holders_.active(player);
  // The first player's devices are made even with no pad, since old games look only once.
  // Another's are made when a pad arrives, and stay while it is away.
  const bool plays = holder != nullptr && (player == 0 || holder->player || engine(player) != nullptr ||
                                           roster_.first_pad_of(player) != nullptr);
  const std::optional<VirtualPad> reserved =
      player < reserved_pads_ ? std::optional(VirtualPad::xbox360) : std::nullopt;
  try {
    run_profile(player, plays ? holder : nullptr);
    const std::optional<VirtualPad> needed = plays ? engine(player)->needs().pad : std::nullopt;
    outputs_.set_pad(player, needed ? needed : reserved);
  } catch (const Failure& failure) {
    output_problem_ = failure.what();
    run_profile(player, nullptr);
  }
}

void Rig::run_profile(int player, const Holder* holder) {
  Player& slot = players_[index_of(player)];
  const std::shared_ptr<const Profile> profile = holder != nullptr ? holder->profile : nullptr;
  if (profile == slot.profile) return;
  std::unique_ptr<Engine> engine = profile ? std::make_unique<Engine>(profile, player) : nullptr;
  if (engine) outputs_.provide(engine->needs());
  const bool same_holder = holder != nullptr && holder->id == slot.holder;
  slot = {profile, holder != nullptr ? holder->id : 0, engine.get(), slot.open_until};
  // The old engine comes back in the same variable, to be freed here and not on the input thread.
  input_.with_remapper([&](Remapper& remapper, Time now) {
    engine = remapper.swap_engine(player, std::move(engine), now);
    if (!same_holder) remapper.resume(player, now);
    paused_ = remapper.paused_players();
  });
}

Pad::Wish Rig::wish_for(const Pad& pad, Time now) const {
  const auto player = roster_.player_of(pad);
  if (!player) return {};
  const Engine* running = engine(*player);
  const Needs needs = running != nullptr ? running->needs() : Needs{};
  const bool recorded = demands_.recorded.contains(pad.key());
  const bool exclusive = demands_.exclusive.contains(pad.key());
  const bool monitored = (demands_.monitored_players >> *player & 1) != 0;
  return {.open = running != nullptr || recorded || monitored || now < players_[index_of(*player)].open_until,
          .grabbed = exclusive || (running != nullptr && !paused(*player)),
          .player = *player,
          .feeds_engine = !exclusive,
          .recorded = recorded,
          .reads_motion = (needs.gyro && !paused(*player)) || (recorded && !exclusive)};
}

void Rig::await_udev(const std::vector<Path>& nodes, bool replayed) {
  if (nodes.empty() || !Udev::is_running()) return;
  for (const Path& node : nodes) awaited_[node] = replayed;
}

void Rig::settle(Time now) {
  std::erase_if(awaited_, [](const auto& entry) { return !is_present(entry.first); });
  if (!waiters_.empty() && now >= waiters_.front().first) awaited_.clear();
  if (waiters_.empty()) return;
  // Looking again soon, and not once at the limit, leaves no timer behind when the wait is over.
  if (!is_settled() && now < waiters_.front().first) return alarm_.set(now + 100ms);
  for (const auto& [limit, callback] : std::exchange(waiters_, {})) callback();
}

}  // namespace stickmap
