#include "profile/footprint.h"

#include <unordered_set>

namespace stickmap {
namespace {

class Footprint {
 public:
  explicit Footprint(const Profile& profile) {
    add_block(sizeof profile);
    add(profile.description);
    add(profile.extends);
    add(profile.match);
    add(profile.keyboard);
    add(profile.everyone);
    add(profile.everyone_without_keys);
    add(profile.players);
  }

  std::size_t bytes = 0;

 private:
  // What malloc adds to a block at most, a shared value's counts, and the links of a map's node.
  static constexpr std::size_t kBlockHeader = 24;
  static constexpr std::size_t kSharedCounts = 16;
  static constexpr std::size_t kNodeLinks = 32;

  void add_block(std::size_t size) { bytes += size + kBlockHeader; }

  template <typename Plain>
  requires std::is_trivially_copyable_v<Plain>
  void add(const Plain& /*value*/) {}

  void add(const std::string& text) {
    if (text.capacity() > std::string().capacity()) add_block(text.capacity() + 1);
  }

  template <typename Value>
  void add(const std::vector<Value>& values) {
    if (values.capacity() > 0) add_block(values.capacity() * sizeof(Value));
    for (const Value& value : values) add(value);
  }

  template <typename Key, typename Value>
  void add(const std::map<Key, Value>& map) {
    for (const auto& entry : map) {
      add_block(kNodeLinks + sizeof entry);
      add(entry.first);
      add(entry.second);
    }
  }

  template <typename Value>
  void add(const Shared<Value>& shared) {
    if (!shared || !counted_.insert(shared.get()).second) return;
    add_block(kSharedCounts + sizeof(Value));
    add(*shared);
  }

  void add(const NamedSetting& setting) {
    add(setting.name);
    add(setting.parts);
  }

  void add(const MatchRule& rule) {
    add(rule.program);
    add(rule.args);
  }

  void add(const Text& text) {
    add(text.characters);
    add(text.strokes);
  }

  void add(const MacroStep& step) { add(step.text); }

  void add(const Action& action) {
    add(action.cycle);
    add(action.macro);
    add(action.text.steps);
    add(action.label.text);
    for (const LayerName* layer : {&action.layer, &action.toggle_layer, &action.switch_layer, &action.once_layer})
      add(layer->text);
  }

  void add(const ButtonBinding& button) {
    add(button.press);
    for (const auto gesture : kGestureActions) add(button.*gesture);
    add(button.wording.named);
  }

  void add(const StickBinding& stick) {
    add(stick.shape.curve.points.storage());
    add(stick.menu);
    add(stick.label.text);
    add(stick.wording.named);
  }

  void add(const GyroBinding& gyro) {
    add(gyro.label.text);
    add(gyro.wording.named);
  }

  void add(const Motor& motor) {
    add(motor.from.storage());
    add(motor.drive.curve.points.storage());
    add(motor.zones);
    add(motor.label.text);
    add(motor.wording.named);
  }

  void add(const Bindings& bindings) {
    add(bindings.buttons);
    for (const auto& stick : bindings.sticks) add(stick);
    for (const auto& surface : bindings.surfaces) add(surface);
    add(bindings.gyro);
    add(bindings.motors);
    add(bindings.precedence);
  }

  void add(const PlayerBindings& player) {
    add(player.base);
    add(player.layers);
  }

  void add(const PlayerEntry& entry) { add(entry.own); }

  std::unordered_set<const void*> counted_;
};

}  // namespace

std::size_t bytes_kept(const Profile& profile) { return Footprint(profile).bytes; }

}  // namespace stickmap
