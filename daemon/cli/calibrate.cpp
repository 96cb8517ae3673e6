#include "cli/guided_pad.h"
#include "cli/sweep_report.h"
#include "cli/terminal.h"
#include "client/calibrating.h"
#include "config/calibration_file.h"
#include "devices/events.h"

namespace stickmap::cli {
namespace {

void require_answer(bool answered) {
  if (!answered) throw Failure("the input ended, so nothing was saved; run this in a terminal");
}

void measure_reach(GuidedPad& pad, Calibrating& run) {
  say(fmt::format("1. {}, then press Enter.", Calibrating::kReachPrompt));
  const bool live = isatty(STDOUT_FILENO) != 0 && environment("TERM") != "dumb";
  SweepDisplay display(stdout, live);
  display.show(run.reach());
  pad.on_event = [&](const input_event& event) {
    run.feed(event);
    if (ends_frame(event)) display.show(run.reach());
  };
  const bool answered = pad.wait_for_enter();
  pad.on_event = [&run](const input_event& event) { run.feed(event); };
  // An Enter that was typed has ended the live line already.
  if (live && (!answered || isatty(STDIN_FILENO) == 0)) say("");
  require_answer(answered);
}

void measure_rest(GuidedPad& pad, Calibrating& run) {
  say(fmt::format("2. {}, then press Enter.", Calibrating::kRestPrompt));
  require_answer(pad.wait_for_enter());
  pad.listen_for(Calibrating::kTimeToSettle);
  run.begin_rest();
  pad.listen_for(Calibrating::kTimeAtRest);
  for (const std::string& line : run.end_rest()) say("   " + line);
}

void ask_layout(GuidedPad& pad, Calibrating& run) {
  say("3. Now each control in turn. Press Enter to skip one that the pad lacks.");
  for (run.begin_layout(); run.has_question();) {
    const std::size_t question = run.question();
    const bool is_asked = pad.wait_until([&] { return !run.prompt().empty(); });
    if (is_asked) say(fmt::format("   {}.", run.prompt()));
    if (!is_asked || !pad.wait_until([&] { return run.question() != question; })) run.skip();
    if (!run.last_answer().empty()) say("     " + run.last_answer(), Tone::good);
  }
}

// Said before the work and not after it.
void refuse_to_replace(const Arguments& arguments) {
  const Status status = Connection(arguments.places.socket).status();
  if (const PadStatus* pad = chosen_pad(status, arguments); pad != nullptr && pad->calibrated)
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
  Calibrating run(pad.recording());
  say("Calibrating " + run.device().name, Tone::strong);
  measure_reach(pad, run);
  measure_rest(pad, run);
  if (arguments.layout || run.layout_is_a_guess()) ask_layout(pad, run);
  const auto [calibration, shortfalls] = run.finish();
  for (const std::string& warning : shortfalls) say(warning, Tone::notice);
  if (!shortfalls.empty()) say("To measure again, run `stickmap calibrate --force`.");
  const Json reply = pad.service().ask(
      request("calibrate", arguments, {{"text", write_calibration(calibration)}, {"force", arguments.force}}));
  say("Saved to " + reply.value("file", "") + "\n`stickmap monitor` shows the result.");
  return 0;
}

}  // namespace stickmap::cli
