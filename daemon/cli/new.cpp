#include "cli/guided_pad.h"
#include "cli/terminal.h"
#include "cli/terminal_keys.h"
#include "client/own_profiles.h"
#include "client/presses.h"
#include "client/running_programs.h"
#include "client/user_keyboard.h"
#include "config/edit_text.h"
#include "config/explain.h"
#include "config/named_targets.h"
#include "devices/events.h"
#include "replay/replay.h"

namespace stickmap::cli {
namespace {

// Empty for a key that stands for none.
std::string stick_target_of(const std::string& key, const std::string& stick) {
  const auto is_among = [&](std::string_view keys) { return std::ranges::count(words(keys), key) > 0; };
  if (is_among("up down left right")) return "arrows";
  if (is_among("w a s d")) return "wasd";
  if (key == "p") return "pad." + stick;
  return key == "m" ? "mouse" : "";
}

class ProfileGuide {
 public:
  ProfileGuide(const Arguments& arguments, const Path& path)
      : pad_(arguments),
        decoder_(decoder_for(pad_.recording(), {})),
        file_{path.string(), empty_profile(arguments.name, arguments.places)} {
    const Status status = Connection(arguments.places.socket).status();
    if (const PadStatus* pad = chosen_pad(status, arguments)) controls_ = pad->controls;
    pad_.on_event = [this](const input_event& event) {
      decoder_.feed(event);
      if (!ends_frame(event)) return;
      if (const auto press = presses_.take(decoder_.state(), controls_)) pressed_ = press->control;
    };
  }

  std::string run() {
    try {
      bind_controls();
      if (has_bindings_) ask_for_game();
    } catch (const Failure& failure) {
      if (!has_bindings_) throw;
      complain(fmt::format("{}. What you have bound so far is kept.", failure.what()));
    }
    if (!has_bindings_)
      throw Failure("nothing was bound, so nothing was written; to copy a profile, add --from PROFILE");
    return file_.text;
  }

 private:
  void bind_controls() {
    pad_.listen_for(20ms);
    if (is_terminal_)
      say("For Shift, Ctrl, Alt or the mouse, press the pad's button a second time, and then type the name.\n");
    for (;;) {
      if (pressed_.empty()) say("Press a button or push a stick. Press Enter when you are done.", Tone::strong);
      if (!pad_.wait_until([this] { return !pressed_.empty(); })) return;
      const std::string control = std::exchange(pressed_, {});
      if (axis_named(control) && !button_named(control)) {
        say(fmt::format("  {} is a single axis; give it a motor afterwards, with `stickmap edit`.", control));
      } else if (is_terminal_) {
        ask_for_key(control);
      } else {
        ask_for_name(control);
      }
    }
  }

  void ask_for_key(const std::string& control) {
    const bool is_stick = stick_named(control).has_value();
    const std::string prompt =
        control +
        (is_stick ? ": press an arrow key, W for WASD, M for the mouse or P for a pad's stick:" : ": press its key:");
    for (;;) {
      const std::optional<std::string> sent = pad_.ask_for_key(prompt, [this] { return !pressed_.empty(); });
      const std::string key = target_of_key(sent.value_or(""));
      const std::string target = is_stick ? stick_target_of(key, control) : key;
      say(target);
      if (!sent) break;
      if (target.empty()) {
        say("  That key is not one of them. To type a name, use the control again.", Tone::bad);
      } else if (bind(control, target)) {
        return;
      }
    }
    if (pressed_ == control) ask_for_name(control);
  }

  // Until the answer makes a good profile, or is empty.
  void ask_for_name(const std::string& control) {
    std::string_view examples = "shift, space, ctrl+s, mouse.left";
    if (control.starts_with("dpad")) examples = "a key, or arrows or wasd for the whole d-pad";
    if (stick_named(control)) examples = "arrows, wasd, mouse";
    for (bool is_done = false; !is_done;) {
      const std::string answer = pad_.ask(fmt::format("{} ({}; Enter skips):", control, examples)).value_or("");
      is_done = answer.empty() || bind(control, fold_name(answer));
    }
    pressed_.clear();
  }

  bool bind(const std::string& control, const std::string& target) {
    const auto* whole = std::ranges::find(kNamedDirections, target, &NamedStickTarget::first);
    const bool is_for_the_dpad = control.starts_with("dpad") && whole != kNamedDirections.end();
    const bool is_taken = take_if_good(with_value(file_, {is_for_the_dpad ? "dpad" : control}, target));
    has_bindings_ = has_bindings_ || is_taken;
    return is_taken;
  }

  bool take_if_good(const std::string& text) try {
    parse_profile(text, file_.name);
    file_.text = text;
    return true;
  } catch (const ConfigError& error) {
    say("  " + error.problems().front().message + "; " + error.problems().front().hint, Tone::bad);
    return false;
  }

  void ask_for_game() {
    constexpr std::size_t kMostListed = 9;
    say("\nWhich game is it for? The profile then switches on whenever that runs.", Tone::strong);
    std::vector<RunningProgram> programs = running_programs();
    programs.resize(std::min(programs.size(), kMostListed));
    for (std::size_t i = 0; i < programs.size(); ++i)
      say(cut_to(fmt::format("  {}. {} {}", i + 1, programs[i].name, join(programs[i].arguments, " ")), 78));
    for (;;) {
      const std::string answer = pad_.ask("A number, or a program's name (Enter for none):").value_or("");
      if (answer.empty()) return;
      const std::optional<std::size_t> number = parse_number<std::size_t>(answer);
      if (number && (*number < 1 || *number > programs.size())) {
        say("  The list has no such number.", Tone::bad);
      } else if (take_if_good(for_game(file_, number ? programs[*number - 1].likeliest_rule() : MatchRule{answer}))) {
        return;
      }
    }
  }

  GuidedPad pad_;
  Decoder decoder_;
  std::vector<std::string> controls_;
  PressReader presses_;
  // The control that was used last, until it is dealt with.
  std::string pressed_;
  SourceFile file_;
  bool has_bindings_ = false;
  bool is_terminal_ = isatty(STDIN_FILENO) != 0;
};

void say_summary(const Profile& profile) {
  say("");
  const std::vector<ExplainedSection> sections = explain(profile);
  for (const Explanation& line : sections.front().lines) say(fmt::format("  {:<18} {}", line.control, line.does));
  for (const MatchRule& rule : profile.match)
    say(fmt::format("It switches on when {} runs{}.", rule.program, rule.args.empty() ? "" : " with " + rule.args));
}

std::string text_to_copy(const Arguments& arguments, const Path& path) {
  const ProfileFile original = ProfileFile::find(arguments.profile, arguments.places);
  original.parse();
  return with_user_keyboard(ProfileFile::with_text(path, original.text.own.text, arguments.places));
}

}  // namespace

int new_profile(const Arguments& arguments) {
  const std::string& name = arguments.name;
  try {
    check_profile_name(name);
  } catch (const Failure& failure) {
    throw WrongUsage(failure.what());
  }
  const Path path = own_profile_path(name);
  refuse_existing(path, arguments.existing());
  const bool is_guided = arguments.profile.empty();
  const std::string text = is_guided ? ProfileGuide(arguments, path).run() : text_to_copy(arguments, path);
  write_file(path, text, arguments.existing());
  if (is_guided) say_summary(parse_profile(text, path.string()));
  say(fmt::format("Wrote {0}\nTry it: stickmap use {1}\nChange it: stickmap edit {1}", path.string(),
                  name.find(' ') == std::string::npos ? name : in_quotes(name)));
  return 0;
}

}  // namespace stickmap::cli
