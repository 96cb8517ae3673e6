#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/formats.h"
#include "import/steam/controls.h"
#include "import/steam/modes.h"
#include "profile/layer_ways.h"

namespace stickmap {
namespace steam {
namespace {

struct TooIntricate : Failure {
  TooIntricate() : Failure("the layout has far more sets, layers, chords and mode shifts than a profile can hold") {}
};

// Steam adds and removes layers one by one, and a profile's `switch_layer` replaces them all. So each mix of a set and
// layers that the buttons can reach is one layer of the profile.
class Converter final : public LayerMaker {
 public:
  // A thrifty one is for layouts that would need more layers than a profile has.
  Converter(const Layout& layout, Report& report, bool is_thrifty)
      : layout_(layout), report_(report), is_thrifty_(is_thrifty), names_(layout.layer_names) {
    std::set<std::size_t> held;
    for (const Activator& activator : layout.activators)
      held.insert(activator.shift.layers.begin(), activator.shift.layers.end());
    for (std::size_t preset = 0; preset < layout.presets.size(); ++preset)
      if (!held.contains(preset)) name_for(state_of(layout, preset));
    // Working one out can add more.
    for (current_ = 0; current_ < moments_.size(); ++current_) work_out(moments_[current_]);

    for (std::size_t i = 1; i < moments_.size(); ++i) {
      const Moment& moment = moments_[i];
      drafts.push_back({moment.name, moment.bindings});
      if (moment.below) drafts.back().below = moments_[*moment.below].bindings;
      for (const std::size_t other : held_from_[moment.name])
        drafts.back().also_over.push_back(moments_[other].bindings);
    }
    drafts.insert(drafts.end(), pages_.begin(), pages_.end());
    player = assemble_layers(moments_.front().bindings, drafts);
  }

  Action change(const State& from, const State& to) override {
    const std::size_t most_mixes = is_thrifty_ ? 0 : 24;
    const bool is_known = std::ranges::any_of(moments_, [&](const Moment& moment) { return moment.is(to); });
    if (is_known || !is_mix(to) || mixes_ < most_mixes) return {.switch_layer = layer_named(name_for(to))};

    std::vector<std::size_t> added = to.layers;
    std::erase_if(added, [&](std::size_t layer) { return std::ranges::count(from.layers, layer) > 0; });
    const std::size_t newest = added.empty() ? to.layers.back() : added.back();
    const std::string name = name_for(state_of(layout_, newest));
    // Only the first set's layers name nothing but their own controls, and so can lie on others.
    const bool only_adds = added.size() == 1 && to.layers.size() == from.layers.size() + 1 && to.set == 0;
    if (only_adds && name != moments_[current_].name) {
      report_.differs(
          "there is no room for each mix of layers, so a button that adds one to another toggles it, and a button that "
          "removes one ends them all");
      return {.toggle_layer = layer_named(name)};
    }
    report_.lose(fmt::format("there is no room for each mix of layers, so {} comes on alone", name));
    return {.switch_layer = layer_named(name)};
  }

  std::string held(const Shift& shift) override {
    const std::size_t below = moments_[current_].anchor;
    View view = moments_[below].view;
    view.shift.add(shift);
    if (view.shift == moments_[below].view.shift) return moments_[below].name;
    count_work(moments_.size() / 8);
    for (const Moment& moment : moments_)
      if (moment.below == below && moment.view.shift == view.shift) return moment.name;
    const bool brings_groups = !shift.layers.empty() || !shift.groups.empty();
    const bool is_anchor = brings_groups && !moments_[below].below;
    add({name_for(shift, view.state), view, below, is_anchor ? moments_.size() : below});
    return moments_.back().name;
  }

  void also_held(std::string_view layer) override {
    if (current_ > 0) held_from_[std::string(layer)].insert(current_);
  }

  std::string next_page(const std::string& menu, Bindings page) override {
    const State& state = moments_[current_].view.state;
    const std::string set = state == State{} ? menu : name_for(state);
    check_count(pages_.size());
    pages_.push_back({names_.add(set + " more"), std::move(page), Bindings{}});
    return pages_.back().name;
  }

  void count_work(std::size_t amount) override {
    constexpr std::size_t kMostWork = 1'000'000;
    work_ += amount;
    if (work_ > kMostWork) throw TooIntricate();
  }

  PlayerBindings player;
  std::vector<LayerDraft> drafts;

 private:
  struct Moment {
    std::string name;
    View view;
    // For a held layer: the moment that it lies on.
    std::optional<std::size_t> below;
    // The moment that layers lie on which are held from this one. Held layers stack by themselves, so that is rarely
    // this one, or every order of every button would need a layer.
    std::size_t anchor = 0;
    Bindings bindings;

    bool is(const State& state) const { return !below && view.state == state; }
  };

  static void check_count(std::size_t layers) {
    if (layers > 8 * kMaxLayers) throw TooIntricate();
  }

  void add(Moment moment) {
    check_count(moments_.size());
    moments_.push_back(std::move(moment));
  }

  bool is_mix(const State& state) const {
    return !state.layers.empty() && state != state_of(layout_, state.layers.back());
  }

  std::string name_for(const State& state) {
    for (const Moment& moment : moments_)
      if (moment.is(state)) return moment.name;
    std::string name = layout_.presets[state.layers.empty() ? state.set : state.layers.back()].layer_name;
    if (is_mix(state)) {
      std::vector<std::string> parts;
      for (const std::size_t layer : state.layers) parts.push_back(layout_.presets[layer].layer_name);
      name = names_.add(join(parts, " and "));
      ++mixes_;
    }
    add({name, {state}, {}, moments_.size()});
    return name;
  }

  std::string name_for(const Shift& shift, const State& state) {
    if (!shift.layers.empty()) return names_.add(layout_.presets[shift.layers.back()].title + " held");
    std::string title = state == State{} ? "" : name_for(state);
    if (!shift.chords.empty()) return names_.add(title + " with " + name_of(shift.chords.begin()->button));
    if (shift.groups.size() > 1) return names_.add(title + " shifted");
    return names_.add(title + " shifted " + shift.groups.begin()->first);
  }

  void work_out(Moment& moment) {
    const bool saves_layers = is_thrifty_ && moment.view.state != State{};
    moment.bindings = bindings_in({layout_, moment.view, *this, report_},
                                  saves_layers ? Chords::pressed_together : Chords::as_layers);
    if (!moment.below) return;
    // The button that holds the layer is down already, and needs no new binding.
    for (const auto& [buttons, binding] : moments_[*moment.below].bindings.buttons)
      for (const Action& action : {binding->press, binding->hold.copy(), binding->full_pull.copy()})
        if (action.layer.name() == moment.name) moment.bindings.buttons[buttons] = binding;
  }

  const Layout& layout_;
  Report& report_;
  bool is_thrifty_;
  LayerNames names_;
  std::deque<Moment> moments_;
  std::size_t current_ = 0;
  std::vector<LayerDraft> pages_;
  // The moments from which each set's layer is held.
  std::map<std::string, std::set<std::size_t>> held_from_;
  std::size_t mixes_ = 0;
  std::size_t work_ = 0;
};

PlayerBindings convert(const Layout& layout, Report& report) {
  try {
    Report trial = report;
    if (Converter whole(layout, trial, false); whole.player.layers.size() <= kMaxLayers) {
      report = trial;
      return whole.player;
    }
  } catch (const TooIntricate&) {
    // The thrifty way may still do.
  }
  Converter thrifty(layout, report, true);
  drop_excess_layers(thrifty.player, thrifty.drafts, report);
  return thrifty.player;
}

void note_differences(const Layout& layout, const PlayerBindings& player, Report& report) {
  if (layout.goes_by_nintendo_letters())
    report.differs("the face buttons are placed as on Nintendo's pads, where A is east");
  if (layout.presets.size() > 1)
    report.differs("a button that is held through a change of set or layer keeps doing what it began with");
  const std::set<std::string> reached = find_layer_ways(player).reached;
  std::vector<std::string> unreached;
  for (const Preset& preset : layout.presets)
    if (player.layers.contains(preset.layer_name) && !reached.contains(preset.layer_name))
      unreached.push_back(preset.layer_name);
  if (!unreached.empty())
    report.differs("no button leads to these layers, and a game cannot switch to them as it can in Steam: " +
                   join(unreached, ", "));
}

Imported convert_layout(const Node& mappings) {
  Report report;
  const Layout layout = read_layout(mappings, report);
  Profile profile{.description = layout.title, .everyone = convert(layout, report)};
  profile.full_turn = full_turn_of(layout).value_or(profile.full_turn);
  note_differences(layout, profile.everyone, report);
  return report.finish(std::move(profile), "Steam");
}

}  // namespace
}  // namespace steam

Imported import_steam(std::string_view text, std::string_view file_name) {
  const steam::Node mappings = steam::read_mappings(text, file_name);
  try {
    return steam::convert_layout(mappings);
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}: {}", printable(file_name), failure.what()));
  }
}

SteamLayoutSummary summarize_steam_layout(std::string_view text, std::string_view file_name) {
  const steam::Node mappings = steam::read_mappings(without_bom(text), file_name);
  return {Report().description(steam::Translations(mappings)(mappings["title"].value)), steam::controller_of(mappings)};
}

}  // namespace stickmap
