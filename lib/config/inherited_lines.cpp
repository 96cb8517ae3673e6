#include "config/inherited_lines.h"

#include <algorithm>
#include <map>

#include "config/contradictions.h"
#include "config/read_values.h"
#include "core/numbering.h"
#include "core/text.h"
#include "profile/bindings.h"

namespace stickmap {
namespace {

// Asks about a line. Whatever is wrong with it is reported when the whole profile is read.
auto peek(const toml::node& node, auto ask) {
  Reading unheard;
  return ask(Entry{.reading = &unheard, .node = &node, .range = {-100, 100}});
}

bool binds(const toml::node& line) { return peek(line, names_a_target); }

toml::node* child_of(toml::node& table, std::string_view name) {
  if (!table.is_table()) return nullptr;
  for (auto&& [key, value] : *table.as_table())
    if (usual_spelling(key.str()) == name) return &value;
  return nullptr;
}

// Moves over each line that `own` lacks, and hands those that both have to `settle`.
void merge_tables(toml::node& own, toml::node& parent, auto settle) {
  if (!own.is_table() || !parent.is_table()) return;
  std::map<std::string, toml::node*> own_lines;
  for (auto&& [key, value] : *own.as_table()) own_lines[usual_spelling(key.str())] = &value;
  for (auto&& [key, value] : *parent.as_table()) {
    const std::string name = usual_spelling(key.str());
    if (own_lines.contains(name)) {
      settle(name, *own_lines[name], value);
    } else {
      own.as_table()->insert(key, std::move(value));
    }
  }
}

void own_wins(const std::string& /*name*/, toml::node& /*own*/, toml::node& /*parent*/) {}

void erase_lines(toml::table& table, auto goes) {
  for (auto line = table.begin(); line != table.end();)
    line = goes(usual_spelling(line->first.str())) ? table.erase(line) : std::next(line);
}

void merge_binding(toml::node& own, toml::node& parent) {
  if (binds(own)) return;
  if (!parent.is_table()) {
    own.as_table()->insert(toml::key("to", parent.source()), std::move(parent));
    return;
  }
  merge_tables(own, parent, [](const std::string& name, toml::node& own_part, toml::node& parent_part) {
    if (std::ranges::count(words(kGestureSettings), name) > 0) merge_binding(own_part, parent_part);
  });
}

// A motor keeps its sources and its tuning, also under a new target.
void merge_motor(const std::string& /*name*/, toml::node& own, toml::node& parent) {
  if (binds(own) && parent.is_table())
    erase_lines(*parent.as_table(),
                [](const std::string& name) { return name == "to" || name == "zones" || name == "label"; });
  merge_tables(own, parent, own_wins);
}

// Nothing for one that only rumbles, since that takes no control.
SharedList<MotorSource> sources_of(toml::node& motor) {
  SharedList<MotorSource> sources;
  const toml::node* target = child_of(motor, "to");
  const toml::node* from = child_of(motor, "from");
  const bool rumbles = target != nullptr && fold_name(target->value_or(std::string())).starts_with("rumble");
  if (from != nullptr && !rumbles) peek(*from, [&](const Entry& entry) { return read(entry, sources); });
  return sources;
}

void for_each_motor(toml::table& section, auto visit) {
  toml::node* motors = child_of(section, "motor");
  if (motors == nullptr || !motors->is_table()) return;
  for (auto&& [key, motor] : *motors->as_table()) visit(fold_name(key.str()), motor);
}

Controls bound_in(const toml::table& section) {
  Controls bound;
  for (const auto& [key, line] : section) {
    const std::string name = fold_name(key.str());
    if (const auto button = button_named(name); button && binds(line)) bound.add(*button);
    if (const auto stick = stick_named(name); stick && binds(line)) bound |= controls_of(*stick);
  }
  return bound;
}

// A stick's new job ends the inherited buttons of its directions, and a motor ends the lines of its sources.
void drop_lines_taken_by(toml::table& own, toml::table& parent) {
  Controls fed;
  for_each_motor(own, [&](const std::string& /*name*/, toml::node& motor) {
    for (const MotorSource& source : sources_of(motor)) add_source(fed, source);
  });
  Buttons taken = fed.buttons;
  for (const Stick stick : kSticks) {
    const toml::node* line = child_of(own, name_of(stick));
    if ((line != nullptr && binds(*line)) || fed.axes.meets(controls_of(stick).axes)) taken |= buttons_of(stick);
  }
  erase_lines(parent, [&](const std::string& name) {
    if (child_of(own, name) != nullptr) return false;
    if (const auto stick = stick_named(name)) return fed.axes.meets(controls_of(*stick).axes);
    const auto button = button_named(name);
    return button && taken.has(*button);
  });
}

// An inherited motor loses the sources that `own` binds, and with the last of them its target.
void drop_sources_taken_by(toml::table& own, toml::table& parent) {
  const Controls bound = bound_in(own);
  for_each_motor(parent, [&](const std::string& /*name*/, toml::node& motor) {
    const SharedList<MotorSource> sources = sources_of(motor);
    toml::table left;
    for (const MotorSource& source : sources)
      if (!has_source(bound, source)) left.insert(name_of(source), source.factor);
    if (left.size() == sources.size()) return;
    const bool is_idle = left.empty();
    erase_lines(*motor.as_table(), [&](const std::string& name) { return (name == "from") != is_idle; });
    if (!is_idle) motor.as_table()->insert("from", std::move(left));
  });
}

// The top of a profile, a layer, or a player's entry.
void merge_section(const std::string& /*name*/, toml::node& own, toml::node& parent) {
  if (!own.is_table() || !parent.is_table()) return;
  drop_lines_taken_by(*own.as_table(), *parent.as_table());
  drop_sources_taken_by(*own.as_table(), *parent.as_table());
  merge_tables(own, parent, [](const std::string& name, toml::node& own_line, toml::node& parent_line) {
    if (name == "layer" || name == "player") {
      merge_tables(own_line, parent_line, merge_section);
    } else if (name == "motor") {
      merge_tables(own_line, parent_line, merge_motor);
    } else if (name == "shake") {
      merge_tables(own_line, parent_line, own_wins);
    } else if (is_control(name)) {
      merge_binding(own_line, parent_line);
    }
  });
}

}  // namespace

std::string usual_spelling(std::string_view key) {
  std::string unknown;
  const std::string name = fold_name(key);
  const Buttons chord = parse_chord(name, unknown);
  return chord.any() ? name_of(chord) : name;
}

void inherit_lines(toml::table& own, toml::table& parent) {
  erase_lines(parent,
              [](const std::string& name) { return name == "description" || name == "match" || name == "extends"; });
  merge_section("", own, parent);
}

}  // namespace stickmap
