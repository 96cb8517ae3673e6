#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/effect_player.h"
#include "engine/engine.h"
#include "engine/mixer.h"
#include "engine/nameless_controls.h"

namespace stickmap {

// Every player's engine, and the mixer. The service, `replay` and the tests all drive this one object.
// Each call first runs the deadlines that fall before its time, each at its own time.
class Remapper {
 public:
  // Deadlines that were missed by more than `catch_up` run as if they had been due that long ago.
  explicit Remapper(OutputSink& sink, Duration catch_up = Duration::max()) : mixer_(sink), catch_up_(catch_up) {}

  // Returns the engine that it replaces, for the caller to destroy. Null switches the player off.
  std::unique_ptr<Engine> swap_engine(int player, std::unique_ptr<Engine> engine, Time now);

  // `pad` is read at each of the player's frames until it is detached.
  void attach(int player, const PadState& pad, Time now);
  void detach(int player, const PadState& pad, Time now);
  void frame(int player, Time now);
  void gyro(int player, const GyroSample& sample, Time now);

  // From a touchpad with a node of its own.
  void touch(int player, const TouchSample& sample, Time now);

  void shake(int player, double amount, Time now);
  void set_targets(int player, const AimTargets& targets, Time now);
  void rumble(int player, Rumble level, Duration length, Time now);
  // Lets `change` alter the effects of the player's virtual pad.
  void change_effects(int player, Time now, auto change) {
    advance(now);
    change(at(player).effects);
    step(player);
  }
  // The player has a new virtual pad, or none: nothing has been sent to it, and no effect uploaded.
  void reset_virtual_pad(int player, Time now);
  void set_pad_kind(int player, VirtualPad kind) { at(player).pad_kind = kind; }
  // Cut off while the player has no profile, or is paused.
  Steering steering(int player) const;

  void set_surroundings(int player, const Surroundings& surroundings, Time now);
  const ScreenState& screen(int player) const { return players_[index_of(player)].screen; }
  // Bit N says that the screen of player N has changed since the last call.
  std::uint32_t take_screen_changes() { return std::exchange(screen_changes_, 0); }

  // An empty chord never pauses.
  void set_pause_chord(const Buttons& chord) { pause_chord_ = chord; }
  // As if the chord had been held. A player with no engine cannot be paused.
  void pause(int player, Time now);
  // Bit N is player N.
  std::uint32_t paused_players() const { return paused_; }

  // Drops every latch, macro and held key, as if each profile had just begun.
  void restart_all(Time now);
  // A system suspend releases the keys of every device behind our back.
  void resend_all(Time now);

  void advance(Time now) {
    if (now >= deadline_) run_deadlines(now);
    now_ = std::max(now_, now);
  }
  Time deadline() const { return deadline_; }
  Time clicked_at() const { return mixer_.clicked_at(); }
  Time now() const { return now_; }
  Snapshot snapshot(int player) const;

 private:
  struct Player {
    std::unique_ptr<Engine> engine;
    std::array<const PadState*, kMaxPads> pads{};
    std::size_t pad_count = 0;
    // A copy of the last whole frame, since deadlines can fall while the next is being read.
    PadState state;
    // Only its buttons and fingers. Nothing until a touchpad has reported.
    std::optional<PadState> touchpad;
    // Of all its pads together.
    Numbering numbering;
    NamelessControls nameless;
    VirtualPad pad_kind = VirtualPad::xbox360;
    OutputState output;
    Time deadline = kNever;
    // Its engine has just begun, ended or been replaced, and not been stepped since.
    bool interrupted = false;
    // The members of the pause chord under all their names, while it is down.
    Buttons pausing;
    Time pause_at = kNever;
    Rumble asked_rumble;
    Time asked_rumble_ends = kNever;
    EffectPlayer effects;
    Surroundings surroundings;
    ScreenState screen;
  };

  Player& at(int player) { return players_[static_cast<std::size_t>(player)]; }
  bool paused(int player) const { return (paused_ >> player & 1) != 0; }
  static void read_pads(Player& player);
  void restart(int player);
  void run_deadlines(Time now);
  void step(int player);
  Time step_engine(int player);
  void follow_screen(int player);
  void watch_pause_chord(int player);

  Mixer mixer_;
  Duration catch_up_;
  Buttons pause_chord_ = kDefaultPauseChord;
  std::uint32_t paused_ = 0;
  std::uint32_t screen_changes_ = 0;
  Time now_;
  Time deadline_ = kNever;
  int players_seen_ = 0;
  std::array<Player, kMaxPads> players_;
};

}  // namespace stickmap
