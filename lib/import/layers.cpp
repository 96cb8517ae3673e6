#include "import/layers.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "import/parts.h"

namespace stickmap {
namespace {

// An empty new name removes the layer.
using Renames = std::map<std::string, std::string, std::less<>>;

void rename_layers(Bindings& bindings, const Renames& renames) {
  if (renames.empty()) return;
  change_actions(bindings, [&](Action& action) {
    for (LayerName* layer : {&action.layer, &action.switch_layer, &action.toggle_layer, &action.once_layer}) {
      const auto found = renames.find(layer->name());
      if (found == renames.end()) continue;
      *layer = found->second.empty() ? LayerName{} : layer_named(found->second);
    }
  });
}

bool binds_any_of(const Bindings& bindings, const Buttons& buttons) {
  return std::ranges::any_of(bindings.buttons, [&](const auto& entry) { return entry.first.meets(buttons); });
}

// A layer that gives a stick a new target takes the stick's buttons too, so those that it keeps must be named again.
void add_stick_differences(Bindings& layer, const Bindings& wanted, const Bindings& below, Stick stick) {
  const std::size_t i = index_of(stick);
  const bool covers_buttons = stick == Stick::dpad && wanted.sticks[i] && binds_any_of(below, kDpadButtons);
  if (wanted.sticks[i] != below.sticks[i] || covers_buttons)
    layer.sticks[i] = wanted.sticks[i] ? wanted.sticks[i] : Shared(StickBinding{.to = {StickOutput::none}});
  if (!layer.sticks[i]) return;
  if (stick == Stick::dpad || layer.sticks[i]->to != below.sticks[i].copy().to) {
    Buttons::range(up_button(stick), 4).for_each([&](Button direction) {
      if (!wanted.buttons.contains({direction})) layer.buttons.erase({direction});
    });
  }
  for (const auto& [buttons, binding] : wanted.buttons)
    if (buttons.meets(buttons_of(stick))) layer.buttons[buttons] = binding;
}

}  // namespace

void add_differences(Bindings& layer, const Bindings& wanted, const Bindings& below) {
  const auto differences = [](auto& into, const auto& own, const auto& other, auto unbound) {
    for (const auto& [key, binding] : own)
      if (!other.contains(key) || other.at(key) != binding) into[key] = binding;
    for (const auto& [key, binding] : other)
      if (!own.contains(key)) into[key] = Shared(unbound(*binding));
  };
  differences(layer.buttons, wanted.buttons, below.buttons,
              [](const ButtonBinding& /*old*/) { return ButtonBinding{.press = holding({})}; });
  differences(layer.motors, wanted.motors, below.motors, [](const Motor& old) { return Motor{.from = old.from}; });
  for (const Stick stick : kSticks) add_stick_differences(layer, wanted, below, stick);
  for (std::size_t i = 0; i < kSurfaces.size(); ++i) {
    if (wanted.surfaces[i] == below.surfaces[i]) continue;
    layer.surfaces[i] = wanted.surfaces[i] ? wanted.surfaces[i] : Shared(TouchBinding{{.to = {StickOutput::none}}});
  }
  if (wanted.gyro != below.gyro) layer.gyro = Shared(wanted.gyro.copy());
  // A layer that binds a control takes it from the motors below, so the wanted motors must stand beside it.
  if (layer == Bindings{}) return;
  for (const auto& [name, motor] : wanted.motors)
    if (!std::holds_alternative<Tilt>(motor->from.begin()->control)) layer.motors[name] = motor;
}

void keep_dpad_apart(const std::vector<Bindings*>& modes) {
  const auto stick_holds_keys = [](const Bindings* mode) {
    return mode->sticks[index_of(Stick::left)].copy().to.directions.all().meets(kKeyOutputs);
  };
  if (binds_any_of(*modes.front(), kDpadButtons) || std::ranges::none_of(modes, stick_holds_keys)) return;
  for (Bindings* mode : modes) {
    Shared<StickBinding>& dpad = mode->sticks[index_of(Stick::dpad)];
    if (!dpad) dpad = Shared(StickBinding{.to = {StickOutput::none}});
  }
}

std::string LayerNames::add(std::string_view title) {
  constexpr std::size_t kLongestStem = 48;
  std::string stem;
  for (const char c : lower(title.substr(0, 4 * kLongestStem))) {
    const bool is_plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    if (is_plain) stem += c;
    if (!is_plain && !stem.empty() && stem.back() != '_') stem += '_';
  }
  stem.resize(std::min(stem.size(), kLongestStem));
  if (stem.ends_with('_')) stem.pop_back();
  if (stem.empty()) stem = "set";
  std::string name = stem;
  for (int number = 2; !taken_.insert(name).second; ++number) name = fmt::format("{}_{}", stem, number);
  return name;
}

PlayerBindings assemble_layers(Bindings base, std::vector<LayerDraft> drafts) {
  std::vector<Bindings*> modes{&base};
  for (LayerDraft& draft : drafts) {
    modes.push_back(&draft.whole);
    if (draft.below) modes.push_back(&*draft.below);
    for (Bindings& other : draft.also_over) modes.push_back(&other);
  }
  keep_dpad_apart(modes);
  const auto layer_of = [&](const LayerDraft& draft) {
    Bindings layer;
    add_differences(layer, draft.whole, draft.below ? *draft.below : base);
    for (const Bindings& other : draft.also_over) add_differences(layer, draft.whole, other);
    return layer;
  };

  // Layers that hold other layers may only come out alike once those have been merged.
  for (bool has_merged = true; has_merged;) {
    Renames renames;
    std::vector<std::pair<Bindings, std::string>> kept{{Bindings{}, ""}};
    for (LayerDraft& draft : drafts) {
      if (!draft.below || draft.name.empty()) continue;
      Bindings layer = layer_of(draft);
      const auto alike = std::ranges::find_if(kept, [&](const auto& other) { return other.first == layer; });
      if (alike == kept.end()) {
        kept.emplace_back(std::move(layer), draft.name);
      } else {
        renames[std::exchange(draft.name, {})] = alike->second;
      }
    }
    for (Bindings* mode : modes) rename_layers(*mode, renames);
    has_merged = !renames.empty();
  }

  PlayerBindings player{base};
  for (const LayerDraft& draft : drafts)
    if (!draft.name.empty()) player.layers[draft.name] = layer_of(draft);
  return player;
}

void drop_excess_layers(PlayerBindings& player, const std::vector<LayerDraft>& drafts, Report& report) {
  Renames dropped;
  // Passing layers go first.
  for (const bool passing : {true, false}) {
    for (auto draft = drafts.rbegin(); draft != drafts.rend() && player.layers.size() > kMaxLayers; ++draft) {
      if (draft->below.has_value() != passing || player.layers.erase(draft->name) == 0) continue;
      dropped[draft->name] = "";
      report.at("layer " + draft->name);
      report.lose(fmt::format("a profile has room for {} layers", kMaxLayers));
    }
  }
  rename_layers(player.base, dropped);
  for (auto& [name, layer] : player.layers) rename_layers(layer, dropped);
}

}  // namespace stickmap
