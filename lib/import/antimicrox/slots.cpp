#include "import/antimicrox/slots.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "import/antimicrox/sets_to_layers.h"
#include "import/parts.h"
#include "import/qt_keys.h"

namespace stickmap {
namespace {

// A marker such as hold:300, and the keys that follow it. The first section has no marker.
struct Section {
  std::string marker;
  long value = 0;
  Outputs outputs;
  std::string text;

  Duration time() const { return std::chrono::milliseconds(std::clamp(value, 1L, 600'000L)); }
};

pugi::xml_node profile_of(pugi::xml_node node) {
  while (node.parent() != node.root()) node = node.parent();
  return node;
}

class SlotReader {
 public:
  SlotReader(pugi::xml_node button, Draft& draft) : button_(button), draft_(draft) {
    if (button.child("slots").empty()) return;
    for (const pugi::xml_node slot : button.child("slots").children("slot")) {
      if (text_in(slot, "mode") != "mix") read_slot(slot);
      for (const pugi::xml_node part : slot.child("slots").children("slot")) read_slot(part);
    }
    for (Section& section : sections_) {
      section.outputs = draft.sendable(section.outputs);
      if (order_shows(section.outputs)) draft.differs(std::string(kKeysAtOnce));
    }
    arrange();
    read_repeats();
    read_properties();
  }

  Press press;

 private:
  void read_slot(pugi::xml_node slot) {
    const std::string mode = text_in(slot, "mode");
    const std::string text = text_in(slot, "code");
    const long code =
        (text.starts_with("0x") ? parse_number<long>(text.substr(2), 16) : parse_number<long>(text)).value_or(-1);
    if (mode == "keyboard" || mode == "mousebutton") {
      const auto output =
          mode == "keyboard" ? key_from_qt(static_cast<std::uint32_t>(code)) : mouse_button_from_x11(code);
      output ? sections_.back().outputs.set(*output)
             : draft_.lose(fmt::format("{} code {} is on no US keyboard or mouse", mode, in_quotes(text)));
    } else if (mode == "mousemovement" && code >= 1 && code <= 4 && sections_.size() == 1) {
      constexpr double kPixelsPerUnit = 20;
      const Vec2 toward = unit_vector(1U << (code - 1));
      press.mouse +=
          toward * (kPixelsPerUnit * number_in(button_, toward.x != 0 ? "mousespeedx" : "mousespeedy", 50, 1, 300));
    } else if (mode == "textentry") {
      read_text(slot.child_value("text"));
    } else if (mode == "setchange" && code >= 0 && code < kAntiMicroXSets) {
      next_set_ = static_cast<int>(code) + 1;
    } else if (is_one_of("hold release distance cycle pause delay keypress", mode) &&
               sections_.size() < kMaxMacroSteps / 8) {
      sections_.push_back({mode, code});
    } else {
      draft_.lose(mode == "execute" ? "a slot that runs a program, which is never imported"
                                    : fmt::format("a slot of mode {}", in_quotes(mode)));
    }
  }

  void read_text(std::string_view text) {
    const auto is_on_us_keyboard = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
    std::string& typed = sections_.back().text;
    if (!std::ranges::all_of(text, is_on_us_keyboard) || typed.size() + text.size() > kMaxTextLength)
      return draft_.lose(
          fmt::format("the text {}, which is too long or needs another keyboard than the US one", in_quotes(text)));
    typed += text;
  }

  bool only_markers(std::string_view allowed) const {
    return std::all_of(sections_.begin() + 1, sections_.end(),
                       [&](const Section& section) { return std::ranges::count(words(allowed), section.marker) > 0; });
  }

  void arrange() {
    Action& action = press.binding.press;
    if (sections_.front().outputs.any()) action.to = sections_.front().outputs;
    const bool has_text = std::ranges::any_of(sections_, [](const Section& one) { return !one.text.empty(); });
    if (sections_.size() == 1 && has_text && !action.to) {
      action.text.steps = Shared(Macro{{.text = Shared(Text{sections_.front().text})}});
      return;
    }
    if (sections_.size() == 1 && !has_text) return;
    if (sections_.size() > 1 && press.mouse != Vec2{})
      draft_.differs("the mouse moves for as long as its control is held, whatever slots follow");
    if (only_markers("pause delay keypress")) return macro();
    if (has_text) draft_.lose("text beside hold, release, distance or cycle slots");
    if (only_markers("cycle")) return cycle();
    if (only_markers("hold release")) return gestures();
    if (only_markers("distance")) {
      press.deep_from = std::clamp(static_cast<double>(sections_[1].value) / 100, 0.0, 1.0);
      press.deep = sections_[1].outputs;
    }
    for (std::size_t i = press.deep_from ? 2 : 1; i < sections_.size(); ++i) lose_section(sections_[i]);
  }

  void lose_section(const Section& section) {
    if (section.outputs.any())
      draft_.lose(fmt::format("{} after the slot {} {}", name_of(section.outputs), section.marker, section.value));
  }

  void cycle() {
    std::vector<Outputs> turns;
    for (const Section& section : sections_) turns.push_back(section.outputs);
    if (turns.back().none()) turns.pop_back();
    press.binding.press = {.cycle = Shared(std::move(turns))};
  }

  // A pause lets go of the keys before it, and a delay keeps them down.
  void macro() {
    std::vector<MacroStep> steps;
    Outputs held;
    const double usual = number_in(profile_of(button_), "keyPressTime", 0, 0, 600'000);
    Duration length = usual >= 10 ? in_milliseconds(usual) : kTapLength;
    for (const Section& section : sections_) {
      if (section.marker == "delay" && !steps.empty()) steps.back().length = section.time();
      if (section.marker == "keypress") length = section.time();
      if (section.marker == "pause") held = {};
      if (section.marker == "pause" || (section.marker == "delay" && steps.empty()))
        steps.push_back({{}, section.time()});
      if (section.outputs.any()) steps.push_back({draft_.sendable(held |= section.outputs), length});
      if (!section.text.empty()) steps.push_back({.text = Shared(Text{section.text})});
    }
    press.binding.press = {};
    if (!steps.empty()) press.binding.press.macro = Shared(std::move(steps));
    draft_.differs("sequences play to their end, however long the button is held");
  }

  // The release markers add up: "release 10, c, release 290" sends c for a press of 10 to 300 ms.
  void gestures() {
    constexpr Duration kUnnoticed = 50ms;
    ButtonBinding& binding = press.binding;
    Duration released_after{};
    Duration tap_ends{};
    for (auto section = sections_.begin() + 1; section != sections_.end(); ++section) {
      const Shared action(Action{.to = section->outputs});
      const auto next_release =
          std::find_if(section + 1, sections_.end(), [](const Section& one) { return one.marker == "release"; });
      if (section->marker == "release") released_after += section->time();
      if (section->outputs.none()) continue;
      if (section->marker == "hold" && section->time() <= kUnnoticed && !binding.press.to) {
        binding.press.to = section->outputs;
        draft_.differs("holds of under 50 ms act at once");
      } else if (section->marker == "hold" && !binding.hold) {
        binding.hold = action;
        binding.hold_time = section->time();
      } else if (section->marker == "hold" || released_after > kUnnoticed || binding.tap || binding.on_release) {
        lose_section(*section);
      } else if (next_release == sections_.end()) {
        binding.on_release = action;
      } else if (binding.press.to) {
        draft_.lose("the tap of " + name_of(section->outputs));
      } else {
        binding.tap = action;
        tap_ends = released_after + next_release->time();
      }
    }
    if (binding.tap && binding.hold && binding.hold_time != tap_ends)
      draft_.differs("a tap lasts until its hold begins");
    if (binding.tap && !binding.hold) {
      // Without a hold, a long press would still count as a tap.
      binding.hold = Shared(holding({}));
      binding.hold_time = tap_ends;
    }
    if (!binding.hold || !binding.press.to) return;
    binding.press = {.macro = Shared(std::vector<MacroStep>{{*binding.press.to}})};
    draft_.differs("keys that come before a hold are tapped, not held");
  }

  void read_repeats() {
    Action& action = press.binding.press;
    const Outputs wheel = press.outputs() & kWheelOutputs;
    // AntiMicroX switches turbo off beside the other slots, and takes a shorter interval for none given.
    if (text_in(button_, "useturbo") == "true" && only_markers("cycle delay keypress") && !next_set_) {
      const double given = number_in(button_, "turbointerval", 0, 0, 100'000);
      const double interval = given >= 10 ? given : 100;
      if (action.emits()) action.turbo = {1000 / interval};
      if (press.mouse != Vec2{}) draft_.differs("the mouse moves steadily, with no turbo");
      const std::string mode = text_in(button_, "turbomode");
      if (mode == "gradient" && action.to) press.pulse = in_milliseconds(interval);
      if (mode == "pulse") draft_.differs("pulse turbo has one rate at any tilt");
    } else if (wheel.any() && wheel == press.outputs()) {
      const bool is_vertical = wheel.bits(Output::wheel_up, 2) != 0;
      action.turbo = {number_in(button_, is_vertical ? "wheelspeedy" : "wheelspeedx", 20, 1, 300)};
      press.scrolls = true;
    }
    const auto has_wheel = [](const Section& section) { return section.outputs.meets(kWheelOutputs); };
    if (std::ranges::count_if(sections_, has_wheel) > (action.turbo.value > 0 ? 1 : 0))
      draft_.differs("beside keys or other slots, the wheel turns one notch at each press");
  }

  void read_properties() {
    Action& action = press.binding.press;
    if (text_in(button_, "toggle") == "true") {
      action.toggle = action.to || action.cycle || action.turbo.value > 0;
      const bool holds_a_set = text_in(button_, "setselectcondition") == "while-held";
      const bool has_more = press.mouse != Vec2{} || press.binding != ButtonBinding{.press = action};
      if (has_more || (!action.toggle && !holds_a_set && !press.empty()))
        draft_.lose("toggle, on something that is not a held key");
    }
    if (text_in(button_, "cycleresetactive") == "true" && action.cycle) draft_.lose("the cycle's reset after a pause");
    if (press.mouse != Vec2{}) read_mouse_feel();
    if (next_set_) {
      switch_on_release(press.binding, *next_set_);
      if (sections_.size() > 1) draft_.differs("a slot that changes the set does so at every release");
    }
    if (press.binding != ButtonBinding{}) action.label = draft_.label(button_.child_value("actionname"));
  }

  void read_mouse_feel() {
    const std::string curve = text_in(button_, "mouseacceleration");
    if (curve == "quadratic") {
      press.curve.exponent = 2;
    } else if (curve == "cubic") {
      press.curve.exponent = 3;
    } else if (curve == "quadratic-extreme") {
      make_quadratic_extreme(press);
    } else if (curve == "power") {
      press.curve.exponent = 1 / number_in(button_, "mousesensitivity", 1, 0.001, 1000);
    } else if (curve.starts_with("easing")) {
      press.mouse = press.mouse * 1.5;
      press.curve.points = {{0.4, 0.101}, {0.75, 0.335}};
      draft_.differs("the mouse reaches its top speed at once, with no easing");
    } else if (curve != "linear") {
      // "Enhanced precision", which is the default.
      press.curve.points = {{0.4, 0.148}, {0.75, 0.498}};
    }
    if (text_in(button_, "extraacceleration") == "true") draft_.differs("the mouse has no extra acceleration");
    if (text_in(button_, "mousemode") == "spring") draft_.lose("spring mode; to = \"mouse.ring\" is its nearest kin");
  }

  std::optional<int> next_set_;
  pugi::xml_node button_;
  Draft& draft_;
  std::vector<Section> sections_{{}};
};

}  // namespace

std::string text_in(pugi::xml_node parent, const char* child) { return lower(trim(parent.child_value(child))); }

double number_in(pugi::xml_node parent, const char* child, double otherwise, double least, double most) {
  const double number = parse_number<double>(text_in(parent, child)).value_or(otherwise);
  return std::isfinite(number) ? std::clamp(number, least, most) : otherwise;
}

void switch_on_release(ButtonBinding& binding, int set) {
  join_gesture(binding.on_release, {.switch_layer = layer_named(layer_name(set))});
}

Press read_antimicrox_button(pugi::xml_node button, Draft& draft) { return SlotReader(button, draft).press; }

}  // namespace stickmap
