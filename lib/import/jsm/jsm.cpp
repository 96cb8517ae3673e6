#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/formats.h"
#include "import/jsm/aiming.h"
#include "import/jsm/controls.h"
#include "import/jsm/mapping.h"
#include "import/layers.h"
#include "import/parts.h"
#include "profile/bindings.h"
#include "profile/layer_ways.h"

namespace stickmap {
namespace jsm {
namespace {

// A button can run a command, such as loading another file. Each config that buttons can bring about in this way is
// one layer of the profile, and so is each chord in each of them.
class ConfigConverter final : public LayerMaker {
 public:
  ConfigConverter(Config first, Interpreter& interpreter, Report& report)
      : full_turn{std::clamp(full_turn_of(first.plain).value, 1.0, 1e6)}, interpreter_(interpreter), report_(report) {
    modes_.push_back({std::string(kBaseLayer), std::move(first)});
    // Working one out can add more.
    for (current_ = 0; current_ < modes_.size(); ++current_) work_out(modes_[current_]);
    const Bindings base = drafts_.front().whole;
    drafts_.erase(drafts_.begin());
    player = assemble_layers(base, drafts_);
    drop_excess_layers(player, drafts_, report);
  }

  std::string switched(const std::string& from, const std::vector<std::string>& commands) override {
    const auto start = std::ranges::find(modes_, from.empty() ? modes_[current_].name : from, &Mode::name);
    const auto [known, is_new] = outcomes_.try_emplace({start->name, commands});
    if (is_new) known->second = run(start->config, commands);
    return known->second;
  }

  std::string held(const Shift& shift) override {
    Mode& mode = modes_[current_];
    for (const auto& [known, name] : mode.shifts)
      if (known == shift) return name;
    const auto button = button_for(shift.chord);
    std::string title = current_ == 0 ? "" : mode.name + " ";
    if (shift.chord.empty()) title += shift.gyro;
    if (!shift.chord.empty()) title += "with " + (button ? name_of(*button) : shift.chord);
    mode.shifts.emplace_back(shift, names_.add(title));
    return mode.shifts.back().second;
  }

  Pixels full_turn;
  PlayerBindings player;

 private:
  struct Mode {
    std::string name;
    Config config;
    std::deque<std::pair<Shift, std::string>> shifts;
  };

  std::string run(Config config, const std::vector<std::string>& commands) {
    constexpr std::size_t kMostModes = 32;
    constexpr std::size_t kMostOutcomes = 2000;
    if (outcomes_.size() > kMostOutcomes) throw too_intricate();
    const std::string place = report_.place();
    std::string title;
    for (const std::string& text : commands) {
      const Command command(text);
      if (command.is_known() && kind_of_setting(command.name) == SettingKind::own) {
        report_.lose("JoyShockMapper's own command " + in_quotes(text));
        continue;
      }
      interpreter_.run_command(text, config);
      report_.at(place);
      title = command.is_known() ? text : std::filesystem::path(text).stem().string();
    }
    if (title.empty()) return "";
    if (const auto known = std::ranges::find(modes_, config, &Mode::config); known != modes_.end()) return known->name;
    if (modes_.size() == kMostModes) {
      report_.lose(fmt::format("its command, as buttons bring about more than {} configs", kMostModes));
      return "";
    }
    modes_.push_back({names_.add(title), std::move(config)});
    return modes_.back().name;
  }

  static Failure too_intricate() {
    return Failure("the config has far more chords and commands than a profile can hold");
  }

  void work_out(Mode& mode) {
    const Bindings plain = add_draft(mode.name, mode.config, {}, std::nullopt);
    // A chord's bindings can ask for more of these.
    for (std::size_t i = 0; i < mode.shifts.size(); ++i)  // NOLINT(modernize-loop-convert)
      add_draft(mode.shifts[i].second, mode.config, mode.shifts[i].first, plain);
  }

  const Bindings& add_draft(const std::string& name, const Config& config, const Shift& shift,
                            std::optional<Bindings> below) {
    constexpr std::size_t kMostWork = 50'000;
    work_ += config.plain.size() + config.chorded.size() + config.together.size();
    if (work_ > kMostWork || drafts_.size() > 8 * kMaxLayers) throw too_intricate();
    drafts_.push_back({name, bindings_in(config, shift, full_turn, *this, report_), std::move(below)});
    return drafts_.back().whole;
  }

  Interpreter& interpreter_;
  Report& report_;
  LayerNames names_;
  std::deque<Mode> modes_;
  std::size_t current_ = 0;
  std::map<std::pair<std::string, std::vector<std::string>>, std::string> outcomes_;
  std::vector<LayerDraft> drafts_;
  std::size_t work_ = 0;
};

// The top of the profile says only what something goes by.
void add_top_settings(Profile& profile, const Config& config, Pixels full_turn) {
  const Duration hold_time = in_milliseconds(number_in(config.plain, "hold_press_time", 150));
  const auto add = [&](const Bindings& bindings) {
    if (bindings.gyro && bindings.gyro->to == GyroOutput::mouse) profile.full_turn = full_turn;
    for_each_control(bindings, [&]<typename Binding>(const std::string& /*name*/, const Binding& binding) {
      if constexpr (std::is_base_of_v<StickBinding, Binding>) {
        if (binding.to.output == StickOutput::flick) profile.full_turn = full_turn;
      } else if constexpr (std::is_same_v<ButtonBinding, Binding>) {
        if (binding.hold_time == hold_time) profile.hold_time = hold_time;
      }
    });
  };
  add(profile.everyone.base);
  for (const auto& [name, layer] : profile.everyone.layers) add(layer);
}

// A chord on an input that stickmap lacks leaves a layer that nothing leads to.
void drop_unreached_layers(PlayerBindings& player) {
  const std::set<std::string> reached = find_layer_ways(player).reached;
  std::erase_if(player.layers, [&](const auto& layer) { return !reached.contains(layer.first); });
}

}  // namespace
}  // namespace jsm

Imported import_joyshockmapper(std::string_view text, std::string_view file_name, const ReadInclude& read_include) {
  Report report;
  jsm::Interpreter interpreter(file_name, read_include, report);
  jsm::Config config;
  interpreter.run_first_file(text, config);
  jsm::ConfigConverter converter(config, interpreter, report);
  Profile profile{.everyone = std::move(converter.player)};
  jsm::drop_unreached_layers(profile.everyone);
  jsm::add_top_settings(profile, config, converter.full_turn);
  return report.finish(std::move(profile), "JoyShockMapper");
}

}  // namespace stickmap
