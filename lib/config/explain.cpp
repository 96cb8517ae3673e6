#include "config/explain.h"

#include <fmt/core.h>

#include "config/value_writer.h"
#include "profile/bindings.h"
#include "profile/players.h"

namespace stickmap {
namespace {

// A macro can have a thousand steps.
constexpr std::size_t kLongestExplanation = 200;

std::string as_words(const Json& value) { return value.is_string() ? value.get<std::string>() : to_text(value); }

class Phrases {
 public:
  enum class Labels : bool { left_out, preferred };

  Phrases(const ValueWriter& writer, Labels labels) : writer_(writer), labels_(labels) {}

  std::string of(const Action& action) const {
    if (goes_by(action.label)) return std::string(action.label.name());
    std::vector<std::string> parts;
    if (action.pointer) parts.push_back(of(*action.pointer));
    if (action.to && action.to->any()) parts.push_back(word(*action.to));
    if (action.cycle)
      parts.push_back(list(*action.cycle, [&](const Outputs& keys) { return word(keys); }) + " in turn");
    if (const Macro* steps = action.steps()) parts.push_back(of(*steps));
    if (action.turns()) parts.push_back("turn by " + word(action.turn));
    if (!action.layer.empty()) parts.push_back(fmt::format("layer {} while held", action.layer.name()));
    if (!action.toggle_layer.empty()) parts.push_back(fmt::format("layer {} on or off", action.toggle_layer.name()));
    if (!action.switch_layer.empty()) parts.push_back(fmt::format("switch to layer {}", action.switch_layer.name()));
    if (!action.once_layer.empty()) parts.push_back(fmt::format("layer {} for one press", action.once_layer.name()));
    if (action.turbo.value > 0) parts.push_back("turbo " + word(action.turbo));
    if (action.toggle) parts.emplace_back("latches");
    if (action.unlatch) parts.emplace_back("lets go of all latches");
    if (action.shake > 0) parts.emplace_back("shakes");
    return join(parts, ", ");
  }

  std::string of(const ButtonBinding& button) const {
    constexpr auto kGestures = names("tap", "hold", "double tap", "release", "full pull");
    static_assert(kGestures.size() == kGestureActions.size());
    std::vector<std::string> parts;
    if (const std::string press = of(button.press); !press.empty()) parts.push_back(press);
    for (std::size_t i = 0; i < kGestures.size(); ++i) {
      const Shared<Action>& action = button.*kGestureActions[i];
      const bool is_covered = goes_by(button.press.label) && action && action->label.empty();
      if (action && !is_covered) parts.push_back(fmt::format("{}: {}", kGestures[i], of(*action)));
    }
    return join(parts, "; ");
  }

  std::string of(const StickBinding& stick) const {
    if (goes_by(stick.label)) return std::string(stick.label.name());
    std::vector<std::string> parts;
    if (stick.menu) parts.push_back("menu: " + of(*stick.menu));
    const Json target = writer_.written(stick.to);
    if (stick.to.output == StickOutput::unset) parts.emplace_back("no target of its own");
    if (target.is_string()) parts.push_back(as_words(target));
    if (target.is_object())
      parts.push_back(
          list(target.items(), [](const auto& item) { return item.key() + ": " + as_words(item.value()); }));
    if (stick.inner_ring.any()) parts.push_back("inner ring: " + word(stick.inner_ring));
    if (stick.outer_ring.any()) parts.push_back("outer ring: " + word(stick.outer_ring));
    return join(parts, "; ");
  }

  std::string of(const GyroBinding& gyro) const {
    std::string text = goes_by(gyro.label) ? std::string(gyro.label.name()) : word(gyro.to);
    if (gyro.while_held) text += " while " + name_of(*gyro.while_held);
    if (gyro.unless_held) text += " unless " + name_of(*gyro.unless_held);
    return text;
  }

  std::string of(const Motor& motor, const MotorSource& source) const {
    if (goes_by(motor.label)) return std::string(motor.label.name());
    if (motor.zones) return "zones: " + of(*motor.zones);
    if (motor.to.output != MotorOutput::keys) return word(motor.to);
    const std::string both = fmt::format("{} or {}", word(motor.to.negative), word(motor.to.positive));
    if (motor.has_notches()) return fmt::format("{} at each of {} notches", both, motor.notches);
    const auto* axis = std::get_if<Axis>(&source.control);
    const bool goes_one_way = std::holds_alternative<Button>(source.control) || (axis != nullptr && is_trigger(*axis));
    if (goes_one_way || motor.to.negative.none())
      return word(source.factor > 0 ? motor.to.positive : motor.to.negative) + " in pulses";
    return both + " in pulses";
  }

 private:
  bool goes_by(const Label& label) const { return labels_ == Labels::preferred && !label.empty(); }
  std::string word(const auto& value) const { return as_words(writer_.written(value)); }

  static std::string list(const auto& items, auto phrase) {
    std::vector<std::string> phrases;
    for (const auto& item : items) phrases.push_back(phrase(item));  // NOLINT(performance-*): some have no size
    return join(phrases, ", ");
  }

  static std::string of(Vec2 place) { return fmt::format("point at {:g} across and {:g} down", place.x, place.y); }

  std::string of(const Macro& steps) const {
    std::vector<std::string> phrases;
    for (const MacroStep& step : steps) {
      if (step.pointer) phrases.push_back(of(*step.pointer));
      if (step.text) phrases.push_back("type " + in_quotes(step.text->characters));
      if (step.outputs.any()) phrases.push_back(word(step.outputs));
    }
    return join(phrases, " then ");
  }

  std::string of(const std::vector<Action>& entries) const {
    return list(entries, [&](const Action& entry) { return of(entry); });
  }

  const ValueWriter& writer_;
  Labels labels_;
};

class Explainer {
 public:
  explicit Explainer(const Profile& profile) : writer_(profile) {}

  Explanation line(std::string control, const auto&... binding) const {
    const std::string does = Phrases(writer_, Phrases::Labels::left_out).of(binding...);
    const std::string label = Phrases(writer_, Phrases::Labels::preferred).of(binding...);
    return {std::move(control), does.empty() ? "nothing" : cut_to(does, kLongestExplanation),
            label == does ? "" : cut_to(label, kLongestExplanation)};
  }

  std::vector<Explanation> lines(const Bindings& bindings) const {
    std::vector<Explanation> all;
    for_each_control(bindings, [&](const std::string& name, const auto& binding) {
      all.push_back(line(name, binding));
      if constexpr (!std::is_same_v<decltype(binding), const ButtonBinding&>) all.back().does += tuning_of(binding);
    });
    for (const auto& [name, motor] : bindings.motors) {
      if (motor->to.output == MotorOutput::none) continue;
      for (const MotorSource& source : motor->from) all.push_back(line(name_of(source), *motor, source));
    }
    return all;
  }

  // For the top of a profile or of a player's entry.
  std::vector<Explanation> lines_with_the_dpad(const Bindings& bindings) const {
    std::vector<Explanation> all = lines(bindings);
    const auto& left_stick = bindings.sticks[index_of(Stick::left)];
    const auto is_on_the_dpad = [](const Explanation& one) { return one.control.starts_with("dpad"); };
    const bool dpad_follows =
        left_stick && left_stick->to.directions.all().meets(kKeyOutputs) && std::ranges::none_of(all, is_on_the_dpad);
    if (dpad_follows)
      all.insert(all.begin() + 1,
                 line(name_of(Stick::dpad), StickBinding{.to = left_stick->to, .label = left_stick->label}));
    return all;
  }

 private:
  // A line that only tunes would otherwise read just like the one that it inherits from.
  std::string tuning_of(const auto& binding) const {
    if (!binding.wording.named) return {};
    const Json settings = writer_.settings(binding);
    std::string text;
    for (const NamedSetting& setting : *binding.wording.named) {
      const Json value = settings.value(setting.name, Json());
      if (setting.name != "to" && setting.name != "label" && value.is_primitive() && !value.is_null())
        text += fmt::format(", {} {}", setting.name, as_words(value));
    }
    return text;
  }

  ValueWriter writer_;
};

}  // namespace

std::string cut_to(std::string_view text, std::size_t most) {
  const std::vector<std::string_view> all = characters(text);
  if (all.size() <= most) return std::string(text);
  return std::string(text.data(), all[most - 1].data()) + "…";
}

std::string ExplainedSection::title() const {
  if (!player) return layer.empty() ? "" : "Layer " + layer;
  return fmt::format("Player {}{}", *player + 1, layer.empty() ? "" : ", layer " + layer);
}

std::vector<ExplainedSection> explain(const Profile& profile) {
  const Explainer explainer(profile);
  std::vector<ExplainedSection> sections;
  const auto add = [&](std::optional<int> player, const PlayerBindings& bindings) {
    sections.push_back({player, "", explainer.lines_with_the_dpad(bindings.base)});
    for (const auto& [name, layer] : bindings.layers) sections.push_back({player, name, explainer.lines(layer)});
  };
  add(std::nullopt, profile.everyone);
  for (const auto& [player, entry] : profile.players) add(player, entry.own);
  return sections;
}

std::vector<Explanation> explain_in_effect(const Profile& profile, int player, const std::vector<std::string>& layers) {
  PlayerBindings bindings = bindings_of(profile, player);
  Bindings in_effect = std::move(bindings.base);
  std::for_each(layers.rbegin(), layers.rend(),
                [&](const std::string& name) { in_effect = laid_over(std::move(in_effect), bindings.layers[name]); });
  return Explainer(profile).lines_with_the_dpad(in_effect);
}

std::vector<Explanation> explain_bindings(const Profile& profile, const Bindings& bindings) {
  return Explainer(profile).lines_with_the_dpad(bindings);
}

std::vector<std::string> explain_entries(const Profile& profile, const std::vector<Action>& entries) {
  const Explainer explainer(profile);
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Action& entry : entries) names.push_back(explainer.line("", entry).at_a_glance());
  return names;
}

}  // namespace stickmap
