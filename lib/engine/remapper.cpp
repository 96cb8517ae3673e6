#include "engine/remapper.h"

namespace stickmap {
namespace {

constexpr Duration kPauseHold = 3s;

}  // namespace

std::unique_ptr<Engine> Remapper::swap_engine(int player, std::unique_ptr<Engine> engine, Time now) {
  advance(now);
  Player& slot = at(player);
  slot.engine.swap(engine);
  if (slot.engine) slot.engine->set_surroundings(slot.surroundings);
  if (slot.engine && engine) slot.engine->take_over(*engine, slot.state, now_);
  if (slot.engine && !engine) slot.engine->start(slot.state, now_);
  if (!slot.engine) paused_ &= ~(1U << player);
  slot.interrupted = true;
  step(player);
  return engine;
}

void Remapper::attach(int player, const PadState& pad, Time now) {
  advance(now);
  Player& slot = at(player);
  slot.pads.at(slot.pad_count++) = &pad;
  restart(player);
}

void Remapper::detach(int player, const PadState& pad, Time now) {
  advance(now);
  Player& slot = at(player);
  slot.pad_count = index_of(std::remove(slot.pads.data(), slot.pads.data() + slot.pad_count, &pad) - slot.pads.data());
  if (slot.pad_count == 0) paused_ &= ~(1U << player);
  restart(player);
}

void Remapper::frame(int player, Time now) {
  advance(now);
  read_pads(at(player));
  step(player);
}

void Remapper::gyro(int player, const GyroSample& sample, Time now) {
  advance(now);
  if (at(player).engine) at(player).engine->add_gyro(sample, now_);
  step(player);
}

void Remapper::touch(int player, const TouchSample& sample, Time now) {
  advance(now);
  Player& slot = at(player);
  if (!slot.touchpad) slot.touchpad.emplace();
  slot.touchpad->add(sample);
  // The rest of the state may be in the middle of the pad's next frame.
  slot.state.add(sample);
  step(player);
}

void Remapper::shake(int player, double amount, Time now) {
  advance(now);
  if (at(player).engine && !paused(player)) at(player).engine->add_shake(amount);
  step(player);
}

void Remapper::set_targets(int player, const AimTargets& targets, Time now) {
  advance(now);
  if (at(player).engine) at(player).engine->set_targets(targets, now_);
  step(player);
}

void Remapper::rumble(int player, Rumble level, Duration length, Time now) {
  advance(now);
  at(player).asked_rumble = level;
  at(player).asked_rumble_ends = now_ + length;
  step(player);
}

void Remapper::reset_virtual_pad(int player, Time now) {
  mixer_.forget_sent_pad(player);
  change_effects(player, now, [](EffectPlayer& effects) { effects = {}; });
}

Steering Remapper::steering(int player) const {
  const Player& slot = players_[index_of(player)];
  return slot.engine && !paused(player) ? slot.engine->steering() : Steering::cut_off;
}

void Remapper::set_surroundings(int player, const Surroundings& surroundings, Time now) {
  advance(now);
  Player& slot = at(player);
  if (std::exchange(slot.surroundings, surroundings) == surroundings || !slot.engine) return;
  slot.engine->set_surroundings(surroundings);
  slot.interrupted = true;
  step(player);
}

void Remapper::pause(int player, Time now) {
  advance(now);
  if (!at(player).engine) return;
  paused_ |= 1U << player;
  restart(player);
}

void Remapper::restart_all(Time now) {
  advance(now);
  for (int player = 0; player < players_seen_; ++player) restart(player);
}

void Remapper::resend_all(Time now) {
  advance(now);
  mixer_.forget_sent();
  for (int player = 0; player < players_seen_; ++player) step(player);
}

Snapshot Remapper::snapshot(int player) const {
  const Player& slot = players_[static_cast<std::size_t>(player)];
  Snapshot snapshot{.pad = slot.state, .output = slot.output, .paused = paused(player)};
  if (slot.engine) slot.engine->describe(snapshot);
  return snapshot;
}

void Remapper::read_pads(Player& player) {
  static constexpr PadState kAtRest;
  player.state = player.pad_count > 0 ? *player.pads[0] : kAtRest;
  for (std::size_t i = 1; i < player.pad_count; ++i) player.state.merge(*player.pads[i]);
  if (player.touchpad) player.state.merge_touch(*player.touchpad);
  player.state.numbering = &player.numbering;
}

void Remapper::restart(int player) {
  Player& slot = at(player);
  slot.numbering = {};
  for (const PadState* pad : std::span(slot.pads).first(slot.pad_count))
    if (pad->numbering != nullptr) slot.numbering.merge(*pad->numbering);
  slot.nameless = NamelessControls(slot.numbering);
  read_pads(slot);
  if (slot.engine) slot.engine->start(slot.state, now_);
  slot.interrupted = true;
  step(player);
}

void Remapper::run_deadlines(Time now) {
  while (deadline_ <= now) {
    const auto* due = std::ranges::find(players_, deadline_, &Player::deadline);
    now_ = std::max(now_, now - deadline_ > catch_up_ ? now - catch_up_ : deadline_);
    step(static_cast<int>(due - players_.data()));
  }
}

void Remapper::step(int player) {
  static const OppositeOutputs kNoOpposites;
  Player& slot = at(player);
  OutputState& output = slot.output;
  watch_pause_chord(player);
  output.timed = slot.interrupted ? output.held : Outputs{};
  Time deadline = std::min(slot.pause_at, step_engine(player));
  if (slot.interrupted) output.timed |= output.held;
  if (slot.interrupted || (slot.surroundings.has_overlay && slot.engine && slot.engine->has_views()))
    follow_screen(player);
  slot.interrupted = false;

  if (now_ >= slot.asked_rumble_ends) slot.asked_rumble_ends = kNever;
  if (slot.asked_rumble_ends != kNever) output.rumble = output.rumble + slot.asked_rumble;
  const bool has_pad = slot.engine && slot.engine->needs().pad;
  const OppositeOutputs& opposites = slot.engine ? slot.engine->opposites() : kNoOpposites;
  deadline = std::min(deadline, mixer_.update(player, output, has_pad, opposites, now_));

  slot.deadline = std::max(std::min(deadline, slot.asked_rumble_ends), now_ + 1ns);
  players_seen_ = std::max(players_seen_, player + 1);
  deadline_ = kNever;
  for (int other = 0; other < players_seen_; ++other) deadline_ = std::min(deadline_, at(other).deadline);
}

Time Remapper::step_engine(int player) {
  Player& slot = at(player);
  OutputState& output = slot.output;
  output.held = {};
  output.shortcuts = {};
  output.pad_axes = {};
  output.clutch = 0;
  output.extra_buttons = 0;
  output.mouse_shake = {};
  output.pointer.reset();
  output.rumble = {};

  Time deadline = kNever;
  const Rumble game = slot.effects.playing() ? slot.effects.level(now_, deadline) : Rumble{};
  if (!slot.engine || paused(player)) return deadline;
  if (slot.pad_kind == VirtualPad::wheel) slot.nameless.pass(slot.state, slot.engine->needs(), output);
  output.rumble = game;
  slot.engine->hear_game_rumble(game);
  return std::min(deadline, slot.engine->step(slot.state, slot.pausing, now_, output));
}

void Remapper::follow_screen(int player) {
  Player& slot = at(player);
  ScreenState screen;
  if (slot.engine && !paused(player) && slot.surroundings.has_overlay) screen = slot.engine->screen();
  if (screen == slot.screen) return;
  slot.screen = screen;
  screen_changes_ |= 1U << player;
}

void Remapper::watch_pause_chord(int player) {
  Player& slot = at(player);
  const bool held = slot.state.buttons.contains(pause_chord_) && pause_chord_.any() && slot.engine;
  if (held != slot.pausing.any()) {
    slot.pausing = held ? slot.numbering.with_twins(pause_chord_) : Buttons{};
    slot.pause_at = held ? now_ + kPauseHold : kNever;
  }
  if (now_ < slot.pause_at) return;
  slot.pause_at = kNever;
  paused_ ^= 1U << player;
  slot.engine->start(slot.state, now_);
  slot.interrupted = true;
}

}  // namespace stickmap
