#include "plot/plot.h"

#include <span>
#include <utility>

#include "config/explain.h"
#include "config/value_writer.h"
#include "plot/sheet.h"
#include "plot/svg.h"
#include "profile/bindings.h"

namespace stickmap {
namespace {

// The path is drawn on a grid of this many cells from center to rim.
constexpr double kGrid = 160;
constexpr std::size_t kMostStretches = 50'000;
constexpr std::size_t kPanelsInARow = 2;
constexpr std::size_t kLongestTitle = 40;
constexpr std::array<Directions, 8> kCompass{kRight, kRight | kUp,  kUp,   kUp | kLeft,
                                             kLeft,  kLeft | kDown, kDown, kDown | kRight};

constexpr std::string_view kStyle = R"(
text { font: 12px sans-serif; text-anchor: middle; fill: #222; paint-order: stroke; stroke: #fff8; stroke-width: 3px }
.title { font-size: 16px; font-weight: bold } .note { fill: #666 }
.cardinal { fill: #cfe3f7; stroke: #fff } .diagonal { fill: #fbe3bd; stroke: #fff } .live { fill: #dcefdc }
.dead { fill: #eee; stroke: #aaa } .rim { fill: none; stroke: #777 } .mark { fill: none; stroke: #999; stroke-dasharray: 4 4 }
.curve { fill: none; stroke: #1f62a8; stroke-width: 2.5 } .trace { fill: none; stroke: #222; stroke-opacity: .7; stroke-width: 1.3 }
.change { fill: #d62718 }
)";

std::vector<Vec2> sector(double from_degrees, double to_degrees) {
  constexpr int kSteps = 24;
  std::vector<Vec2> points{{}};
  for (int i = 0; i <= kSteps; ++i)
    points.push_back(Vec2::toward(radians(std::lerp(from_degrees, to_degrees, 1.0 * i / kSteps))));
  return points;
}

// Where on the stick a direction lies, once it has been inverted and rotated.
Directions output_toward(const StickBinding& stick, Vec2 position) {
  return Wedges(stick.wedges).pick(Orientation(stick.shape.invert, stick.shape.rotate)(position), position.length(), 0);
}

void draw_wedges(Panel& panel, const StickBinding& stick) {
  const bool mirrored = stick.shape.invert == Invert::x || stick.shape.invert == Invert::y;
  const double turn = mirrored ? -stick.shape.rotate.value : stick.shape.rotate.value;
  for (std::size_t i = 0; i < kCompass.size(); ++i) {
    const double width = i % 2 == 1 ? stick.wedges.diagonal_degrees() : 90 - stick.wedges.diagonal_degrees();
    const double middle = 45.0 * static_cast<double>(i) + turn;
    if (width <= 0) continue;
    panel.path({sector(middle - width / 2, middle + width / 2)}, i % 2 == 1 ? "diagonal" : "cardinal");
  }
}

// The four corners lie past the threshold of both axes.
void draw_cross(Panel& panel, const StickBinding& stick, bool digital) {
  const double edge = std::min(stick.shape.deadzone, std::numbers::sqrt2 / 2);
  const double start = degrees(std::asin(edge));
  panel.circle({}, 1, digital ? "cardinal" : "dead");
  for (const double quarter : {0.0, 90.0, 180.0, 270.0}) {
    std::vector<Vec2> corner = sector(quarter + start, quarter + 90 - start);
    corner.front() = Vec2{edge, edge}.turned_by(Vec2::toward(radians(quarter)));
    panel.path({corner}, digital ? "diagonal" : "live");
  }
  panel.path({{{edge, edge}, {-edge, edge}, {-edge, -edge}, {edge, -edge}, {edge, edge}}}, "dead");
}

void label_directions(Panel& panel, const StickBinding& stick, const ValueWriter& writer) {
  std::set<Directions> labelled;
  for (const Directions compass : kCompass) {
    const Vec2 place = unit_vector(compass);
    const Directions output = output_toward(stick, place);
    const Outputs keys = stick.to.directions.toward(output);
    const bool has_wedge =
        std::popcount(compass) == 2 ? stick.wedges.diagonal_degrees() > 0 : stick.wedges.diagonal_degrees() < 90;
    if (!has_wedge || keys.none() || !labelled.insert(output).second) continue;
    std::string name = writer.written(keys);
    for (std::size_t at = 0; (at = name.find("pad.dpad_")) != std::string::npos;) name.erase(at, 9);
    panel.text(place * 0.78, name, "key");
  }
}

void draw_rings(Panel& panel, const StickBinding& stick, const ValueWriter& writer) {
  if ((stick.inner_ring | stick.outer_ring).none()) return;
  panel.circle({}, stick.ring_at, "mark");
  const auto name_ring = [&](std::string_view which, const Outputs& keys, double tilt) {
    if (keys.none()) return;
    const std::string name = fmt::format("{} ring: {}", which, writer.written(keys).get<std::string>());
    panel.text({0, -tilt}, name, "key");
  };
  name_ring("inner", stick.inner_ring, (stick.shape.deadzone + std::min(stick.ring_at, 0.7)) / 2);
  name_ring("outer", stick.outer_ring, std::max((stick.ring_at + 1) / 2, 0.9));
}

Panel menu_panel(const Profile& profile, const std::string& name, const StickBinding& stick) {
  constexpr std::size_t kLongestEntry = 14;
  Panel panel(name + ": a menu",
              stick.pick ? name_of(*stick.pick) + " fires the choice" : "letting go fires the choice");
  const std::vector<std::string> entries = explain_entries(profile, *stick.menu);
  const double width = 360.0 / static_cast<double>(entries.size());
  const auto middle_of = [&](std::size_t entry) { return 90 - width * static_cast<double>(entry); };
  for (std::size_t i = 0; i < entries.size(); ++i)
    panel.path({sector(middle_of(i) - width / 2, middle_of(i) + width / 2)}, i % 2 == 1 ? "diagonal" : "cardinal");
  panel.circle({}, stick.shape.deadzone, "dead");
  panel.circle({}, 1, "rim");
  for (std::size_t i = 0; i < entries.size(); ++i)
    panel.text(Vec2::toward(radians(middle_of(i))) * 0.72, cut_to(entries[i], kLongestEntry), "key");
  return panel;
}

std::string title_for(const std::string& name, const StickBinding& stick) {
  if (!stick.label.empty()) return cut_to(stick.label.name(), kLongestTitle);
  const Json target = ValueWriter().written(stick.to);
  return name + (target.is_string() ? " = " + target.get<std::string>() : "");
}

void draw_path(Panel& panel, const Plot::Trace* trace) {
  if (trace != nullptr && !trace->lines.empty()) panel.path(trace->lines, "trace");
}

Panel flick_panel(const std::string& name, const StickBinding& stick, Pixels full_turn, const Plot::Trace* trace) {
  const double rim = flick_tilt(stick.shape);
  Panel panel(title_for(name, stick), fmt::format("flicks from {:g}; a full turn is {:g}px", rim, full_turn.value));
  if (stick.flick_snap == FlickSnap::off) {
    panel.circle({}, 1, "live");
  } else {
    StickBinding snapped = stick;
    snapped.wedges = {.directions = stick.flick_snap == FlickSnap::four ? DirectionCount::four : DirectionCount::eight};
    draw_wedges(panel, snapped);
  }
  panel.circle({}, rim, "dead");
  panel.circle({}, 1, "rim");
  draw_path(panel, trace);
  for (const Directions compass : kCompass) {
    if (stick.flick_snap == FlickSnap::four && std::popcount(compass) == 2) continue;
    const Vec2 toward = Orientation(stick.shape.invert, stick.shape.rotate)(unit_vector(compass));
    const long angle = nearest(degrees(std::atan2(toward.x + 0.0, toward.y)));
    panel.text(unit_vector(compass) * (rim - 0.15), angle == 0 ? "ahead" : fmt::format("{:+}°", angle), "key");
  }
  return panel;
}

// For a finger that is no stick.
Panel surface_panel(const std::string& name, const TouchBinding& surface, const Plot::Trace* trace) {
  std::string note = fmt::format("{:g}px across", surface.swipe.value);
  if (surface.to.output == StickOutput::wheel) note = fmt::format("{:g} notches across", surface.swipe_notches);
  if (surface.glide > Duration::zero()) note += fmt::format(", glides for {:g}ms", milliseconds(surface.glide));
  if (surface.touch() == Touch::points) note = "the corners, as shares of the desktop";
  Panel panel(title_for(name, surface), note);
  const std::vector<Vec2> outline{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
  panel.path({outline}, "live");
  panel.path({outline}, "rim");
  draw_path(panel, trace);
  if (surface.touch() != Touch::points) return panel;
  for (const Vec2 corner : std::span(outline).first(4)) {
    const Vec2 at =
        area_position(surface.ring.within({}).area, Orientation(surface.shape.invert, surface.shape.rotate)(corner));
    panel.text(corner.scaled_by({0.75, 0.9}), fmt::format("{:.3g}, {:.3g}", at.x, at.y), "key");
  }
  return panel;
}

Panel zones_panel(const Profile& profile, const std::string& name, const StickBinding& stick,
                  const Plot::Trace* trace) {
  const bool digital =
      stick.to.output == StickOutput::directions || stick.wedges.directions != DirectionCount::automatic;
  const bool cross = stick.shape.shape == DeadzoneShape::cross;
  Panel panel(title_for(name, stick), fmt::format("{}, deadzone {:g}",
                                                  cross     ? "a threshold for each axis"
                                                  : digital ? "wedges by angle"
                                                            : "analog",
                                                  stick.shape.deadzone));
  if (cross) {
    draw_cross(panel, stick, digital);
  } else {
    if (digital) draw_wedges(panel, stick);
    if (!digital) panel.circle({}, 1, "live");
    panel.circle({}, stick.shape.deadzone, "dead");
  }
  panel.circle({}, 1, "rim");
  if (!digital) {
    panel.circle({}, stick.shape.outer, "mark");
    panel.text({0, stick.shape.outer - 0.09}, fmt::format("full from {:g}", stick.shape.outer), "note");
  }
  const ValueWriter writer(profile);
  draw_rings(panel, stick, writer);
  if (trace != nullptr && !trace->lines.empty()) {
    panel.path(trace->lines, "trace");
    for (const auto& [x, y] : trace->changes)
      panel.circle(Vec2{static_cast<double>(x), static_cast<double>(y)} * (1 / kGrid), 0.025, "change");
    if (digital)
      panel.text({0, -1.14},
                 trace->changes.empty() ? "the path never changes direction" : "red: the path changes direction",
                 "note");
  }
  label_directions(panel, stick, writer);
  return panel;
}

Panel curve_panel(const std::string& name, std::string_view input, auto response_to) {
  constexpr int kSteps = 200;
  Panel panel(name, fmt::format("output against {}", input));
  const auto at = [](double x, double y) { return Vec2{2 * x - 1, 2 * y - 1}; };
  panel.path({{at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0)}}, "rim");
  panel.path({{at(0, 0), at(1, 1)}}, "mark");
  for (const double tick : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    panel.text(at(tick, -0.05), fmt::format("{:g}", tick), "note");
    panel.text(at(-0.06, tick), fmt::format("{:g}", tick), "note");
  }
  std::vector<Vec2> points;
  for (int i = 0; i <= kSteps; ++i) points.push_back(at(1.0 * i / kSteps, response_to(1.0 * i / kSteps)));
  panel.path({points}, "curve");
  return panel;
}

void extend(Plot::Trace& trace, Vec2 position) {
  const std::array stretch{nearest(trace.last.x * kGrid), nearest(trace.last.y * kGrid), nearest(position.x * kGrid),
                           nearest(position.y * kGrid)};
  if (stretch[0] == stretch[2] && stretch[1] == stretch[3]) return;
  if (trace.drawn.size() < kMostStretches && trace.drawn.insert(stretch).second) {
    if (trace.lines.empty() || trace.lines.back().back() != trace.last) trace.lines.push_back({trace.last});
    trace.lines.back().push_back(position);
  }
  trace.last = position;
}

void add_stick_panels(std::vector<Panel>& panels, const std::string& name, const StickBinding& stick,
                      const Profile& profile, const Plot::Trace* trace) {
  if (stick.to.output == StickOutput::flick)
    return panels.push_back(flick_panel(name, stick, profile.full_turn, trace));
  if (stick.menu) {
    draw_path(panels.emplace_back(menu_panel(profile, name, stick)), trace);
    return;
  }
  panels.push_back(zones_panel(profile, name, stick, trace));
  const bool is_analog =
      stick.to.output != StickOutput::directions && stick.wedges.directions == DirectionCount::automatic;
  if (trace != nullptr && is_analog)
    panels.push_back(curve_panel(name, "tilt", [&](double tilt) { return response(stick.shape, tilt); }));
}

std::string motor_input(const Motor& motor) {
  const auto leans = [](const MotorSource& source) { return std::holds_alternative<Tilt>(source.control); };
  return std::ranges::any_of(motor.from, leans) ? "its sources' sum; a lean of 45° is 1" : "the sum of its sources";
}

}  // namespace

Plot::Plot(const Profile& profile) : profile_(profile) {
  for (std::size_t i = 0; i < traces_.size(); ++i)
    if (const auto& stick = profile.everyone.base.sticks[i]) traces_[i].runner.select(stick.get(), &stick->to);
}

void Plot::add_frame(const PadState& pad, Time now) {
  static const AimTargets no_targets;
  add_fingers(pad.fingers);
  for (const Stick stick : {Stick::left, Stick::right}) {
    Trace& trace = traces_[index_of(stick)];
    const Vec2 position = pad.stick(stick);
    extend(trace, position);
    if (trace.runner.binding() == nullptr) continue;
    OutputState unused;
    EaseOut camera;
    const Viewport whole_desktop;
    Step step{now, {}, unused, camera, whole_desktop};
    const Directions held = trace.runner.step(position, true, no_targets, step);
    if (held != 0 && trace.held != 0 && held != trace.held)
      trace.changes.emplace(nearest(position.x * kGrid), nearest(position.y * kGrid));
    trace.held = held;
  }
}

void Plot::add_fingers(const Fingers& fingers) {
  for (std::size_t i = 0; i < fingers.size(); ++i) {
    const bool was_down = std::exchange(fingers_down_[i], fingers[i].down);
    if (!fingers[i].down) continue;
    if (!was_down) finger_traces_[i].last = fingers[i].place;
    extend(finger_traces_[i], fingers[i].place);
  }
}

std::vector<Panel> Plot::panels() const {
  const Bindings& bindings = profile_.everyone.base;
  std::vector<Panel> panels;
  for (const Stick which : kSticks) {
    const auto& stick = bindings.sticks[index_of(which)];
    const Trace* trace = which != Stick::dpad ? &traces_[index_of(which)] : nullptr;
    if (stick) add_stick_panels(panels, name_of(which), *stick, profile_, trace);
  }
  for (const Surface which : kSurfaces) {
    const auto& surface = bindings.surfaces[index_of(which)];
    const Trace* trace = &finger_traces_[index_of(which)];
    if (!surface) continue;
    if (surface->touch() == Touch::tilts) {
      add_stick_panels(panels, name_of(which), *surface, profile_, trace);
    } else {
      panels.push_back(surface_panel(name_of(which), *surface, trace));
    }
  }
  for (const auto& layer : profile_.everyone.layers) {
    for_each_control(layer.second, [&](const std::string& name, const auto& binding) {
      if constexpr (std::is_convertible_v<decltype(binding), StickBinding>) {
        if (binding.menu) panels.push_back(menu_panel(profile_, fmt::format("{} in {}", name, layer.first), binding));
      }
    });
  }
  for (const auto& [name, motor] : bindings.motors) {
    if (motor->reads_a_lever()) continue;
    panels.push_back(curve_panel("motor." + name, motor_input(*motor),
                                 [shape = DriveShape{motor->drive.curve, motor->drive.steps}](double sum) {
                                   return Drive().step(shape, sum, {});
                                 }));
  }
  return panels;
}

std::string Plot::svg(std::string_view title, Sheet sheet) const {
  std::vector<Panel> all = panels();
  // A profile that shapes nothing still shows where the sticks went.
  if (all.empty() && sheet == Sheet::without)
    for (const Stick stick : kThumbsticks)
      all.push_back(
          zones_panel(profile_, name_of(stick), {.shape = {.deadzone = 0, .outer = 1}}, &traces_[index_of(stick)]));

  Drawing page = sheet == Sheet::with ? draw_sheet(profile_, title) : Drawing{};
  const double width =
      sheet == Sheet::with ? kSheetWidth : static_cast<double>(std::min(all.size(), kPanelsInARow)) * Panel::kWidth;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t column = i % kPanelsInARow;
    if (column == 0) page.height += Panel::kHeight;
    page.svg += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", static_cast<double>(column) * Panel::kWidth,
                            page.height - Panel::kHeight, all[i].svg());
  }
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n"
      "<title>{2}</title>\n<style>{3}</style>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{4}</svg>\n",
      width, page.height, Panel::escaped(title), kStyle, page.svg);
}

}  // namespace stickmap
