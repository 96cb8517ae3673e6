#include "config/read_values.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace stickmap {
namespace {

// Reads a number, or a string that `parse` makes one of, and checks its range.
bool read_amount(const Entry& entry, std::string_view unit, double& value, auto parse) {
  const auto [least, most] = entry.range;
  const std::string range = fmt::format("from {0}{2} to {1}{2}", write_number(least), write_number(most), unit);
  if (!entry.node->is_number() && !entry.node->is_string()) return entry.expect("a number " + range);
  const double number = entry.node->value_or(static_cast<double>(entry.node->value_or(std::int64_t{0})));
  if (!std::isfinite(number)) return entry.expect("a number " + range);
  try {
    const double amount =
        parse(entry.node->is_string() ? entry.node->as_string()->get() : fmt::format("{:.12f}", number));
    if (amount >= least && amount <= most) {
      value = amount;
      return true;
    }
    const bool meant_percent = unit.empty() && most <= 1 && amount > 1 && amount / 100 <= most;
    return entry.expect(range, meant_percent ? fmt::format("for a percentage, write \"{}%\"", write_number(amount))
                                             : fmt::format("{}{} is outside that range", write_number(amount), unit));
  } catch (const Failure& failure) {
    return entry.reject(fmt::format("{}: {}", entry.path, failure.what()), fmt::format("it takes a value {}", range));
  }
}

bool read_numbers(const Entry& entry, std::initializer_list<double*> numbers, std::string_view example) {
  if (entry.element_count() != numbers.size())
    return entry.expect(fmt::format("a list of {} numbers", numbers.size()),
                        fmt::format("as in {}; decimals take a point, not a comma", example));
  bool all = true;
  for (std::size_t i = 0; i < numbers.size(); ++i) all &= read(entry.element(i), *numbers.begin()[i]);
  return all;
}

}  // namespace

bool is_control(std::string_view name) {
  std::string unknown;
  return parse_chord(name, unknown).any() || stick_named(name) || surface_named(name) || name == "gyro";
}

bool belongs_at_the_top(std::string_view name) {
  bool found = name == "shake" || name == "player" || name == "layer";
  const auto compare = [&](const char* setting, const auto& /*value*/, Range /*range*/, const char* /*help*/) {
    found = found || name == setting;
  };
  Profile profile;
  fields(compare, profile);
  return found;
}

bool read(const Entry& entry, bool& value) {
  const std::string word = entry.word().value_or("");
  if (!entry.node->is_boolean())
    return entry.expect("true or false", word == "true" || word == "false" ? "write it without quotes" : "");
  value = entry.node->as_boolean()->get();
  return true;
}

bool read(const Entry& entry, int& value) {
  double number = 0;
  if (!read(entry, number)) return false;
  if (number != std::floor(number)) return entry.expect("a whole number");
  value = static_cast<int>(number);
  return true;
}

bool read(const Entry& entry, double& value) { return read_amount(entry, "", value, parse_fraction); }

bool read_quantity(const Entry& entry, const Spelling& spelling, double& value) {
  return read_amount(entry, spelling.units[0].text, value, [&](const std::string& text) {
    return parse_quantity(entry.node->is_string() ? text : write_number(parse_fraction(text)), spelling);
  });
}

bool read(const Entry& entry, Duration& value) {
  double amount = 0;
  if (!read_quantity(entry, kTimeSpelling, amount)) return false;
  value = from_seconds(amount / 1000);
  return true;
}

bool read(const Entry& entry, Sensitivity& sensitivity) {
  const std::string text = entry.word().value_or("");
  sensitivity.is_ratio = (text.ends_with('x') && !text.ends_with("px")) || text.ends_with("×");
  if (entry.node->is_number() && entry.node->value_or(0.0) > 0) {
    return entry.reject(
        fmt::format("{} is missing its unit", entry.path),
        fmt::format(R"(write "{0}px/deg", or "{0}x" to go by full_turn)", write_number(entry.node->value_or(0.0))));
  }
  return read_quantity(entry, sensitivity.is_ratio ? kRatioSpelling : spelling_of(Unit::pixels_per_degree),
                       sensitivity.value);
}

bool read(const Entry& entry, std::string& value) {
  if (!entry.node->is_string()) return entry.expect("text in quotes");
  value = trim(entry.node->as_string()->get());
  return value.find('\0') == std::string::npos || entry.expect("text without a NUL character");
}

bool read(const Entry& entry, std::vector<std::string>& values) {
  const std::vector<Entry> entries = entry.one_or_more();
  values.resize(entries.size());
  bool all = true;
  for (std::size_t i = 0; i < values.size(); ++i) all &= read(entries[i], values[i]);
  return all;
}

bool read_choice(const Entry& entry, std::span<const std::string_view> names, std::size_t& index) {
  const std::string word =
      entry.node->is_integer() ? std::to_string(entry.node->as_integer()->get()) : entry.word().value_or("");
  index = static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
  if (index < names.size()) return true;
  const std::vector<std::string> all(names.begin(), names.end());
  return entry.expect(fmt::format("one of \"{}\"", join(all, "\", \"")),
                      suggestion(word, all, "pick one of these, in quotes"));
}

bool read(const Entry& entry, Curve& curve) {
  curve = {};
  if (!entry.node->is_array()) return read(entry, curve.exponent);
  std::vector<Vec2> points(entry.element_count());
  for (std::size_t i = 0; i < points.size(); ++i) {
    Entry element = entry.element(i);
    element.range = {0, 1};
    if (!read_numbers(element, {&points[i].x, &points[i].y}, "[[0.5, 0.2], [0.8, 0.6]]")) return false;
    if (i > 0 && points[i].x <= points[i - 1].x)
      return element.reject("the points of a curve must go from left to right", "sort them by their first number");
  }
  curve.points = SharedList(std::move(points));
  return true;
}

bool read(const Entry& entry, Span& span) {
  if (entry.node->is_array()) return read_numbers(entry, {&span.from, &span.to}, "[0.1, 0.3]");
  return read(entry, span.from) && read(entry, span.to);
}

bool read(const Entry& entry, Vec2& point) { return read_numbers(entry, {&point.x, &point.y}, "[0.5, 0.5]"); }

bool read(const Entry& entry, Aspect& aspect) {
  const std::string text = entry.word().value_or("");
  const auto sides = split(text, ':');
  const auto side = [](std::string_view digits) { return parse_number<double>(trim(digits)).value_or(0); };
  const Aspect given{side(sides.front()), side(sides.back())};
  const double ratio = given.width / given.height;
  if (sides.size() != 2 || !(given.width > 0 && ratio >= 0.1 && ratio <= 10))
    return entry.expect("a width and a height", "as in \"16:9\" or \"4:3\"");
  aspect = given;
  return true;
}

bool read(const Entry& entry, Area& area) {
  if (!read_numbers(entry, {&area.left, &area.top, &area.width, &area.height},
                    "[0.5, 0, 0.5, 1] (left, top, width, height)"))
    return false;
  const bool fits =
      area.width > 0 && area.height > 0 && area.left + area.width < 1.001 && area.top + area.height < 1.001;
  return fits ||
         entry.expect("a part of the desktop", "it reads [left, top, width, height]; left + width is at most 1");
}

bool read(const Entry& entry, LayerName& layer) {
  const std::string name = entry.word().value_or("");
  layer = {};
  if (name.empty()) return entry.expect("the name of a layer, in quotes", "a [layer.NAME] section defines one");
  layer.text = Shared(name);
  if (name != kBaseLayer || entry.name != "switch_layer") entry.reading->layers_used.emplace_back(name, entry.place());
  return true;
}

std::optional<Entry> TableReader::take(std::string_view name) {
  known_.push_back(name);
  const auto found = std::ranges::find(unread_, name, &Entry::name);
  if (found == unread_.end()) return std::nullopt;
  Entry entry = std::move(*found);
  // Its twins have been reported already.
  unread_.erase(found);
  std::erase_if(unread_, [&](const Entry& other) { return other.name == name; });
  return entry;
}

void TableReader::finish() const {
  for (const Entry& entry : unread_) {
    if (entry.reading->gave_up()) return;
    const bool below_header = table_.node->is_table() && !table_.node->as_table()->is_inline() && !table_.path.empty();
    const bool is_misplaced = is_control(entry.name) || (belongs_at_the_top(entry.name) && !entry.node->is_table());
    const std::string hint =
        below_header && is_misplaced
            ? fmt::format("lines below [{}] belong to it; move this one above that header", table_.path)
            : suggestion(entry.name, known_names(), "it has: " + join(known_names(), ", "));
    entry.reject_name(
        fmt::format("{} is not a setting{}{}", in_quotes(entry.name), table_.path.empty() ? "" : " of ", table_.path),
        hint);
  }
}

}  // namespace stickmap
