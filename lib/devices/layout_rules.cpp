#include <algorithm>

#include "core/text.h"
#include "devices/layout.h"
#include "devices/quirks.h"
#include "devices/route_text.h"

// Works out a layout from what a device declares, for the many that are in no database.
namespace stickmap {
namespace {

// BTN_GRIPL, then R, L2 and R2, which older kernel headers lack.
constexpr int kFirstGrip = 0x224;

// The codes that generic HID gives to buttons, as opposed to keys.
constexpr Codes kHidButtons =
    Codes::range(BTN_MISC, BTN_DIGI - BTN_MISC) | Codes::range(BTN_TRIGGER_HAPPY, KEY_CNT - BTN_TRIGGER_HAPPY);

// Generic HID pads number their buttons. How many there are tells which family's order they follow; - is a gap.
struct UsualOrder {
  int fewest_buttons = 0;
  int most_buttons = KEY_CNT;
  DeviceMatch match;
  std::string_view first;
  std::string_view then;
};
constexpr std::string_view kAfterFaces =
    "left_bumper right_bumper left_trigger right_trigger select start left_stick_click right_stick_click guide";
constexpr auto kUsualOrders = std::to_array<UsualOrder>({
    // Android's.
    {15,
     KEY_CNT,
     {.has = "BTN_A"},
     "south east - west north -",
     "left_bumper right_bumper left_trigger right_trigger select start guide left_stick_click right_stick_click"},
    // The DualShock 3's.
    {19,
     19,
     {.lacks = "ABS_HAT0X"},
     "select left_stick_click right_stick_click start dpad_up dpad_right dpad_down dpad_left",
     "left_trigger right_trigger left_bumper right_bumper north east south west guide"},
    // Copies of the SNES pad.
    {10, 10, {.lacks = "ABS_HAT0X"}, "north east south west", "left_bumper right_bumper - - select start"},
    // Adapters for PlayStation 2 pads, and their copies.
    {12, 12, {.lacks = "BTN_A"}, "north east south west", kAfterFaces},
    // Later PlayStations'.
    {12, KEY_CNT, {}, "west south east north", kAfterFaces},
    // The Xbox's.
    {0,
     11,
     {},
     "south east west north",
     "left_bumper right_bumper select start left_stick_click right_stick_click guide"},
});

bool spans_like_left_stick(const DeviceDescription& device, int axis) {
  return device.span(axis) == device.span(ABS_X);
}

// A wheel turns in far finer steps than its pedals go.
bool steers(const DeviceDescription& device) {
  if (!device.has_axis(ABS_X)) return device.has_axis(ABS_WHEEL);
  if (!device.has_axis(ABS_Y)) return !device.has_axis(ABS_RY);
  return device.span(ABS_X) >= 4 * device.span(ABS_Y);
}

bool has_flight_levers(const DeviceDescription& device) {
  const auto has = [&](int code) { return device.has_axis(code); };
  const auto is_lever = [&](int code) { return has(code) && !spans_like_left_stick(device, code); };
  const bool lone_throttle =
      (has(ABS_THROTTLE) && !has(ABS_RZ) && !has(ABS_RUDDER)) || (has(ABS_Z) && device.axes.size() == 3);
  return device.keys.has(BTN_TRIGGER) &&
         (lone_throttle || is_lever(ABS_THROTTLE) || is_lever(ABS_RUDDER) || (is_lever(ABS_RZ) && !has(ABS_RY)));
}

PadForm form_of(const DeviceDescription& device) {
  const FormQuirk* quirk = first_fitting(form_quirks(), device);
  // Makers of wheels and sticks make pedals too, and a driver that names a wheel's buttons presents it as a pad.
  const bool tentative = quirk != nullptr && (quirk->form == PadForm::wheel || quirk->form == PadForm::flight_stick);
  if (quirk != nullptr && !tentative) return quirk->form;
  if (device.keys.none()) return PadForm::pedals;
  if (has_named_buttons(device)) return PadForm::named_pad;
  if (quirk != nullptr) return quirk->form;
  if (steers(device)) return PadForm::wheel;
  if (has_flight_levers(device)) return PadForm::flight_stick;
  return PadForm::numbered_pad;
}

class Rules {
 public:
  Rules(const DeviceDescription& device, PadForm form) : device_(device) {
    switch (form) {
      case PadForm::named_pad:
        named_buttons();
        gamepad_axes(true);
        break;
      case PadForm::numbered_pad:
        numbered_buttons();
        gamepad_axes(false);
        break;
      case PadForm::wheel:
        wheel();
        break;
      case PadForm::flight_stick:
        flight_stick();
        break;
      case PadForm::pedals:
        pedals();
        break;
      case PadForm::rudder_pedals:
        rudder_pedals();
        break;
    }
    dpad();
    for (const int code : {KEY_HOMEPAGE, KEY_MENU}) key(code, Button::guide);
    key(KEY_BACK, Button::select);
  }

  Layout layout;

 private:
  bool has(int axis) const { return device_.has_axis(axis); }
  bool has_both(int first, int second) const { return has(first) && has(second); }
  int first_present(std::initializer_list<int> axes) const {
    const int* found = std::ranges::find_if(axes, [&](int code) { return has(code); });
    return found != axes.end() ? *found : ABS_CNT;
  }
  int button_count() const { return ((device_.keys & kHidButtons) - Codes::range(0, BTN_JOYSTICK)).count(); }

  void key(int code, Button button) {
    if (!device_.keys.has(code)) return;
    if (kTriggerButtons.has(button)) {
      layout.routes.push_back({.code = code, .control = trigger_axis(button), .side = 1});
    } else {
      layout.routes.push_back({.code = code, .control = button});
    }
  }
  void keys(int first_code, std::initializer_list<Button> buttons) {
    for (const Button button : buttons) key(first_code++, button);
  }
  void keys_in_order(std::string_view order) {
    auto codes = numbered_keys(device_);
    std::erase_if(codes, [](int code) { return !kHidButtons.has(code); });
    const auto names = words(order);
    for (std::size_t i = 0; i < std::min(codes.size(), names.size()); ++i)
      if (const auto button = button_named(names[i])) key(codes[i], *button);
  }
  void axis(int code, Axis control, Part part = Part::whole) {
    if (has(code)) layout.routes.push_back({EV_ABS, code, part, control, is_trigger(control) ? 1 : 0});
  }
  void stick(Stick which, int x, int y) {
    axis(x, x_axis(which));
    axis(y, y_axis(which), Part::whole_reversed);
  }
  void triggers(int left, int right) {
    axis(left, Axis::left_trigger);
    axis(right, Axis::right_trigger);
  }
  // Pedals with an unsigned range rest at its top, those with a signed one at its bottom.
  void pedal_pair(int brake, int accelerator) {
    for (const auto& [code, control] : {std::pair{brake, Axis::left_trigger}, {accelerator, Axis::right_trigger}})
      if (has(code)) axis(code, control, device_.axes.at(code).min >= 0 ? Part::whole_reversed : Part::whole);
  }
  void dpad_on_axes(int x, int y) {
    layout.routes.push_back({EV_ABS, y, Part::lower_half, Button::dpad_up});
    layout.routes.push_back({EV_ABS, y, Part::upper_half, Button::dpad_down});
    layout.routes.push_back({EV_ABS, x, Part::lower_half, Button::dpad_left});
    layout.routes.push_back({EV_ABS, x, Part::upper_half, Button::dpad_right});
  }

  void rudder_pedals() {
    layout.centers_well = true;
    axis(first_present({ABS_RZ, ABS_Z}), Axis::rudder);
    if (has(ABS_RZ)) return triggers(ABS_X, ABS_Y);
    pedal_pair(ABS_Y, ABS_X);
  }

  // Stand-alone pedals come in the order accelerator, brake, clutch, and mostly rest at the bottom.
  void pedals() {
    layout.centers_well = true;
    layout.source = LayoutSource::guess;
    if (has_both(ABS_GAS, ABS_BRAKE)) return triggers(ABS_BRAKE, ABS_GAS);
    if (device_.axes.empty()) return;
    const int first = device_.axes.begin()->first;
    triggers(first + 1, first);
  }

  void wheel() {
    layout.centers_well = true;
    axis(first_present({ABS_X, ABS_WHEEL}), Axis::left_x);
    if (has_both(ABS_GAS, ABS_BRAKE)) {
      triggers(ABS_BRAKE, ABS_GAS);
    } else if (has(ABS_RZ)) {
      pedal_pair(ABS_RZ, first_present({ABS_Z, ABS_Y}));
    } else {
      pedal_pair(ABS_Z, ABS_Y);
    }
    // The triggers are taken, so a wheel's seventh and eighth buttons stay spare.
    keys_in_order("south east west north left_bumper right_bumper - - select start");
  }

  void flight_stick() {
    layout.centers_well = true;
    stick(Stick::left, ABS_X, ABS_Y);
    // ABS_THROTTLE and ABS_RUDDER are what the kernel makes of any slider and any dial, so Z and RZ come first.
    if (has_both(ABS_Z, ABS_THROTTLE) && !has(ABS_RZ)) {
      axis(ABS_THROTTLE, Axis::throttle, Part::whole_reversed);
      axis(ABS_Z, Axis::rudder);
    } else {
      axis(first_present({ABS_Z, ABS_THROTTLE}), Axis::throttle, Part::whole_reversed);
      axis(first_present({ABS_RZ, ABS_RUDDER}), Axis::rudder);
    }
    keys_in_order(std::string("south east west north ").append(kAfterFaces).append(" paddle1 paddle2 paddle3 paddle4"));
  }

  void gamepad_axes(bool named) {
    const bool only_axes_for_dpad = device_.axes.size() == 2 && has_both(ABS_X, ABS_Y) && device_.span(ABS_X) <= 255;
    if (only_axes_for_dpad && !device_.keys.has(BTN_DPAD_UP) && button_count() > 4) return dpad_on_axes(ABS_X, ABS_Y);
    stick(Stick::left, ABS_X, ABS_Y);
    right_stick_and_triggers(named);
  }

  void right_stick_and_triggers(bool named) {
    const bool z_is_stick = has_both(ABS_Z, ABS_RZ) && spans_like_left_stick(device_, ABS_Z);
    // A numbered pad that has buttons for its triggers keeps its right stick where PlayStation pads do.
    const bool playstation_like = !named && z_is_stick && button_count() >= 12;
    if (has_both(ABS_RX, ABS_RY) && !playstation_like) {
      stick(Stick::right, ABS_RX, ABS_RY);
      if (has_both(ABS_Z, ABS_RZ)) return triggers(ABS_Z, ABS_RZ);
      if (has_both(ABS_HAT2X, ABS_HAT2Y)) return triggers(ABS_HAT2Y, ABS_HAT2X);
      if (has(ABS_Z) && !named && button_count() < 12) {
        axis(ABS_Z, Axis::left_trigger, Part::upper_half);
        axis(ABS_Z, Axis::right_trigger, Part::lower_half);
      }
    } else if (z_is_stick) {
      // Five axes: the third is a dummy.
      stick(Stick::right, has(ABS_RX) && !has(ABS_RY) ? ABS_RX : ABS_Z, ABS_RZ);
      if (has_both(ABS_RX, ABS_RY) && button_count() == 14) return triggers(ABS_RX, ABS_RY);
    } else if (has_both(ABS_Z, ABS_RZ)) {
      return triggers(ABS_Z, ABS_RZ);
    } else if (has_both(ABS_Z, ABS_RX)) {
      stick(Stick::right, ABS_Z, ABS_RX);
    } else if (has(ABS_THROTTLE)) {
      stick(Stick::right, first_present({ABS_RZ, ABS_RUDDER}), ABS_THROTTLE);
    }
    triggers(ABS_BRAKE, ABS_GAS);
  }

  void named_buttons() {
    keys(BTN_A, {Button::south, Button::east});
    keys(BTN_X, {Button::west, Button::north});
    keys(BTN_SELECT,
         {Button::select, Button::start, Button::guide, Button::left_stick_click, Button::right_stick_click});
    if (device_.keys.has(BTN_TR2) && !device_.keys.has(BTN_TL2) && has(ABS_RZ)) {
      // A GameCube pad: the shoulder codes are the clicks under its triggers, and Z is its only bumper.
      keys(BTN_TL, {Button::left_trigger, Button::right_trigger});
      key(BTN_TR2, Button::right_bumper);
    } else if (device_.keys.contains({BTN_C, BTN_Z}) && !device_.keys.has(BTN_TL)) {
      // Six faces and no shoulders, as on the first Xbox pad.
      key(BTN_Z, Button::left_bumper);
      key(BTN_C, Button::right_bumper);
    } else {
      keys(BTN_TL, {Button::left_bumper, Button::right_bumper, Button::left_trigger, Button::right_trigger});
    }
    keys(kFirstGrip, {Button::paddle2, Button::paddle1, Button::paddle4, Button::paddle3});
    keys(BTN_GEAR_DOWN, {Button::paddle2, Button::paddle1});
    keys(BTN_TRIGGER_HAPPY5, {Button::paddle1, Button::paddle3, Button::paddle2, Button::paddle4});
  }

  void numbered_buttons() {
    layout.source = LayoutSource::guess;
    const int count = button_count();
    for (const UsualOrder& order : kUsualOrders)
      if (count >= order.fewest_buttons && count <= order.most_buttons && order.match.fits(device_))
        return keys_in_order(std::string(order.first).append(" ").append(order.then));
  }

  void dpad() {
    // A wider hat is a touchpad or a pressure sensor.
    if (device_.span(ABS_HAT0X) == 2 && device_.span(ABS_HAT0Y) == 2) return dpad_on_axes(ABS_HAT0X, ABS_HAT0Y);
    keys(BTN_DPAD_UP, {Button::dpad_up, Button::dpad_down, Button::dpad_left, Button::dpad_right});
    for (const auto& [code, button] : {std::pair{KEY_UP, Button::dpad_up},
                                       {KEY_DOWN, Button::dpad_down},
                                       {KEY_LEFT, Button::dpad_left},
                                       {KEY_RIGHT, Button::dpad_right}})
      key(code, button);
    // xpad's dance mats and arcade sticks.
    if (has_named_buttons(device_) && !device_.keys.has(BTN_DPAD_UP))
      keys(BTN_TRIGGER_HAPPY1, {Button::dpad_left, Button::dpad_right, Button::dpad_up, Button::dpad_down});
  }

  const DeviceDescription& device_;
};

// Each of the new routes replaces those that have its source or its control.
void correct(Layout& layout, const std::vector<Route>& corrections) {
  for (const Route& correction : corrections)
    std::erase_if(layout.routes, [&](const Route& route) {
      return route.control == correction.control || (route.type == correction.type && route.code == correction.code);
    });
  layout.routes.insert(layout.routes.end(), corrections.begin(), corrections.end());
}

}  // namespace

bool is_wheel(const DeviceDescription& device) { return form_of(device) == PadForm::wheel; }

bool is_gamepad(const DeviceDescription& device) {
  const PadForm form = form_of(device);
  return form == PadForm::named_pad || form == PadForm::numbered_pad;
}

bool has_named_buttons(const DeviceDescription& device) {
  const Codes buttons = device.keys & Codes::range(BTN_GAMEPAD, BTN_DIGI - BTN_GAMEPAD);
  if (buttons.none() || device.keys.has(BTN_TRIGGER)) return false;
  // Counting off leaves no gaps, though a driver may add a guide button after a run of ten.
  constexpr int kLongRun = 10;
  const int run = std::clamp(buttons.count(), 4, kLongRun);
  return !buttons.contains(Codes::range(BTN_GAMEPAD, index_of(run)));
}

Layout layout_from_rules(const DeviceDescription& device) {
  if (const LayoutQuirk* quirk = first_fitting(layout_quirks(), device))
    return {routes_from_text(quirk->controls, device), LayoutSource::quirks};
  const PadForm form = form_of(device);
  Layout layout = Rules(device, form).layout;
  for (const RuleCorrection& correction : rule_corrections())
    if (correction.form == form && correction.match.fits(device))
      correct(layout, routes_from_text(correction.controls, device));
  return layout;
}

}  // namespace stickmap
