#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/failure.h"
#include "core/text.h"
#include "import/antimicrox/sets_to_layers.h"
#include "import/antimicrox/slots.h"
#include "import/formats.h"
#include "import/layers.h"
#include "import/parts.h"
#include "profile/bindings.h"

namespace stickmap {
namespace {

constexpr double kFullTravel = 32767;

// SDL's order, from 1.
constexpr std::string_view kControllerButtons =
    "south east west north select guide start left_stick_click right_stick_click left_bumper right_bumper "
    "dpad_up dpad_down dpad_left dpad_right - paddle1 paddle2 paddle3 paddle4";

int index_attribute(pugi::xml_node node) { return std::clamp(node.attribute("index").as_int(), -1, 1000); }
pugi::xml_node indexed(pugi::xml_node parent, const char* name, int index) {
  return parent.find_child(
      [&](pugi::xml_node child) { return child.name() == std::string_view(name) && index_attribute(child) == index; });
}

double share(pugi::xml_node node, const char* name, double otherwise) {
  return hundredths(number_in(node, name, otherwise, 0, kFullTravel) / kFullTravel);
}

bool does_anything(pugi::xml_node node) {
  return !node.find_node([](pugi::xml_node inner) {
                return inner.name() == std::string_view("slot") || inner.name() == std::string_view("setselect");
              })
              .empty();
}

class SetReader {
 public:
  SetReader(pugi::xml_node root, int number, Draft& draft, std::set<int>& held_sets)
      : root_(root),
        number_(number),
        raw_(root.name() == std::string_view("joystick")),
        draft_(draft),
        held_sets_(held_sets) {
    const pugi::xml_node set = indexed(root.child("sets"), "set", number);
    std::set<std::pair<std::string, int>> seen;
    for (const pugi::xml_node control : set.children()) {
      const std::string kind = control.name();
      const int index = index_attribute(control);
      if (!does_anything(control)) continue;
      draft.at(fmt::format("set {}, {} {}", number, kind.substr(0, 20), index));
      if (!seen.emplace(kind, index).second) {
        draft.lose("it is defined twice; the first is kept");
      } else if (kind == "button") {
        read_button(control);
      } else if (kind == "stick" && (index == 1 || index == 2)) {
        read_stick(control);
      } else if (kind == "dpad" && index == 1) {
        read_dpad(control);
      } else if ((kind == "trigger" || kind == "axis") && !raw_) {
        read_trigger(control);
      } else if (kind == "axis" && axis_named(fmt::format("axis{}", index))) {
        read_axis(control);
      } else if (kind == "sensor") {
        draft.lose("motion bindings; see `gyro` in the manual");
      } else {
        draft.lose("stickmap has no such control");
      }
    }
  }

  Bindings bindings;

 private:
  Press read_press(pugi::xml_node button) {
    Press press = read_antimicrox_button(button, draft_);
    const auto target = static_cast<int>(number_in(button, "setselect", 0, 0, kAntiMicroXSets + 1));
    const std::string condition = text_in(button, "setselectcondition");
    if (target < 1 || target > kAntiMicroXSets || target == number_ || condition.empty()) return press;
    Action& action = press.binding.press;
    if (condition == "one-way" || condition == "two-way") switch_on_release(press.binding, target);
    if (condition != "while-held") return press;
    // The other set has the same button leading back. Here the release does that.
    const pugi::xml_node twin = twin_in(target, button);
    if (target < number_ && text_in(twin, "setselect") == std::to_string(number_)) return press;
    if (target == 1) {
      draft_.lose("holding the first set");
      return press;
    }
    action.layer = layer_named(layer_name(target));
    action.toggle = text_in(button, "toggle") == "true" && !action.macro && !action.text.steps;
    held_sets_.insert(target);
    // The twin's keys go down as its set comes on.
    const Press more = read_antimicrox_button(twin, draft_);
    if (!more.outputs().contains(outputs_of(action)))
      draft_.differs("a button that holds a set also presses its own keys");
    const bool takes_keys = !action.cycle && action.steps() == nullptr && !press.binding.tap;
    if (more.outputs().any() && takes_keys) action.to = press.outputs() | more.outputs();
    if (!only_holds(more.binding) || more.mouse != Vec2{} || (more.outputs().any() && !takes_keys))
      draft_.lose(fmt::format("what it does in set {} besides holding keys", target));
    return press;
  }

  pugi::xml_node twin_in(int set, pugi::xml_node node) const {
    if (node.name() == std::string_view("set") || node.empty()) return indexed(root_.child("sets"), "set", set);
    return indexed(twin_in(set, node.parent()), node.name(), index_attribute(node));
  }

  void read_button(pugi::xml_node node) {
    const int index = index_attribute(node);
    const auto names = words(kControllerButtons);
    std::optional<Button> button;
    if (raw_) button = button_named(fmt::format("button{}", index));
    if (!raw_ && index >= 1 && index_of(index) <= names.size()) button = button_named(names[index_of(index - 1)]);
    if (!button) return draft_.lose("stickmap has no such button");
    draft_.add_button(bindings, *button, read_press(node));
  }

  void read_trigger(pugi::xml_node node) {
    const int index = index_attribute(node);
    if (index != 5 && index != 6 && (node.name() == std::string_view("axis") || (index != 1 && index != 2)))
      return draft_.lose("stickmap has no such trigger");
    const char* side = node.name() == std::string_view("axis") ? "axisbutton" : "triggerbutton";
    const Press press = read_press(indexed(node, side, 2));
    if (const Press negative = read_press(indexed(node, side, 1));
        !negative.empty() && negative.binding != press.binding)
      draft_.lose("the binding on its negative side");
    if (const std::string haptic = text_in(node, "hapticTrigger"); !haptic.empty() && haptic != "none")
      draft_.skip_setting("hapticTrigger");
    draft_.add_trigger(bindings, index % 2 == 1 ? Button::left_trigger : Button::right_trigger, press,
                       travel_of(node, 2000));
  }

  void read_axis(pugi::xml_node node) {
    const int index = index_attribute(node);
    const auto side = [&](pugi::xml_node axis, int which) { return read_press(indexed(axis, "axisbutton", which)); };
    const auto is_plain = [](pugi::xml_node axis) {
      return does_anything(axis) && (text_in(axis, "throttle").empty() || text_in(axis, "throttle") == "normal");
    };
    const pugi::xml_node x = indexed(node.parent(), "axis", 1);
    const pugi::xml_node y = indexed(node.parent(), "axis", 2);
    if (index <= 2 && is_plain(x) && is_plain(y) && indexed(node.parent(), "stick", 1).empty()) {
      // The first two axes of any device are its main stick.
      if (index == 2) return;
      StickPresses presses;
      presses.up = side(y, 1);
      presses.down = side(y, 2);
      presses.left = side(x, 1);
      presses.right = side(x, 2);
      presses.tuning = tuning_of(x, 6000);
      if (share(x, "deadZone", 6000) != share(y, "deadZone", 6000)) draft_.differs("axis 2 has the deadzone of axis 1");
      return draft_.add_first_axes(bindings, presses);
    }
    const std::string throttle = text_in(node, "throttle");
    const Axis axis = *axis_named(fmt::format("axis{}", index));
    Travel travel = travel_of(node, 6000);
    Press negative = side(node, 1);
    Press positive = side(node, 2);
    if (throttle == "positive") travel.range = MotorRange::unsigned_travel;
    if (throttle == "positive") negative = {};
    if (throttle == "negative") positive = {};
    if (throttle == "negative") draft_.differs("reversed throttles act from the middle of their travel");
    // These fold the axis, so that both its sides press one button.
    if (throttle == "positivehalf") negative = positive;
    if (throttle == "negativehalf") positive = negative;
    draft_.add_axis(bindings, axis, negative, positive, travel);
  }

  static Travel travel_of(pugi::xml_node axis, double deadzone) {
    return {share(axis, "deadZone", deadzone), share(axis, "maxZone", 32000)};
  }

  static StickBinding tuning_of(pugi::xml_node stick, double deadzone) {
    StickBinding tuning;
    // The two programs' defaults are as good as the same, and leaving them out keeps the profile short.
    if (const double given = share(stick, "deadZone", deadzone); std::abs(given - tuning.shape.deadzone) > 0.011)
      tuning.shape.deadzone = given;
    if (const double given = share(stick, "maxZone", 32000); given < 0.9) tuning.shape.outer = given;
    const std::string mode = text_in(stick, "mode");
    if (mode == "four-way" || mode == "diagonal") {
      tuning.wedges.directions = mode == "diagonal" ? DirectionCount::diagonal : DirectionCount::four;
    } else {
      tuning.wedges.diagonal_width = {number_in(stick, "diagonalRange", 45, 1, 90)};
    }
    return tuning;
  }

  // `codes` are the indexes of up, down, left, right, up-left, up-right, down-left and down-right.
  StickPresses read_directions(pugi::xml_node node, const char* name, const std::array<int, 8>& codes) {
    const auto press = [&](std::size_t i) { return read_press(indexed(node, name, codes[i])); };
    StickPresses presses{press(0),
                         press(1),
                         press(2),
                         press(3),
                         {},
                         read_press(node.child("stickmodifierbutton")),
                         tuning_of(node, 8000)};
    // In the other modes AntiMicroX does not use the diagonals' own bindings.
    if (const std::string mode = text_in(node, "mode"); mode == "eight-way" || mode == "diagonal") {
      const auto diagonal = [&](std::size_t i) {
        const Press one = press(i);
        if (!only_holds(one.binding) || one.deep_from || one.mouse != Vec2{})
          draft_.lose("a diagonal can only hold keys");
        return one.outputs();
      };
      presses.diagonals = {
          .up_left = diagonal(4), .up_right = diagonal(5), .down_left = diagonal(6), .down_right = diagonal(7)};
      draft_.differs("a diagonal with no binding of its own holds both its neighbors");
    }
    if (number_in(node, "stickDelay", 0, 0, 1e4) + number_in(node, "dpadDelay", 0, 0, 1e4) > 0)
      draft_.differs("directions have no delay");
    if (number_in(node, "squareStick", 0, 0, 100) > 0) draft_.differs("the stick is not squared");
    if (!presses.modifier.empty()) read_modifier_zone(node, presses);
    return presses;
  }

  // The modifier is held beyond its zone, or if that is inverted, within it.
  void read_modifier_zone(pugi::xml_node stick, StickPresses& presses) {
    const StickShape& shape = presses.tuning.shape;
    const double zone = share(stick, "modifierZone", 8000);
    const bool is_inverted = !is_one_of("0 false", text_in(stick, "modifierZoneInverted")) &&
                             !text_in(stick, "modifierZoneInverted").empty();
    if (zone <= shape.deadzone && !is_inverted) return;
    Press& modifier = presses.modifier;
    if (modifier.deep_from) return draft_.lose("the modifier's own zone, beside its distance slots");
    modifier.deep_from = std::clamp((zone - shape.deadzone) / std::max(0.1, shape.outer - shape.deadzone), 0.0, 1.0);
    if (is_inverted) return;
    modifier.deep = modifier.outputs();
    modifier.binding.press.to.reset();
  }

  void read_stick(pugi::xml_node node) {
    const int index = index_attribute(node);
    const StickPresses presses = read_directions(node, "stickbutton", {1, 5, 7, 3, 8, 2, 6, 4});
    const pugi::xml_node axes = indexed(root_, "stickAxisAssociation", index);
    const auto x = axis_named(std::string("axis") + axes.attribute("xAxis").value());
    const auto y = axis_named(std::string("axis") + axes.attribute("yAxis").value());
    if (!raw_ || !x || !y) return draft_.add_stick(bindings, index == 1 ? Stick::left : Stick::right, presses);
    if (x == Axis::first_numbered && y == after(*x, 1)) return draft_.add_first_axes(bindings, presses);
    if (presses.diagonals.all().any() || !presses.modifier.empty()) draft_.lose("its diagonals and modifier");
    if (presses.tuning.wedges != WedgeShape{})
      draft_.differs("a stick of numbered axes has no wedges: each axis acts alone");
    const Travel travel = travel_of(node, 8000);
    draft_.add_axis(bindings, *x, presses.left, presses.right, travel);
    draft_.add_axis(bindings, *y, presses.up, presses.down, travel);
  }

  // As four buttons where any of them does more than hold keys.
  void read_dpad(pugi::xml_node node) {
    const StickPresses presses = read_directions(node, "dpadbutton", {1, 4, 8, 2, 9, 3, 12, 6});
    const std::array four{&presses.up, &presses.down, &presses.left, &presses.right};
    const bool all_keys = std::ranges::all_of(four, [](const Press* press) {
      return only_holds(press->binding) && !press->is_analog() && !press->deep_from;
    });
    if (all_keys || moves_mouse(presses)) return draft_.add_stick(bindings, Stick::dpad, presses);
    if (presses.tuning.wedges.directions != DirectionCount::automatic)
      draft_.differs("a d-pad with gestures has all eight directions");
    if (presses.diagonals.all().any()) draft_.differs("on a d-pad with gestures, a diagonal is pressed within 50 ms");
    for (std::size_t i = 0; i < four.size(); ++i) draft_.add_button(bindings, after(Button::dpad_up, i), *four[i]);
    for (const Directions diagonal : {kUp | kLeft, kUp | kRight, kDown | kLeft, kDown | kRight}) {
      Buttons chord;
      chord.add_bits(Button::dpad_up, diagonal);
      if (const Outputs keys = presses.diagonals.toward(diagonal); keys.any())
        bindings.buttons[chord] = Shared(ButtonBinding{.press = {.to = keys}});
    }
  }

  pugi::xml_node root_;
  int number_;
  bool raw_;
  Draft& draft_;
  std::set<int>& held_sets_;
};

// AntiMicroX lets go of every toggled key when the set changes, which for a held set is at both ends.
void unlatch_at_set_changes(std::vector<Bindings>& sets, Draft& draft) {
  bool changes_set = false;
  bool latches = false;
  for (const Bindings& set : sets) {
    for_each_action(set, [&](const Action& action) {
      changes_set = changes_set || action.changes_layer();
      latches = latches || (action.toggle && sends(action) && action.layer.empty());
    });
  }
  if (changes_set) draft.differs("a button that is held through a change of set keeps doing what it began with");
  if (!latches) return;
  for (Bindings& set : sets) {
    for (auto& [buttons, shared] : set.buttons) {
      ButtonBinding binding = *shared;
      const bool holds_a_set = !binding.press.layer.empty();
      if (holds_a_set && binding.press.toggle) {
        draft.differs("a toggled key stays down when a set is toggled; let go of it first, with its own button");
        continue;
      }
      binding.press.unlatch = holds_a_set;
      if (holds_a_set || binding.on_release.copy().changes_layer()) join_gesture(binding.on_release, {.unlatch = true});
      shared = Shared(std::move(binding));
    }
  }
}

// In AntiMicroX, the button that holds a set holds the way back too, for when that set is on for good.
void note_held_sets_that_last(const std::vector<Bindings>& sets, const std::set<int>& held_sets, Draft& draft) {
  for (const Bindings& set : sets)
    for_each_action(set, [&](const Action& action) {
      for (const int held : held_sets)
        if (action.switch_layer.name() == layer_name(held))
          draft.differs(fmt::format("once set {} is switched to, its holding button does not lead back", held));
    });
}

void lose_unread_sets(pugi::xml_node root, Draft& draft) {
  std::set<int> seen;
  for (const pugi::xml_node set : root.child("sets").children("set")) {
    const int number = index_attribute(set);
    const bool is_first = seen.insert(number).second;
    if (!does_anything(set)) continue;
    draft.at(fmt::format("set {}", number));
    if (number < 1 || number > kAntiMicroXSets) draft.lose("there are only eight sets");
    if (!is_first) draft.lose("it is defined twice; the first is kept");
  }
}

}  // namespace

Imported import_antimicrox(std::string_view text, std::string_view file_name) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result) {
    const auto line = std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n') + 1;
    throw Failure(fmt::format("{}:{}: broken XML ({}); save it again from AntiMicroX", printable(file_name), line,
                              lower(result.description())));
  }
  const pugi::xml_node root = document.document_element();
  const std::string kind = root.name();
  if (kind != "gamecontroller" && kind != "joystick")
    throw Failure(
        fmt::format("{} is not an AntiMicroX profile; give an .amgp, .xml or .lyt file", printable(file_name)));
  if (const int version = root.attribute("configversion").as_int(); version >= 2 && version <= 5)
    throw Failure(
        fmt::format("{} has format {}, whose key codes depend on the machine; open and save it in AntiMicroX first",
                    printable(file_name), version));

  Draft draft;
  if (kind == "joystick")
    draft.differs("controls go by number, which fits one model of device; `stickmap monitor` shows the numbers");
  if (!root.child("calibration").empty())
    draft.differs("the calibration is not carried over; see `stickmap calibrate`");
  std::set<int> held_sets;
  std::vector<Bindings> sets;
  for (int number = 1; number <= kAntiMicroXSets; ++number)
    sets.push_back(SetReader(root, number, draft, held_sets).bindings);
  lose_unread_sets(root, draft);
  unlatch_at_set_changes(sets, draft);
  note_held_sets_that_last(sets, held_sets, draft);
  if (kind == "joystick") {
    draft.note_following_dpad(sets.front());
  } else {
    std::vector<Bindings*> each;
    each.reserve(sets.size());
    for (Bindings& set : sets) each.push_back(&set);
    keep_dpad_apart(each);
  }
  return draft.finish(
      {.description = draft.description(root.child_value("profilename")), .everyone = sets_to_layers(sets, held_sets)},
      "AntiMicroX");
}

}  // namespace stickmap
