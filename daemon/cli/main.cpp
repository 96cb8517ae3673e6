#include <CLI/CLI.hpp>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "core/limits.h"
#include "system/fd.h"

namespace stickmap::cli {
namespace {

using Action = int (*)(const Arguments&);

// What people try first, and the command that does it.
using Synonym = std::pair<std::string_view, std::string_view>;
constexpr auto kSynonyms = std::to_array<Synonym>({{"list", "profiles"},
                                                   {"ls", "profiles"},
                                                   {"start", "use"},
                                                   {"load", "use"},
                                                   {"on", "use"},
                                                   {"stop", "off"},
                                                   {"create", "new"},
                                                   {"test", "monitor"},
                                                   {"validate", "check"},
                                                   {"version", "--version"}});

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "stickmap " STICKMAP_VERSION);
    app_.footer("Example: stickmap use shmup\nEach command has its own --help.");
    app_.require_subcommand(0, 1);
    add_places(app_, "Options");
    app_.add_flag("--json", given_.json)->group("");
    declare_profile_commands();
    declare_pad_commands();
    declare_file_commands();
  }

  int run(std::vector<std::string> typed) {
    // What follows "run ... --" is the game's, and the parser must not touch it.
    const auto dashes = std::ranges::find(std::ranges::find(typed, "run"), typed.end(), "--");
    if (dashes != typed.end()) given_.command.assign(dashes + 1, typed.end());
    try {
      app_.parse(std::vector(std::make_reverse_iterator(dashes), typed.rend()));
      if (app_.got_subcommand("help")) return help();
      if (action_ == nullptr) std::fputs(app_.help().c_str(), stderr);
      return action_ != nullptr ? action_(given_) : 2;
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      return wrong_usage(app_.get_subcommands().empty() && !app_.remaining().empty()
                             ? unknown_command(app_.remaining().front())
                             : error.what());
    } catch (const WrongUsage& error) {
      return wrong_usage(error.what());
    }
  }

 private:
  void declare_profile_commands() {
    json(add("status", "Show the pads, the active profile and who holds it", "stickmap status", status));

    auto* command = json(player(add("use", "Activate a profile until told otherwise", "stickmap use shmup", use)));
    profile(command);
    json(add("off", "Stop remapping and give the pads back", "stickmap off", off));

    command = player(add(
        "run", "Hold a profile while a game runs",
        "stickmap run shmup -- wine th06.exe\nAs a Steam launch option: stickmap run shmup -- %command%", cli::run));
    profile(command);
    add("watch", "Pick each game's profile by its `match`, and reload profiles on save",
        "stickmap watch\nThe package runs it in every session, as the user unit stickmap-watch.", watch);

    command =
        json(player(add("get", "Show the active profile, or one setting", "stickmap get left_stick.deadzone", get)));
    command->add_option("PATH", given_.path, "A setting or a control");

    command = json(player(add("set", "Tune the active profile, or change one line of a file",
                              "stickmap set --save left_stick.deadzone 0.3", set)));
    auto* save = command->add_flag("--save", given_.save, "Also write it to the profile's file");
    command->add_option("--file", given_.file, "Only write it to this file or profile; needs no service")
        ->excludes(save);
    command->add_option("PATH", given_.path, "A setting or a control")->required();
    command->add_option("VALUE", given_.value, "As in a profile; quotes are optional")->required();
  }

  void declare_pad_commands() {
    json(player(add("monitor", "Watch the sticks, buttons and outputs live", "stickmap monitor", monitor)));

    auto* command = player(add("rumble", "Run a pad's motors", "stickmap rumble --strong 0.5 --for 1s", rumble));
    command->add_option("--strong", given_.strong, "The heavy motor, from 0 to 1 (with neither given, both run fully)");
    command->add_option("--weak", given_.weak, "The light motor, from 0 to 1");
    command->add_option("--for", given_.length, "How long (default 500ms)");

    command = json(add("swap", "Swap two players' pads", "stickmap swap 1 2", cli::swap));
    command->add_option("PLAYERS", given_.players, "The two players (default 1 2)")
        ->expected(0, 2)
        ->check(CLI::Range(1, kMaxPads));

    command = player(add("shake", "Send one spike to the active profile's shake", "stickmap shake 0.6", shake));
    command->add_option("AMOUNT", given_.value, "From 0 to 1")->required();

    command = force(pad(
        add("record", "Save a pad's raw input, for `replay` or a bug report", "stickmap record drift.evemu", record)));
    command
        ->add_option("FILE", given_.file, "The recording, in evemu's format. A gyro and a touchpad get files beside it")
        ->required();
    command->add_option("--motion", given_.motion, "Another name for the gyro's file");

    command = force(pad(add("calibrate", "Measure a pad's rest and reach, and teach an unknown pad's layout",
                            "stickmap calibrate", calibrate)));
    command->add_flag("--layout", given_.layout, "Ask for each control even if the layout is known");
    command->add_flag("--reset", given_.reset, "Remove the pad's calibration");

    json(add("doctor", "Name what is wrong with the set-up, and the fix", "stickmap doctor", doctor));
  }

  void declare_file_commands() {
    auto* command = force(pad(add("new", "Write a profile to your folder: a copy, or guided by the pad",
                                  "stickmap new my-game --from shmup", new_profile)));
    command->add_option("NAME", given_.name, "The new profile's name")->required();
    command->add_option("--from", given_.profile, "A profile to copy");

    command = add("edit", "Open a profile in the visual editor, or else in $EDITOR", "stickmap edit my-game", edit);
    command->add_option("PROFILE", given_.profile, "A name from `stickmap profiles`, or a file");
    command->add_flag("--text", given_.as_text, "Use $EDITOR even if there is a visual editor");

    command = json(add("profiles", "List the profiles", "stickmap profiles", profiles));
    command->add_flag("--names", given_.names_only, "Print only the names");

    profile(json(add("show", "List what each control does in a profile", "stickmap show dosbox", show)));

    command =
        json(add("check", "Report every error and likely mistake in profiles", "stickmap check my-game.toml", check));
    command->add_option("PROFILE", given_.profiles, "Names or files")->required();

    command = json(changes(add("replay", "Show what a profile sends for a recording",
                               "stickmap replay shmup drift.evemu --set left_stick.deadzone=0.3", replay)));
    profile(command);
    command
        ->add_option("RECORDING", given_.recordings,
                     "A pad, then optionally its motion node and touchpad; further pads are further players")
        ->required();
    command->add_option("--targets", given_.targets,
                        R"(Aim targets, a line each: {"ms":0,"targets":[{"x":0.2,"y":0.1}]})");

    command = force(changes(add("plot", "Draw a sheet of the pad, or a recording over a profile's zones",
                                "stickmap plot doom -o doom.svg", plot)));
    profile(command);
    command->add_option("RECORDING", given_.file, "A path to draw over the zones, in place of the sheet");
    command->add_option("-o,--output", given_.output, "The SVG file")->required();

    command = force(add("import", "Convert a Steam, JoyShockMapper, AntiMicroX or QJoyPad layout",
                        "stickmap import doom.amgp -o doom.toml", import_profile));
    command->add_option("FILE", given_.file, "The layout. Without one, those in your Steam folder are listed");
    command->add_option("-o,--output", given_.output, "Where to write (default: standard output)");

    command = add("schema", "Print the JSON Schema of profiles, for editors", "stickmap schema > profile.schema.json",
                  schema);
    command->add_flag("--markdown", given_.markdown, "Print the settings reference instead");

    app_.add_subcommand("help", "Explain a command")
        ->footer("Example: stickmap help run")
        ->group("Commands")
        ->add_option("COMMAND", help_topic_, "Without one, all are listed");
  }

  CLI::App* add(const std::string& name, const std::string& summary, const std::string& example, Action action) {
    CLI::App* command = app_.add_subcommand(name, summary)->footer("Example: " + example)->group("Commands");
    add_places(*command, "");
    return command->parse_complete_callback([this, action] { action_ = action; });
  }

  void add_places(CLI::App& app, const std::string& group) {
    const auto add_place = [&](const char* option, Path& place, const char* variable, const char* help) {
      if (&app == &app_ && !environment(variable).empty()) place = environment(variable);
      app.add_option_function<std::string>(
             option, [&place](const std::string& path) { place = path; }, fmt::format("{} (or {})", help, variable))
          ->group(group);
    };
    add_place("--socket", given_.places.socket, "STICKMAP_SOCKET", "The service's socket");
    add_place("--config-dir", given_.places.config, "STICKMAP_CONFIG_DIR", "The service's settings");
    add_place("--state-dir", given_.places.state, "STICKMAP_STATE_DIR", "The service's calibrations");
  }

  void profile(CLI::App* command) {
    command->add_option("PROFILE", given_.profile, "A name from `stickmap profiles`, or a file")->required();
  }
  CLI::App* json(CLI::App* command) {
    command->add_flag("--json", given_.json, "Print JSON");
    return command;
  }
  CLI::App* force(CLI::App* command) {
    command->add_flag("--force", given_.force, "Replace what is there");
    return command;
  }
  CLI::App* player(CLI::App* command) {
    command->add_option("--player", given_.player, "Only this player")->check(CLI::Range(1, kMaxPads));
    return command;
  }
  CLI::App* pad(CLI::App* command) {
    command->add_option("--pad", given_.pad, "This pad, as `status` numbers them")->check(CLI::Range(1, kMaxPads));
    return player(command);
  }
  CLI::App* changes(CLI::App* command) {
    command->add_option("--set", given_.changes, "Change a setting first")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    return command;
  }

  int help() {
    const std::string topic = help_topic_;
    app_.clear();
    const auto commands = app_.get_subcommands([&](const CLI::App* command) { return command->get_name() == topic; });
    if (!topic.empty() && commands.empty()) return wrong_usage(unknown_command(topic));
    emit(topic.empty() ? app_.help() : commands.front()->help("stickmap"));
    return 0;
  }

  std::string unknown_command(const std::string& word) {
    std::vector<std::string> names;
    for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
    const auto* synonym = std::ranges::find(kSynonyms, lower(word), &Synonym::first);
    const auto close = synonym != kSynonyms.end() ? std::string(synonym->second) : closest(lower(word), names);
    return in_quotes(word) + " is not a command" + (close ? "; did you mean \"" + *close + "\"?" : "");
  }

  int wrong_usage(const std::string& problem) {
    const auto commands = app_.get_subcommands();
    complain(fmt::format("{}\nSee `stickmap {}--help`.", problem,
                         commands.empty() ? "" : commands.front()->get_name() + " "));
    return 2;
  }

  CLI::App app_{"Makes any gamepad feel right in old games.", "stickmap"};
  Arguments given_;
  std::string help_topic_;
  Action action_ = nullptr;
};

}  // namespace
}  // namespace stickmap::cli

int main(int argc, char** argv) try {
  const int status = stickmap::cli::CommandLine().run({argv + 1, argv + argc});
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw stickmap::SystemFailure("cannot write the output");
  return status;
} catch (const std::exception& error) {
  stickmap::cli::complain(error.what());
  return 1;
}
