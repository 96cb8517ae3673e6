#include "cli/live_view.h"

#include <cmath>

#include "shaping/wedges.h"

namespace stickmap::cli {
namespace {

// A cell is twice as tall as it is wide.
constexpr int kHalfHeight = 6;
constexpr int kHalfWidth = 12;
constexpr int kCenterRow = 9;
constexpr int kSideColumn = 55;

Vec2 point_of(const Json& pair) { return {pair[0].get<double>(), pair[1].get<double>()}; }

std::string listed(const Json& names) {
  std::string text;
  for (const Json& name : names) text += (text.empty() ? "" : " ") + name.get<std::string>();
  return text;
}

std::string bar(double value, bool two_sided) {
  constexpr int kCells = 8;
  const long zero = two_sided ? kCells / 2 : 0;
  const long end =
      zero + std::lround(std::clamp(value, two_sided ? -1.0 : 0.0, 1.0) * static_cast<double>(kCells - zero));
  std::string cells(kCells, '.');
  for (long i = std::min(zero, end); i < std::max(zero, end); ++i) cells[index_of(i)] = '#';
  return cells;
}

std::string stick_title(const std::string& name, const Json& view) {
  if (view.empty()) return name + "  unbound";
  const Json flick = view.value("flick", Json());
  if (flick.is_null()) return fmt::format("{}  deadzone {:g}", name, view.value("deadzone", 0.0));
  if (flick["bearing"].is_null()) return fmt::format("{}  flick at {:g}", name, flick["at"].get<double>());
  return fmt::format("{}  flick {:+.0f}", name, flick["bearing"].get<double>());
}

// Each surface that is bound or touched. Sony's halves and Valve's second name would only repeat a bound one.
std::string touch_line(const Json& frame) {
  const Json bound = frame.value("touch", Json::object());
  const Json fingers = frame.value("fingers", Json::object());
  std::vector<std::string> parts;
  for (const Surface surface : kSurfaces) {
    const std::string name = name_of(surface);
    if (!(bound.empty() ? fingers : bound).contains(name)) continue;
    std::string part = name;
    if (fingers.contains(name)) {
      part += fmt::format(" {:+.2f} {:+.2f}", point_of(fingers[name]).x, point_of(fingers[name]).y);
    } else {
      part += " = " + bound[name].value("to", "");
    }
    parts.push_back(part);
  }
  return join(parts, "  ");
}

class View {
 public:
  std::vector<Stroke> strokes;

  void put(int row, int column, std::string_view text, Tone tone = Tone::plain) {
    strokes.push_back({row, column, printable(text), tone});
  }

  void header(int player, const Status& status, bool paused) {
    std::string pad = "no pad";
    std::string profile;
    for (const PadStatus& one : status.pads)
      if (one.player == player && pad == "no pad") pad = one.name;
    for (const HolderStatus& holder : status.holders)
      if (holder.is_active() && (holder.player == player || (!holder.player && profile.empty()))) profile = holder.name;
    put(0, 0,
        fmt::format("Player {}  {}{}  {}", player, profile.empty() ? "no profile" : profile, paused ? " (paused)" : "",
                    pad),
        Tone::strong);
    put(23, 0, "o raw   @ shaped   . deadzone   : + wedges   # held   Tab player   q quit");
  }

  void stick(const std::string& name, int center_column, const Json& frame) {
    const Json view = frame["sticks"].value(name, Json::object());
    const Vec2 raw{frame["axes"][name + ".x"].get<double>(), frame["axes"][name + ".y"].get<double>()};
    const Vec2 shaped = view.empty() ? raw : point_of(view["shaped"]);
    const Json flick = view.value("flick", Json());
    // Short of a flick, nothing happens.
    const double deadzone = flick.is_null() ? view.value("deadzone", 0.0) : flick["at"].get<double>();
    const bool has_wedges = !view.empty() && !view["diagonal_width"].is_null();
    const Wedges wedges({.diagonal_width = {has_wedges ? view["diagonal_width"].get<double>() : 45}});
    const Directions held = has_wedges && shaped != Vec2{} ? wedges.pick(shaped, 1, 0) : 0;

    put(2, center_column - kHalfWidth, stick_title(name, view), Tone::strong);
    for (int row = -kHalfHeight; row <= kHalfHeight; ++row) {
      for (int column = -kHalfWidth; column <= kHalfWidth; ++column) {
        const Vec2 cell{1.0 * column / kHalfWidth, -1.0 * row / kHalfHeight};
        if (cell.length() > 1.04) continue;
        const Directions wedge = wedges.pick(cell, cell.length(), 0);
        const bool dead = cell.length() <= deadzone;
        const bool lit = !dead && wedge == held;
        put(kCenterRow + row, center_column + column,
            dead                                      ? "."
            : lit                                     ? "#"
            : has_wedges && std::popcount(wedge) == 2 ? "+"
                                                      : ":",
            lit ? Tone::good : Tone::faint);
      }
    }
    const auto mark = [&](Vec2 at, std::string_view sign, Tone tone) {
      put(kCenterRow - static_cast<int>(std::lround(at.y * kHalfHeight)),
          center_column + static_cast<int>(std::lround(at.x * kHalfWidth)), sign, tone);
    };
    mark(shaped, "@", Tone::notice);
    mark(raw, "o", Tone::strong);
    put(16, center_column - kHalfWidth, fmt::format("raw    {:+.2f} {:+.2f}  {:.2f}", raw.x, raw.y, raw.length()));
    put(17, center_column - kHalfWidth,
        fmt::format("shaped {:+.2f} {:+.2f}  {:.2f}", shaped.x, shaped.y, shaped.length()));
  }

  void levels(const Json& frame) {
    int row = 2;
    const auto level = [&](const std::string& name, double value, bool two_sided) {
      if (row < 18) put(row++, kSideColumn, fmt::format("{:<10.10} {} {:+.2f}", name, bar(value, two_sided), value));
    };
    const Json& axes = frame["axes"];
    level("L trigger", axes["left_trigger"], false);
    level("R trigger", axes["right_trigger"], false);
    for (const char* name : {"strong", "weak"}) level(std::string("~ ") + name, frame["output"]["rumble"][name], false);
    if (const double force = frame.value("force", 0.0); force != 0) level("~ force", force, true);
    if (const Json tilt = frame.value("tilt", Json()); !tilt.is_null()) {
      level("tilt.x", tilt[0], true);
      level("tilt.y", tilt[1], true);
    }
    for (const auto& motor : frame["motors"].items()) level(motor.key(), motor.value(), true);
    ++row;
    for (const auto& axis : axes.items())
      if (axis.key().starts_with("axis") || ((axis.key() == "throttle" || axis.key() == "rudder") && axis.value() != 0))
        level(axis.key(), axis.value(), true);
  }

  void lists(const Json& frame, const Json& earlier) {
    const Json& output = frame["output"];
    std::vector<std::string> moving;
    for (const auto& axis : output["pad"].items())
      moving.push_back(fmt::format("pad.{} {:+.2f}", axis.key(), axis.value().get<double>()));
    const double seconds = (frame["ms"].get<double>() - earlier["ms"].get<double>()) / 1000;
    for (const char* name : {"mouse", "wheel"}) {
      const Vec2 travel = point_of(output[name]) - point_of(earlier["output"][name]);
      if (travel != Vec2{} && seconds > 0)
        moving.push_back(fmt::format("{} {:+.0f} {:+.0f}/s", name, travel.x / seconds, travel.y / seconds));
    }
    if (!output["pointer"].is_null())
      moving.push_back(
          fmt::format("pointer {:.3f} {:.3f}", point_of(output["pointer"]).x, point_of(output["pointer"]).y));
    if (frame["snapped"] == true) moving.emplace_back("snapped to a target");
    if (const std::string touch = touch_line(frame); !touch.empty()) {
      put(18, 0, "Touch", Tone::strong);
      put(18, 9, touch, Tone::good);
    }
    int row = 19;
    for (const auto& [label, text] : {std::pair{"Buttons", listed(frame["buttons"])},
                                      {"Layers", listed(frame["layers"])},
                                      {"Sending", listed(output["held"])},
                                      {"", join(moving, "  ")}}) {
      put(row, 0, label, Tone::strong);
      put(row++, 9, text, Tone::good);
    }
  }
};

}  // namespace

std::vector<Stroke> draw_live_view(int player, const Status& status, const Json& frame, const Json& earlier_frame) {
  View view;
  view.header(player, status, !frame.is_null() && frame["paused"] == true);
  if (frame.is_null()) return view.strokes;
  view.stick("left_stick", kHalfWidth, frame);
  view.stick("right_stick", 3 * kHalfWidth + 4, frame);
  view.levels(frame);
  view.lists(frame, earlier_frame.is_null() ? frame : earlier_frame);
  return view.strokes;
}

}  // namespace stickmap::cli
