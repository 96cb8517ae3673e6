#include "cli/guided_pad.h"
#include "cli/profile_source.h"
#include "cli/terminal.h"
#include "client/user_keyboard.h"
#include "config/describe.h"
#include "protocol/frame_event.h"
#include "replay/replay.h"

namespace stickmap::cli {
namespace {

// The name of the control that is in use, or nothing at rest.
std::string control_in_use(const PadState& pad, const Buttons& held_from_the_start) {
  constexpr double kClearPush = 0.6;
  const Buttons down = buttons_down(pad) - held_from_the_start;
  std::string name;
  down.for_each([&](Button button) { name = name.empty() ? name_of(button) : name; });
  for (const Stick stick : {Stick::left, Stick::right})
    if (name.empty() && pad.stick(stick).length() > kClearPush) name = name_of(stick);
  return name;
}

// Asks until the answer makes a good profile, or is empty.
void ask_target(GuidedPad& pad, const std::string& control, Json& bindings) {
  const std::string_view examples = stick_named(control)          ? "arrows, wasd, mouse"
                                    : control.starts_with("dpad") ? "a key, or arrows or wasd for the whole d-pad"
                                                                  : "z, space, ctrl+s, mouse.left";
  for (;;) {
    const std::string answer = pad.ask(fmt::format("{} ({}; Enter skips):", control, examples)).value_or("");
    if (answer.empty()) return;
    std::string complaint;
    for (const std::string& name :
         control.starts_with("dpad") ? std::vector<std::string>{"dpad", control} : std::vector{control}) {
      try {
        Json trial = bindings;
        trial[name] = answer;
        parse_profile(write_toml(trial), name);
        bindings[name] = fold_name(answer);
        return;
      } catch (const ConfigError& error) {
        complaint = error.problems().front().message + "; " + error.problems().front().hint;
      }
    }
    say("  " + complaint, Tone::bad);
  }
}

std::string text_to_copy(const Arguments& arguments) {
  const ProfileFile original = ProfileFile::find(arguments.profile, arguments.places);
  original.parse();
  return original.text.own.text;
}

std::string guide(const Arguments& arguments) {
  GuidedPad pad(arguments);
  Decoder decoder = decoder_for(pad.recording(), {});
  pad.on_event = [&](const input_event& event) { decoder.feed(event); };
  pad.listen_for(20ms);
  const Buttons stuck = buttons_down(decoder.state());
  std::string control;
  const auto in_use = [&] { return !(control = control_in_use(decoder.state(), stuck)).empty(); };

  Json bindings{{"description", arguments.name}};
  if (const std::string layout = user_keyboard(); !layout.empty()) bindings["keyboard"] = layout;
  const std::size_t settings = bindings.size();
  try {
    while (pad.wait_until([&] { return !in_use(); })) {
      say("Press a button or push a stick. Press Enter when you are done.", Tone::strong);
      if (!pad.wait_until(in_use)) break;
      ask_target(pad, std::string(control), bindings);
    }
  } catch (const Failure& failure) {
    if (bindings.size() == settings) throw;
    complain(fmt::format("{}. What you have named so far is kept.", failure.what()));
  }
  if (bindings.size() == settings)
    throw Failure("nothing was bound, so nothing was written; to copy a profile, add --from PROFILE");
  return write_toml(bindings) + "\n# For `stickmap watch` to pick this profile by itself:\n# match = [\"game.exe\"]\n";
}

}  // namespace

int new_profile(const Arguments& arguments) {
  const std::string& name = arguments.name;
  if (name.empty() || is_profile_path(name) || name.starts_with('.') || name != printable(name))
    throw WrongUsage(fmt::format("{} cannot name a profile; give a plain name, as in my-game", in_quotes(name)));
  Path path = user_profiles() / (name + ".toml");
  for (const Path& file : profiles_in(user_profiles()))
    if (lower(file.stem().string()) == lower(name) && !is_present(path)) path = file;
  refuse_existing(path, arguments.existing());
  const std::string text = arguments.profile.empty() ? guide(arguments) : text_to_copy(arguments);
  write_file(path, with_user_keyboard(ProfileFile::with_text(path, text, arguments.places)), arguments.existing());
  say(fmt::format("Wrote {}\nTry it: stickmap use {}", path.string(),
                  name.find(' ') == std::string::npos ? name : in_quotes(name)));
  return 0;
}

}  // namespace stickmap::cli
