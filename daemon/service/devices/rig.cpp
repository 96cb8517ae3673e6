#include "service/devices/rig.h"

#include <malloc.h>

#include "service/kernel_changes.h"
#include "service/log.h"
#include "system/sysfs.h"

namespace stickmap {

Rig::Rig(EventLoop& loop, const Places& places, FdStore& store, Holders& holders, std::function<void()> on_change)
    : outlives_the_process_(store.is_enabled()),
      holders_(holders),
      on_change_(std::move(on_change)),
      roster_(udev_, places, input_),
      players_(input_, store),
      alarm_(loop, [this] { reconcile(); }) {
  // Listening starts before the first scan, so that no pad falls between the two.
  loop.on_readable(udev_.listen(), [this] { reconcile(); });
  loop.on_readable(input_.news_fd(), [this] {
    players_.take_news();
    reconcile();
  });
  loop.on_readable(players_.openers().fd(), [this] { players_.openers().take_events(); });
  if (hiding_.is_in_charge()) {
    Rebinder::recover();
    undo_wheels();
  }
}

Rig::~Rig() {
  players_.stop_engines();
  if (outlives_the_process_) return;
  if (hiding_.is_in_charge()) undo_all();
  roster_.close_all();
  hiding_.give_all_back();
}

bool Rig::give_everything_back() {
  const Udev udev;
  Hiding hiding(udev, false);
  if (hiding.is_in_charge()) undo_all();
  hiding.give_all_back();
  return hiding.is_in_charge();
}

void Rig::configure(const ServiceConfig& config) {
  players_.set_reserved_pads(config.reserve_pads);
  input_.with_remapper([&](Remapper& remapper, Time /*now*/) { remapper.set_pause_chord(config.pause_chord); });
  roster_.configure(config);
}

void Rig::set_demands(Demands demands) {
  demands_ = std::move(demands);
  reconcile();
  input_.set_monitored(demands_.monitored_players);
}

void Rig::keep_open(int player, Time until) {
  open_until_[index_of(player)] = until;
  reconcile();
}

void Rig::stop_rumble() {
  open_until_ = {};
  players_.stop_rumble();
}

void Rig::when_settled(std::function<void()> callback) {
  settling_.add(std::move(callback), clock_now());
  settle();
}

void Rig::reconcile() {
  // In this order, whatever a marker or a finished rebind stands for is already in the events or in sysfs.
  const std::vector<Path> markers = hiding_.markers();
  is_rebinding_ = rebinder_.is_busy();
  const std::vector<Udev::Event> events = udev_.take_events();
  settling_.note(events);
  roster_.seating().set_mid_game(holders_.has_a_game());
  roster_.update(events, clock_now());
  roster_.look_for_arrivals(clock_now());
  reconcile_seating(clock_now());

  describe_new_wheels(clock_now());
  players_.reconcile(holders_, roster_);
  // Again, for the virtual devices that have just been made.
  roster_.look_for_arrivals(clock_now());
  reconcile_pads(clock_now());
  reconcile_hiding(markers, clock_now());
  on_change_();
  // Parsing and plugging leave holes in the heap.
  malloc_trim(0);
  settle();
}

void Rig::follow_focus() {
  players_.reconcile(holders_, roster_);
  reconcile();
}

void Rig::reconcile_seating(Time now) {
  if (!is_rebinding_ && !roster_.device_is_arriving(now)) roster_.seating().stop_expecting();
  if (holders_.are_none()) roster_.seating().close_ranks();
}

Pad::Wish Rig::wish_for(const Pad& pad, Time now) const {
  const auto player = roster_.player_of(pad);
  if (!player) return {.routing = {.feeds_engine = false}};
  const Engine* engine = players_.engine(*player);
  const bool remapped = players_.has_profile(*player) && !players_.is_paused(*player);
  const bool aims = remapped && engine != nullptr && engine->needs().gyro;
  const bool touches = remapped && engine != nullptr && engine->needs().touch;
  const bool recorded = demands_.recorded.contains(pad.key());
  const bool exclusive = demands_.exclusive.contains(pad.key());
  const bool monitored = (demands_.monitored_players >> *player & 1) != 0;

  Pad::Wish wish{.routing = {*player, !exclusive},
                 .recorded = recorded,
                 .reads_motion = aims || (recorded && !exclusive),
                 .reads_touchpad = touches || monitored || (recorded && !exclusive),
                 .grabs_touchpad = touches};
  if (engine != nullptr || recorded || monitored || now < open_until_[index_of(*player)]) wish.want = Grip::Want::open;
  if (remapped || exclusive) wish.want = Grip::Want::grabbed;
  return wish;
}

// A virtual wheel copies what the real one says of itself once it is open.
void Rig::describe_new_wheels(Time now) {
  for (const auto& pad : roster_.pads()) {
    if (!has_forces(pad->description()) || pad->controls().is_described() || !roster_.player_of(*pad)) continue;
    alarm_.set(pad->apply(wish_for(*pad, now), roster_.companions_of(*pad)));
  }
}

void Rig::reconcile_pads(Time now) {
  const bool reads_a_deck = std::ranges::any_of(roster_.pads(), [&](const auto& pad) {
    return wish_for(*pad, now).want != Grip::Want::nothing && pad->hid_device().is_steam_deck();
  });
  // First, so that a Deck falls silent while it is still grabbed, and leaves no key down in another program.
  if (hiding_.is_in_charge()) alarm_.set(deck_mode_.keep_as_pad(reads_a_deck));

  for (const auto& pad : roster_.pads()) {
    if (roster_.seating().is_ignored(pad->key()) && !pad->controls().is_described()) continue;
    const std::string earlier_problem = pad->problem();
    alarm_.set(pad->apply(wish_for(*pad, now), roster_.companions_of(*pad)));
    const std::string problem = pad->problem();
    if (!problem.empty() && problem != earlier_problem) log(in_quotes(pad->description().name) + ": " + problem);
  }
  for (const Time until : open_until_)
    if (until > now) alarm_.set(until);
}

bool Rig::should_be_hidden(const Pad& pad) const {
  const bool is_out_of_reach = pad.is_contested() || pad.controls().phase() == Grip::Phase::unopenable;
  return wish_for(pad, clock_now()).want == Grip::Want::grabbed && !is_out_of_reach;
}

void Rig::reconcile_hiding(const std::vector<Path>& markers, Time now) {
  Hiding::Wish wish{.hides_new_nodes = players_.any_has_a_profile(),
                    .device_is_arriving = is_rebinding_ || roster_.device_is_arriving(now)};
  for (const auto& pad : roster_.pads())
    if (should_be_hidden(*pad)) std::ranges::copy(roster_.nodes_of(*pad), std::inserter(wish.nodes, wish.nodes.end()));
  // Another user's games must neither take these for theirs nor write to them.
  std::ranges::copy(players_.outputs().nodes_set_aside(), std::inserter(wish.nodes, wish.nodes.end()));
  settling_.await(hiding_.apply(wish, markers, now));
  for (const auto& pad : roster_.pads()) end_other_handles(*pad);

  alarm_.set(hiding_.retry_at());
  if (is_rebinding_) alarm_.set(now + kSlowCallPoll);
  if (roster_.device_is_arriving(now)) alarm_.set(std::min(now + 1s, roster_.gives_up_at()));
}

void Rig::end_other_handles(const Pad& pad) {
  const HidDevice device = pad.hid_device();
  // A recording would end with the pad's nodes.
  if (device.folder.empty() || !pad.is_grabbed() || demands_.recorded.contains(pad.key())) return;
  // Valve's driver shows a pad only while nobody has its hidraw node open.
  if (device.is_valves()) return;
  // An adapter for several pads is one device.
  const auto would_be_disturbed = [&](const auto& other) {
    return other->node().hid_parent == device.folder && !should_be_hidden(*other);
  };
  if (std::ranges::any_of(roster_.pads(), would_be_disturbed)) return;
  if (std::ranges::none_of(device.hidraw_nodes(), Hiding::take_report_of_holder)) return;

  log(in_quotes(pad.description().name) + " is open in another program; connecting it anew");
  for (const auto& other : roster_.pads())
    if (other->node().hid_parent == device.folder) roster_.seating().expect_back(other->key());
  rebinder_.start(device);
  is_rebinding_ = true;
}

bool Rig::is_settled(Time now) const {
  const auto is_settling = [&](const auto& pad) { return pad->is_settling(now); };
  if (is_rebinding_ || std::ranges::any_of(roster_.pads(), is_settling)) return false;
  // udev opens each node too, and would be as stuck as the service.
  if (std::ranges::any_of(roster_.pads(), [&](const auto& pad) { return pad->controls().is_stalled(now); }))
    return true;
  const bool awaits_udev = settling_.awaits_udev() || roster_.device_is_arriving(now);
  return !awaits_udev || !Udev::is_running();
}

void Rig::settle() {
  if (settling_.has_callbacks()) alarm_.set(settling_.call_back_if(is_settled(clock_now()), clock_now()));
}

std::vector<std::string> Rig::problems() const {
  std::vector<std::string> problems{uinput_problem().value_or(players_.problem()), deck_mode_.problem()};
  const bool hides = std::ranges::any_of(roster_.pads(), [&](const auto& pad) { return should_be_hidden(*pad); });
  if ((hides || hiding_.is_in_charge()) && is_settled(clock_now())) problems.push_back(hiding_.problem());
  std::erase(problems, "");
  return problems;
}

}  // namespace stickmap
