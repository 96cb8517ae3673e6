#include "protocol/frame_event.h"

#include "devices/events.h"
#include "profile/profile.h"

namespace stickmap {
namespace {

// Adding 0 turns -0 into 0.
double rounded(double value) { return std::round(value * 1e4) / 1e4 + 0.0; }
Json pair(Vec2 point) { return Json::array({rounded(point.x), rounded(point.y)}); }

template <typename Flags>
Json names_in(const Flags& flags) {
  Json list = Json::array();
  flags.for_each([&](auto flag) { list.push_back(name_of(flag)); });
  return list;
}

Json describe_output(const OutputState& output) {
  Json pad = Json::object();
  for (std::size_t i = 0; i < kPositionalAxes; ++i)
    if (output.pad_axes[i] != 0) pad[name_of(static_cast<Axis>(i))] = rounded(output.pad_axes[i]);
  if (output.clutch != 0) pad["clutch"] = rounded(output.clutch);
  return {{"held", names_in(output.held)},
          {"pad", pad},
          {"mouse", pair(output.mouse + output.mouse_shake)},
          {"wheel", pair(output.wheel)},
          {"pointer", output.pointer ? pair(*output.pointer) : Json()},
          {"rumble", {{"strong", rounded(output.rumble.strong)}, {"weak", rounded(output.rumble.weak)}}}};
}

Json describe_fingers(const Fingers& fingers) {
  Json places = Json::object();
  for (const Surface surface : kSurfaces)
    if (fingers[index_of(surface)].down) places[name_of(surface)] = pair(fingers[index_of(surface)].place);
  return places;
}

Json describe_stick(const Snapshot::StickView& view) {
  Json flick;
  if (view.flick_tilt)
    flick = {{"at", rounded(*view.flick_tilt)},
             {"bearing", view.flick_bearing ? Json(rounded(*view.flick_bearing)) : Json()}};
  return {{"deadzone", view.deadzone},
          {"diagonal_width", view.diagonal_width >= 0 ? Json(view.diagonal_width) : Json()},
          {"shaped", pair(view.shaped)},
          {"flick", flick}};
}

std::string_view word_for(StickOutput output) {
  if (output == StickOutput::directions) return "directions";
  return output == StickOutput::menu ? "menu" : traits_of(output).name;
}

Json describe_surfaces(const Snapshot& now) {
  Json surfaces = Json::object();
  for (const Surface surface : kSurfaces) {
    const auto& [output, shaped] = now.surfaces[index_of(surface)];
    if (output == StickOutput::unset) continue;
    surfaces[name_of(surface)] = {{"to", word_for(output)}, {"shaped", shaped ? pair(*shaped) : Json()}};
  }
  return surfaces;
}

}  // namespace

Buttons buttons_down(const PadState& pad) {
  Buttons down = pad.buttons - Buttons::range(Button::first_spare, kPositionalButtons - index_of(Button::first_spare));
  kTriggerButtons.for_each(
      [&](Button trigger) { down.set(trigger, pad[trigger_axis(trigger)] >= ButtonBinding::kDefaultThreshold); });
  return down;
}

Json frame_event(int player, double ms, const Snapshot& now, const RawState& raw, const Buttons& was_down,
                 const SnapshotNames& names) {
  Json raw_axes = Json::object();
  Json axes = Json::object();
  const auto add_axis = [&](Axis axis) { axes[name_of(axis)] = rounded(now.pad[axis]); };
  Axes::range(Axis::left_x, kPositionalAxes).for_each(add_axis);
  for (const auto& [code, range] : names.device != nullptr ? names.device->axes : std::map<int, AxisRange>{}) {
    raw_axes[code_name(EV_ABS, code)] = raw.axes[index_of(code)];
    if (axes.size() < kAxisCount) add_axis(static_cast<Axis>(axes.size()));
  }

  Json sticks = Json::object();
  for (const Stick stick : {Stick::left, Stick::right}) {
    const Snapshot::StickView& view = now.sticks[index_of(stick)];
    if (view.bound) sticks[name_of(stick)] = describe_stick(view);
  }
  Json motors = Json::object();
  for (std::size_t i = 0; i < names.motors.size(); ++i) motors[names.motors[i]] = rounded(now.motors[i]);

  const Buttons down = buttons_down(now.pad);
  return {{"event", "frame"},
          {"ms", rounded(ms)},
          {"player", player + 1},
          {"raw", raw_axes},
          {"axes", axes},
          {"buttons", names_in(down)},
          {"pressed", names_in(down - was_down)},
          {"released", names_in(was_down - down)},
          {"sticks", sticks},
          {"fingers", describe_fingers(now.pad.fingers)},
          {"touch", describe_surfaces(now)},
          {"tilt", now.tilt ? pair(*now.tilt) : Json()},
          {"motors", motors},
          {"layers", names.layers},
          {"snapped", now.snapped},
          {"force", rounded(now.force)},
          {"paused", now.paused},
          {"output", describe_output(now.output)}};
}

}  // namespace stickmap
