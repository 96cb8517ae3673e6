#include "devices/decoder.h"

namespace stickmap {
namespace {

double inverse(double counts) { return counts > 0 ? 1 / counts : 0; }

// Where an axis rests and how far it goes: as measured, or else as declared.
AxisCalibration travel_of(const AxisRange& range, const Calibration& calibration, int code) {
  const auto measured = calibration.axes.find(code);
  return measured != calibration.axes.end() ? measured->second : AxisCalibration{range.min, range.middle(), range.max};
}

bool rests_near_middle(const AxisCalibration& travel) {
  const double span = static_cast<double>(travel.max) - travel.min;
  return std::abs(travel.rest - (travel.min + span / 2)) < span / 4;
}

}  // namespace

Decoder::Decoder(const DeviceDescription& device, const Layout& layout, const Calibration& calibration)
    : trackpads_(Trackpads::of(device)) {
  state_.centers_well = layout.centers_well;
  state_.trackpads_double_as_controls = trackpads_ && trackpads_->double_as_controls();
  std::size_t number = kPositionalButtons;
  for (const int code : numbered_keys(device))
    if (number < index_of(Button::first_touch)) keys_[index_of(code)].numbered = static_cast<Button>(number++);
  number = kPositionalAxes;
  for (const auto& [code, range] : device.axes) {
    RawAxis& axis = axes_[index_of(code)];
    const AxisCalibration travel = travel_of(range, calibration, code);
    const double middle = rests_near_middle(travel) ? travel.rest : AxisRange{travel.min, travel.max}.middle();
    axis.exists = true;
    axis.range = range;
    axis.scale = axis.numbered_scale = {middle, {inverse(middle - travel.min), inverse(travel.max - middle)}};
    if (number < kAxisCount) axis.numbered = static_cast<Axis>(number++);
  }

  for (const Route& route : layout.routes) {
    if (route.type == EV_ABS) {
      if (device.has_axis(route.code))
        add_axis_route(route, travel_of(device.axes.at(route.code), calibration, route.code));
    } else if (const auto* button = std::get_if<Button>(&route.control)) {
      keys_[index_of(route.code)].drive.button = *button;
    } else {
      keys_[index_of(route.code)].drive = {kNoButton, std::get<Axis>(route.control),
                                           static_cast<std::int8_t>(route.side)};
    }
  }
  numbering_ = std::make_shared<const Numbering>(find_numbering());
  state_.numbering = numbering_.get();
}

Numbering Decoder::find_numbering() const {
  Numbering numbering;
  const auto add = [&](auto number, const Drive& drive) {
    Controls names;
    if (drive.button != kNoButton) names.add(drive.button);
    if (drive.axis != kNoAxis) names.add(drive.axis);
    if (names.buttons.any() || names.axes.any()) numbering.add(number, names);
  };
  for (const Key& key : keys_)
    if (key.numbered != kNoButton) add(key.numbered, key.drive);
  for (int code = 0; trackpads_ && code < KEY_CNT; ++code) {
    const Button number = keys_[index_of(code)].numbered;
    if (number != kNoButton && trackpads_->names_of(code).any())
      numbering.add(number, {trackpads_->names_of(code), {}});
  }
  for (const RawAxis& axis : axes_)
    for (const Drive& side : axis.drives)
      if (axis.numbered != kNoAxis) add(axis.numbered, side);
  return numbering;
}

void Decoder::add_axis_route(const Route& route, const AxisCalibration& travel) {
  RawAxis& axis = axes_[index_of(route.code)];
  const auto* control = std::get_if<Axis>(&route.control);
  const bool whole = route.part <= Part::whole_reversed;
  const bool upward = route.part == Part::whole || route.part == Part::upper_half;
  if (control != nullptr && route.side == 0) {
    const auto sign = static_cast<std::int8_t>(upward ? 1 : -1);
    axis.drives = {Drive{kNoButton, *control, static_cast<std::int8_t>(-sign)}, Drive{kNoButton, *control, sign}};
    // A throttle stays wherever it is left, so where it was found says nothing.
    if (*control == Axis::throttle) {
      const double middle = AxisRange{travel.min, travel.max}.middle();
      axis.scale = {middle, {inverse(middle - travel.min), inverse(travel.max - middle)}};
    }
    if (*control >= Axis::left_trigger || travel.noise <= 0) return;
    double& noise = stick_noise_[index_of(*control) / 2];
    noise = std::hypot(noise, travel.noise * std::ranges::max(axis.scale.per_count));
    has_noise_ = true;
    return;
  }

  axis.split = true;
  bool upper = upward;
  if (whole) {
    // A measured rest knows better than a rule which end of a pedal is up.
    const bool rests_at_an_end = !rests_near_middle(travel);
    if (rests_at_an_end)
      upper = travel.rest - static_cast<double>(travel.min) < static_cast<double>(travel.max) - travel.rest;
    const double end = rests_at_an_end ? travel.rest : upper ? travel.min : travel.max;
    const double rest = end + (upper ? 1.0 : -1.0) * travel.noise;
    axis.scale = {rest, {inverse(rest - travel.min), inverse(travel.max - rest)}};
  }
  Drive& drive = axis.drives[upper ? 1 : 0];
  if (control != nullptr) {
    drive = {drive.button, *control, static_cast<std::int8_t>(route.side)};
  } else {
    drive.button = std::get<Button>(route.control);
  }
}

void Decoder::move(int code, std::int32_t value) {
  const RawAxis& axis = axes_[index_of(code)];
  raw_.axes[index_of(code)] = value;
  known_.set(code);
  if (axis.numbered != kNoAxis) {
    const auto [side, depth] = axis.numbered_scale.measure(value);
    state_[axis.numbered] = side == 1 ? depth : -depth;
    state_.reported.set(axis.numbered);
  }
  const auto [side, depth] = axis.scale.measure(value);
  if (axis.split) move_split(axis, side, depth);
  if (const Drive& drive = axis.drives[side]; drive.axis != kNoAxis) set_axis(drive.axis, drive.side * depth);
}

void Decoder::move_split(const RawAxis& axis, std::size_t side, double depth) {
  const Drive& here = axis.drives[side];
  const Drive& opposite = axis.drives[1 - side];
  if (opposite.button != kNoButton) state_.buttons.reset(opposite.button);
  if (opposite.axis != kNoAxis) set_axis(opposite.axis, 0);
  if (here.button != kNoButton) state_.buttons.set(here.button, depth > (state_.buttons.has(here.button) ? 0.4 : 0.5));
  if (here.axis != kNoAxis && depth > 0) analog_.set(here.axis);
}

void Decoder::press(int code, bool down) {
  const Key& key = keys_[index_of(code)];
  raw_.keys.set(code, down);
  if (key.numbered != kNoButton) state_.buttons.set(key.numbered, down);
  if (key.drive.button != kNoButton) state_.buttons.set(key.drive.button, down);
  if (key.drive.axis == kNoAxis || analog_.has(key.drive.axis)) return;
  auto& sides = keyed_[index_of(key.drive.axis)];
  sides[key.drive.side < 0 ? 0 : 1] = down;
  set_axis(key.drive.axis, static_cast<double>(sides[1]) - static_cast<double>(sides[0]));
}

void Decoder::set_axis(Axis axis, double value) {
  state_[axis] = exact_[index_of(axis)] = value;
  state_.reported.set(axis);
}

void Decoder::quiet_sticks() {
  for (const Stick stick : {Stick::left, Stick::right}) {
    const Vec2 exact{exact_[index_of(x_axis(stick))], exact_[index_of(y_axis(stick))]};
    const bool resting = exact.length() <= stick_noise_[index_of(stick)];
    state_[x_axis(stick)] = resting ? 0 : exact.x;
    state_[y_axis(stick)] = resting ? 0 : exact.y;
  }
}

void Decoder::load(const RawState& raw) {
  for (int code = 0; code < ABS_CNT; ++code) {
    const RawAxis& axis = axes_[index_of(code)];
    const std::int32_t value = raw.axes[index_of(code)];
    const bool at_end_stop = value <= axis.range.min || value >= axis.range.max;
    if (axis.exists && (!at_end_stop || (loaded_ && value != raw_.axes[index_of(code)]))) known_.set(code);
  }
  raw_ = raw;
  loaded_ = true;
  rebuild();
  if (trackpads_) state_.add(trackpads_->read(raw_, {}));
}

void Decoder::rest() {
  known_ = {};
  raw_.keys = {};
  rebuild();
}

void Decoder::rebuild() {
  state_.buttons = {};
  state_.axes = {};
  state_.reported = {};
  state_.add(TouchSample{});
  if (trackpads_) trackpads_->lose_track();
  exact_ = {};
  keyed_ = {};
  const auto known = known_;
  known.for_each([&](int code) { move(code, raw_.axes[index_of(code)]); });
  const Codes down = raw_.keys;
  down.for_each([&](int code) { press(code, true); });
  if (has_noise_) quiet_sticks();
}

std::optional<std::int32_t> Decoder::resting_value(int axis_code) const {
  const RawAxis& axis = axes_[index_of(axis_code)];
  const auto springs_back = [](const Drive& drive) {
    return drive.button != kNoButton || (drive.axis != kNoAxis && drive.axis != Axis::throttle);
  };
  if (std::ranges::none_of(axis.drives, springs_back)) return std::nullopt;
  return static_cast<std::int32_t>(nearest(axis.scale.rest));
}

}  // namespace stickmap
