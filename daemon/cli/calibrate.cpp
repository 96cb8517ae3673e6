#include "cli/guided_pad.h"
#include "cli/sweep_report.h"
#include "cli/terminal.h"
#include "config/calibration_file.h"
#include "devices/calibrator.h"
#include "devices/events.h"
#include "devices/route_text.h"
#include "devices/sdl_mapping.h"

namespace stickmap::cli {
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

// One run of the guide, with the pad to itself.
class CalibrationGuide {
 public:
  explicit CalibrationGuide(GuidedPad& pad)
      : pad_(pad),
        device_(pad.recording().device()),
        earlier_(parse_calibration(pad.recording().notes(), "the pad")),
        layout_(resolve_layout(device_, earlier_, "")),
        calibrator_(device_, layout_) {}

  Calibration run(bool teach_layout) {
    say("Calibrating " + device_.name, Tone::strong);
    Calibration calibration = earlier_;
    measure_reach();
    measure_rest();
    if (teach_layout || layout_.source == LayoutSource::guess) {
      calibration.layout = mapping_from_routes(ask_layout(), device_);
      layout_ = resolve_layout(device_, calibration, "");
    }
    set_aside_what_fell_short();
    calibration.axes = calibrator_.axes();
    return calibration;
  }

 private:
  void record_reach(const input_event& event) {
    calibrator_.feed(event);
    reach_events_.push_back(event);
  }

  static void require_answer(bool answered) {
    if (!answered) throw Failure("the input ended, so nothing was saved; run this in a terminal");
  }

  void measure_reach() {
    say("1. Roll each stick around its rim and pull each trigger fully, then press Enter.");
    Sweep sweep(device_, layout_);
    const bool live = isatty(STDOUT_FILENO) != 0 && environment("TERM") != "dumb";
    SweepDisplay display(stdout, live);
    display.show(sweep.progress());
    pad_.on_event = [&](const input_event& event) {
      record_reach(event);
      sweep.feed(event);
      if (ends_frame(event)) display.show(sweep.progress());
    };
    const bool answered = pad_.wait_for_enter();
    pad_.on_event = [this](const input_event& event) { record_reach(event); };
    // An Enter that was typed has ended the live line already.
    if (live && (!answered || isatty(STDIN_FILENO) == 0)) say("");
    require_answer(answered);
  }

  void measure_rest() {
    say("2. Let go of everything, with any throttle lever pulled back, then press Enter.");
    require_answer(pad_.wait_for_enter());
    pad_.listen_for(200ms);
    pad_.on_event = [this](const input_event& event) { calibrator_.feed(event); };
    calibrator_.begin_rest();
    pad_.listen_for(1s);
    try {
      calibrator_.end_rest();
    } catch (const Failure& failure) {
      throw Failure(fmt::format("{}, so nothing was saved; put the pad down and try again", failure.what()));
    }
    for (const auto& [code, axis] : calibrator_.axes())
      say(fmt::format("   {:<14} {} to {}, rests at {} ± {}", axis_name(device_, layout_, code), axis.min, axis.max,
                      axis.rest, axis.noise));
  }

  std::vector<Route> ask_layout() {
    say("3. Now each control in turn. Press Enter to skip one that the pad lacks.");
    std::vector<Route> routes;
    for (const Question& question : kQuestions) {
      const std::optional<Route> route = ask_control(question);
      if (!route) continue;
      routes.push_back(*route);
      const std::string name = std::visit([](auto control) { return name_of(control); }, question.control);
      say(fmt::format("     {} is {}", name, numbered_name(device_, route->type, route->code)), Tone::good);
    }
    return routes;
  }

  // Nothing if it is skipped.
  std::optional<Route> ask_control(const Question& question) {
    const auto all_released = [&] { return !calibrator_.moved_control(Axis::left_trigger); };
    if (!pad_.wait_until(all_released)) return std::nullopt;
    say(fmt::format("   {}.", question.prompt));
    const auto moved = [&] { return calibrator_.moved_control(question.control); };
    if (!pad_.wait_until([&] { return moved().has_value(); })) return std::nullopt;
    const std::optional<Route> first = moved();
    if (!first || first->type != EV_KEY || std::holds_alternative<Button>(question.control)) return first;
    // The switch under an analog trigger closes before the axis has gone far.
    const auto axis_moved = [&] { return moved().value_or(*first).type == EV_ABS; };
    pad_.wait_until([&] { return !moved() || axis_moved(); });
    return axis_moved() ? moved() : first;
  }

  // Judged last, since only the final layout tells which axes make a stick.
  void set_aside_what_fell_short() {
    Sweep sweep(device_, layout_);
    for (const input_event& event : reach_events_) sweep.feed(event);
    bool fell_short = false;
    for (const Sweep::Progress& control : sweep.progress()) {
      if (!control.measured)
        for (const int code : control.codes) calibrator_.keep_reach(code, earlier_);
      if (const auto warning = shortfall_of(control)) {
        say(*warning, Tone::notice);
        fell_short = true;
      }
    }
    if (fell_short) say("To measure again, run `stickmap calibrate --force`.");
  }

  GuidedPad& pad_;
  const DeviceDescription& device_;
  const Calibration earlier_;
  Layout layout_;
  Calibrator calibrator_;
  std::vector<input_event> reach_events_;
};

// Said before the work and not after it.
void refuse_to_replace(const Arguments& arguments) {
  const Json pads = Connection(arguments.places.socket).ask({{"command", "status"}})["pads"];
  const Json* chosen = nullptr;
  for (std::size_t i = 0; i < pads.size(); ++i) {
    const Json& player = pads[i]["player"];
    const bool fits = arguments.pad ? index_of(*arguments.pad) == i + 1
                                    : !player.is_null() && (!arguments.player || player == *arguments.player);
    if (fits && (chosen == nullptr || player < (*chosen)["player"])) chosen = &pads[i];
  }
  if (chosen != nullptr && (*chosen)["calibrated"] == true)
    throw Failure("this pad is already calibrated; add --force to replace that");
}

}  // namespace

int calibrate(const Arguments& arguments) {
  if (arguments.reset) {
    Connection(arguments.places.socket).ask(request("calibrate", arguments, {{"text", ""}}));
    say("The calibration is removed.");
    return 0;
  }
  if (!arguments.force) refuse_to_replace(arguments);
  GuidedPad pad(arguments);
  CalibrationGuide guide(pad);
  const Calibration calibration = guide.run(arguments.layout);
  const Json reply = pad.service().ask(
      request("calibrate", arguments, {{"text", write_calibration(calibration)}, {"force", arguments.force}}));
  say("Saved to " + reply.value("file", "") + "\n`stickmap monitor` shows the result.");
  return 0;
}

}  // namespace stickmap::cli
