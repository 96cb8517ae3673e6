#pragma once

#include <type_traits>

#include "config/quantities.h"
#include "config/reading.h"

// One `read` for each type of setting. Each reports what is wrong and returns false, leaving the value usable.
namespace stickmap {

bool read(const Entry& entry, bool& value);
bool read(const Entry& entry, int& value);
bool read(const Entry& entry, double& value);
bool read(const Entry& entry, std::string& value);
bool read(const Entry& entry, std::vector<std::string>& values);
bool read(const Entry& entry, Duration& value);
bool read(const Entry& entry, Sensitivity& sensitivity);
bool read(const Entry& entry, Curve& curve);
bool read(const Entry& entry, Span& span);
bool read(const Entry& entry, Vec2& point);
bool read(const Entry& entry, Aspect& aspect);
bool read(const Entry& entry, Area& area);
bool read(const Entry& entry, LayerName& layer);
bool read(const Entry& entry, std::vector<MatchRule>& rules);

bool read(const Entry& entry, Button& button);
bool read(const Entry& entry, Buttons& chord);
bool read(const Entry& entry, Outputs& outputs);
bool read(const Entry& entry, Shared<std::vector<Outputs>>& cycle);
bool read(const Entry& entry, Shared<Macro>& macro);
bool read(const Entry& entry, Shared<Text>& result);
bool read(const Entry& entry, TextMacro& text);
bool read(const Entry& entry, Label& label);
bool read(const Entry& entry, ActionList& list);
bool read(const Entry& entry, Shared<Action>& action);
bool read(const Entry& entry, StickTarget& target);
bool read(const Entry& entry, SharedList<MotorSource>& sources);
bool read(const Entry& entry, MotorTarget& target);

bool read_quantity(const Entry& entry, const Spelling& spelling, double& value);
bool read_choice(const Entry& entry, std::span<const std::string_view> names, std::size_t& index);

// Reads "south+east". On an unknown name, sets `unknown` to it.
Buttons parse_chord(std::string_view name, std::string& unknown);
// Whether the folded name is that of a button, a chord or a two-axis control.
bool is_control(std::string_view name);
// Whether it is that of a setting or a section that stands only at the top of a profile.
bool belongs_at_the_top(std::string_view name);
std::string control_hint(std::string_view unknown, const std::vector<std::string>& candidates);

template <Unit Kind>
bool read(const Entry& entry, Quantity<Kind>& quantity) {
  return read_quantity(entry, spelling_of(Kind), quantity.value);
}

template <typename Enum>
requires requires(Enum value) { choices(value); }
bool read(const Entry& entry, Enum& value) {
  std::size_t index = 0;
  if (!read_choice(entry, choices(value), index)) return false;
  value = static_cast<Enum>(index);
  return true;
}

template <typename Value>
bool read(const Entry& entry, PerAxis<Value>& both) {
  if (!entry.node->is_array()) return read(entry, both.x) && read(entry, both.y);
  if (entry.element_count() != 2) return entry.expect("one value, or a list of two", "sideways comes first: [x, y]");
  const bool has_x = read(entry.element(0), both.x);
  return read(entry.element(1), both.y) && has_x;
}

template <typename Value>
bool read(const Entry& entry, std::optional<Value>& value) {
  return read(entry, value.emplace());
}

// Reads the children of a table into the structs that declare them.
class TableReader {
 public:
  explicit TableReader(const Entry& table) : table_(table), unread_(table.children()) {}

  void operator()(std::string_view name, auto& value, Range range, std::string_view /*help*/) {
    if (auto entry = take(name)) {
      entry->range = range;
      read(*entry, value);
    }
  }

  std::optional<Entry> take(std::string_view name);
  std::vector<Entry> take_rest() { return std::move(unread_); }
  // Reports the children that nothing has read.
  void finish() const;
  std::vector<std::string> known_names() const { return {known_.begin(), known_.end()}; }

 private:
  const Entry& table_;
  std::vector<Entry> unread_;
  std::vector<std::string_view> known_;
};

// Reads a table that holds the settings of `value` and nothing else.
bool read_settings(const Entry& entry, auto& value) {
  if (!entry.node->is_table()) return entry.expect("a table", "write its settings below [" + entry.path + "]");
  TableReader reader(entry);
  fields(reader, value);
  reader.finish();
  return true;
}

// As read_settings, where anything but a table is short for `{ to = ... }`.
bool read_binding(const Entry& entry, auto& value, auto& to) {
  return entry.node->is_table() ? read_settings(entry, value) : read(entry, to);
}

}  // namespace stickmap
