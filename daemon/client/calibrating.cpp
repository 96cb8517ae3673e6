#include "client/calibrating.h"

#include <fmt/core.h>

#include "config/calibration_file.h"
#include "core/failure.h"
#include "devices/events.h"
#include "devices/route_text.h"
#include "devices/sdl_mapping.h"

namespace stickmap {
namespace {

struct Question {
  std::variant<Button, Axis> control;
  std::string_view prompt;
};

const auto kQuestions = std::to_array<Question>({
    {Button::south, "Press the bottom face button"},
    {Button::east, "Press the right face button"},
    {Button::west, "Press the left face button"},
    {Button::north, "Press the top face button"},
    {Button::dpad_up, "Press up on the d-pad"},
    {Button::dpad_down, "Press down on the d-pad"},
    {Button::dpad_left, "Press left on the d-pad"},
    {Button::dpad_right, "Press right on the d-pad"},
    {Button::left_bumper, "Press the left bumper"},
    {Button::right_bumper, "Press the right bumper"},
    {Axis::left_trigger, "Pull the left trigger, or press the brake"},
    {Axis::right_trigger, "Pull the right trigger, or press the accelerator"},
    {Button::select, "Press select"},
    {Button::start, "Press start"},
    {Button::guide, "Press the guide button"},
    {Axis::left_x, "Push the left stick right, or turn the wheel right"},
    {Axis::left_y, "Push the left stick up"},
    {Axis::right_x, "Push the right stick right"},
    {Axis::right_y, "Push the right stick up"},
    {Button::left_stick_click, "Click the left stick"},
    {Button::right_stick_click, "Click the right stick"},
    {Axis::rudder, "Push the rudder right"},
    {Axis::throttle, "Push the throttle lever forward"},
});

}  // namespace

Calibrating::Calibrating(const RecordingReader& pad)
    : device_(pad.device()),
      earlier_(parse_calibration(pad.notes(), "the pad")),
      layout_(resolve_layout(device_, earlier_, "")),
      calibrator_(device_, layout_),
      sweep_(device_, layout_) {}

void Calibrating::feed(const input_event& event) {
  calibrator_.feed(event);
  if (step_ == Step::reach) {
    sweep_.feed(event);
    reach_events_.push_back(event);
  }
  if (has_question() && ends_frame(event)) follow_question();
}

void Calibrating::begin_rest() {
  step_ = Step::rest;
  calibrator_.begin_rest();
}

std::vector<std::string> Calibrating::end_rest() {
  try {
    calibrator_.end_rest();
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}, so nothing was saved; put the pad down and try again", failure.what()));
  }
  std::vector<std::string> lines;
  for (const auto& [code, axis] : calibrator_.axes())
    lines.push_back(fmt::format("{:<14} {} to {}, rests at {} ± {}", axis_name(device_, layout_, code), axis.min,
                                axis.max, axis.rest, axis.noise));
  return lines;
}

void Calibrating::begin_layout() {
  step_ = Step::releasing;
  follow_question();
}

std::size_t Calibrating::question_count() { return kQuestions.size(); }

std::string_view Calibrating::prompt() const { return step_ >= Step::asking ? kQuestions[question_].prompt : ""; }

void Calibrating::skip() { answer(switch_); }

void Calibrating::follow_question() {
  if (step_ == Step::releasing) {
    if (!calibrator_.moved_control(Axis::left_trigger)) step_ = Step::asking;
    return;
  }
  const auto control = kQuestions[question_].control;
  const std::optional<Route> moved = calibrator_.moved_control(control);
  if (!moved) {
    if (switch_) answer(switch_);
  } else if (moved->type == EV_KEY && std::holds_alternative<Axis>(control)) {
    // The switch under an analog trigger closes before the axis has gone far.
    if (!switch_) switch_ = moved;
  } else {
    answer(moved);
  }
}

void Calibrating::answer(const std::optional<Route>& route) {
  last_answer_.clear();
  if (route) {
    routes_.push_back(*route);
    const std::string name = std::visit([](auto control) { return name_of(control); }, kQuestions[question_].control);
    last_answer_ = fmt::format("{} is {}", name, numbered_name(device_, route->type, route->code));
  }
  switch_.reset();
  if (++question_ < kQuestions.size()) return begin_layout();
  step_ = Step::rest;
}

Calibrating::Result Calibrating::finish() {
  Result result{earlier_};
  if (question_ > 0) {
    result.calibration.layout = mapping_from_routes(routes_, device_);
    layout_ = resolve_layout(device_, result.calibration, "");
  }
  // Judged last, since only the final layout tells which axes make a stick.
  Sweep sweep(device_, layout_);
  for (const input_event& event : reach_events_) sweep.feed(event);
  for (const Sweep::Progress& control : sweep.progress()) {
    if (!control.measured)
      for (const int code : control.codes) calibrator_.keep_reach(code, earlier_);
    if (const auto warning = shortfall_of(control)) result.shortfalls.push_back(*warning);
  }
  result.calibration.axes = calibrator_.axes();
  return result;
}

std::string_view whole_movement(Sweep::Shape shape) {
  static constexpr std::array kMovements{"moved all around its rim", "moved to both ends", "pulled fully"};
  return kMovements[index_of(shape)];
}

std::optional<std::string> shortfall_of(const Sweep::Progress& control) {
  if (!control.measured)
    return fmt::format("{} was not {}, so it keeps the reach it had.", control.name, whole_movement(control.shape));
  if (control.reach < Sweep::kFullReach)
    return fmt::format("{} went only {}% of the way, which now counts as all of it.", control.name,
                       static_cast<int>(100 * control.reach));
  return std::nullopt;
}

}  // namespace stickmap
