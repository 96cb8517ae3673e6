#include "config/read_bindings.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/contradictions.h"
#include "config/read_values.h"
#include "core/limits.h"
#include "core/text.h"
#include "profile/inheritance.h"

namespace stickmap {
namespace {

constexpr std::size_t kLongestName = 64;

template <typename Key, typename Binding>
Shared<Binding> found_in(const std::map<Key, Shared<Binding>>& bindings, const Key& key) {
  const auto found = bindings.find(key);
  return found != bindings.end() ? found->second : Shared<Binding>{};
}

NamedSettings settings_named_by(const Entry& entry) {
  if (!entry.node->is_table()) return {{"to"}};
  NamedSettings named;
  for (const Entry& child : entry.children()) {
    const bool is_direction = std::ranges::count(words(kDirectionSettings), child.name) > 0;
    const bool is_gesture = std::ranges::count(words(kGestureSettings), child.name) > 0;
    named.push_back({is_direction ? "to" : child.name, is_gesture ? settings_named_by(child) : NamedSettings{}});
  }
  return named;
}

template <typename Binding>
bool has_shared_targets(const Binding& binding) {
  Binding rest = binding;
  drop_shared_targets(rest);
  return rest != binding;
}

// The four directions may stand in the stick's own table, in place of `to`.
template <typename Binding>
void read_stick_binding(const Entry& entry, Binding& stick) {
  if (!entry.node->is_table()) {
    read(entry, stick.to);
    return;
  }
  TableReader reader(entry);
  DirectionOutputs directions;
  fields(reader, stick);
  fields(reader, directions);
  reader.finish();
  if (!names_a_target(entry)) return;
  if (entry.has_child("menu")) {
    stick.to = {StickOutput::menu};
    if (entry.has_child("to") || directions.all().any())
      entry.reject_name(fmt::format("{} has both a menu and another target", entry.path), "keep one of the two");
  } else if (!entry.has_child("to")) {
    stick.to = {StickOutput::directions, directions};
  } else if (directions.all().any()) {
    entry.reject_name(fmt::format("{} has both `to` and keys for its directions", entry.path), "keep one of the two");
  }
}

// So that `button1` in a profile replaces the `south` of one that it extends.
void note_precedence(const Entry& entry, const Buttons& button, Bindings& bindings) {
  const auto parents = entry.reading->parents;
  const auto& file = entry.name_place.file;
  const std::size_t rank =
      file ? index_of(std::ranges::find(parents, *file, &SourceFile::name) - parents.begin()) + 1 : 0;
  bindings.precedence.resize(std::max(bindings.precedence.size(), rank + 1));
  if (names_a_target(entry)) bindings.precedence[rank] |= button;
}

void reject_unknown(const Entry& entry, const std::string& unknown, const std::vector<std::string>& other_names) {
  std::vector<std::string> candidates = button_names();
  if (unknown == entry.name) {
    candidates.insert(candidates.end(), {"left_stick", "right_stick", "dpad", "gyro", "motor"});
    for (const Surface surface : kSurfaces) candidates.push_back(name_of(surface));
    candidates.insert(candidates.end(), other_names.begin(), other_names.end());
  }
  std::string hint = control_hint(unknown, candidates);
  if (belongs_at_the_top(unknown)) {
    hint = "it belongs at the top of the profile; move it above the first [section]";
  } else if (axis_named(unknown) || tilt_named(unknown)) {
    hint = fmt::format("a single axis drives a motor: write [motor.NAME] with from = \"{}\"", unknown);
  } else if (unknown == "tilt") {
    hint = R"(leaning the pad drives a motor: write [motor.NAME] with from = "tilt.x")";
  }
  entry.reject_name(
      fmt::format("{} is not a {}", in_quotes(unknown), unknown == entry.name ? "control or setting here" : "button"),
      hint);
}

}  // namespace

bool check_given_name(const Entry& entry) {
  const std::string& name = entry.name;
  if (!name.empty() && name.size() <= kLongestName && name == printable(name) && name.find('.') == std::string::npos)
    return true;
  return entry.reject_name(fmt::format("{} cannot be used as a name", in_quotes(name)),
                           fmt::format("use 1 to {} bytes of plain text without dots", kLongestName));
}

void BindingsReader::read(const std::vector<Entry>& entries, const Scope& scope, Bindings& bindings) {
  std::set<Buttons> seen;
  for (const Entry& entry : entries) {
    if (entry.reading->gave_up()) return;
    std::string unknown;
    if (const Buttons buttons = parse_chord(entry.name, unknown); buttons.any()) {
      if (!seen.insert(buttons).second || index_of(buttons.count()) != split(entry.name, '+').size())
        entry.reject_name(fmt::format("{} is named twice", name_of(buttons)),
                          "names ignore letter case and spaces; keep one of the two");
      read_buttons(entry, buttons, scope, bindings);
    } else if (const auto stick = stick_named(entry.name)) {
      read_stick(entry, *stick, scope, bindings);
    } else if (const auto surface = surface_named(entry.name)) {
      read_surface(entry, *surface, scope, bindings);
    } else if (entry.name == "gyro") {
      const auto find_in = [](const Bindings& parent) { return parent.gyro; };
      read_control(entry, scope, bindings.gyro, find_in, [&](GyroBinding& gyro) {
        // A player may tune a gyro whose target is the first player's alone.
        if (read_binding(entry, gyro, gyro.to) && (scope.in_layer || !scope.for_player)) check_gyro(entry, gyro);
      });
    } else if (entry.name == "motor") {
      read_motors(entry, scope, bindings);
    } else {
      reject_unknown(entry, unknown, scope.other_names);
    }
  }
}

template <typename Binding>
void BindingsReader::read_control(const Entry& entry, const Scope& scope, Shared<Binding>& slot, auto find_in,
                                  auto read_into) {
  const bool binds = names_a_target(entry);
  // A motor is a named thing that a layer changes, so it always keeps its sources.
  const bool afresh = scope.parents.empty() || (binds && !scope.keeps_tuning && !std::is_same_v<Binding, Motor>);
  Shared<Binding> inherited;
  for (const Bindings* parent : scope.parents)
    if (!afresh && !inherited) inherited = find_in(*parent);
  Binding binding = inherited.copy();
  if (binds) drop_targets(binding);
  read_into(binding);
  if (!afresh) binding.wording = {.named = Shared(settings_named_by(entry))};
  if (binds && scope.for_player && has_shared_targets(binding)) players_have_keys_ = true;
  slot = Shared(std::move(binding));
}

void BindingsReader::read_buttons(const Entry& entry, const Buttons& buttons, const Scope& scope, Bindings& bindings) {
  note_use(entry, name_of(buttons), names_a_target(entry) || entry.has_child("shake"), scope.in_layer);
  if (buttons.count() == 1 && !entry.reading->parents.empty()) note_precedence(entry, buttons, bindings);
  const auto find_in = [&](const Bindings& parent) { return found_in(parent.buttons, buttons); };
  read_control(entry, scope, bindings.buttons[buttons], find_in, [&](ButtonBinding& binding) {
    if (!read_binding(entry, binding, binding.press.to)) return;
    if (scope.keeps_tuning && names_a_target(entry)) {
      // The new target may be nothing that the kept tuning can act on.
      Action& press = binding.press;
      if (!entry.has_child("toggle") && !press.to && !press.cycle) press.toggle = false;
      if (!entry.has_child("turbo") && !press.emits()) press.turbo = {};
    }
    check_button(entry, buttons, binding);
  });
}

void BindingsReader::read_stick(const Entry& entry, Stick stick, const Scope& scope, Bindings& bindings) {
  const bool has_rings = entry.has_child("inner_ring") || entry.has_child("outer_ring");
  // A d-pad may be following the left stick.
  note_use(entry, entry.name, names_a_target(entry) || stick == Stick::dpad || has_rings, scope.in_layer);
  const auto find_in = [&](const Bindings& parent) { return parent.sticks[index_of(stick)]; };
  read_control(entry, scope, bindings.sticks[index_of(stick)], find_in, [&](StickBinding& binding) {
    read_stick_binding(entry, binding);
    check_stick(entry, stick, binding);
  });
}

void BindingsReader::read_surface(const Entry& entry, Surface surface, const Scope& scope, Bindings& bindings) {
  const bool has_rings = entry.has_child("inner_ring") || entry.has_child("outer_ring");
  note_use(entry, entry.name, names_a_target(entry) || has_rings, scope.in_layer);
  const auto find_in = [&](const Bindings& parent) { return parent.surfaces[index_of(surface)]; };
  read_control(entry, scope, bindings.surfaces[index_of(surface)], find_in, [&](TouchBinding& binding) {
    read_stick_binding(entry, binding);
    check_surface(entry, binding);
  });
}

void BindingsReader::read_motors(const Entry& entry, const Scope& scope, Bindings& bindings) {
  if (!entry.node->is_table()) entry.expect("a table of motors", "start one with [motor.steering]");
  for (const Entry& child : entry.children()) {
    if (!check_given_name(child)) continue;
    motor_names_.insert(child.name);
    if (motor_names_.size() > kMaxMotors) {
      child.reject_name(fmt::format("there are more motors than the limit of {}", kMaxMotors), "merge or remove some");
      return;
    }
    const auto find_in = [&](const Bindings& parent) { return found_in(parent.motors, child.name); };
    read_control(child, scope, bindings.motors[child.name], find_in, [&](Motor& motor) {
      if (!read_settings(child, motor)) return;
      if (child.has_child("zones")) motor.to = {MotorOutput::zones};
      check_motor(child, motor);
    });
  }
}

void BindingsReader::note_use(const Entry& entry, const std::string& control, bool acts, bool in_layer) {
  if (acts && !in_layer) bound_.insert(control);
  if (!acts && !bound_.contains(control)) only_tuned_.emplace_back(control, entry);
}

void BindingsReader::report_idle_tuning(const Buttons& in_use) const {
  for (const auto& [control, entry] : only_tuned_) {
    const auto stick = stick_named(control);
    if (bound_.contains(control) || (stick && in_use.meets(buttons_of(*stick)))) continue;
    entry.reject_name(fmt::format("{} is tuned, but nothing outside a layer says what it does", entry.path),
                      stick_named(control) || surface_named(control) ? R"(add a target, as in to = "arrows")"
                                                                     : R"(add a target, as in to = "z")");
  }
}

bool BindingsReader::binds_anything(const std::vector<Entry>& entries) {
  return std::ranges::any_of(entries, [](const Entry& entry) {
    const auto children = entry.children();
    if (entry.name == "motor") return std::ranges::any_of(children, names_a_target);
    if (entry.name != "layer") return names_a_target(entry);
    return std::ranges::any_of(children, [](const Entry& layer) { return binds_anything(layer.children()); });
  });
}

}  // namespace stickmap
