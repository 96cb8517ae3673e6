#include <sys/wait.h>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "client/own_profiles.h"
#include "system/fd.h"

namespace stickmap::cli {
namespace {

Path file_to_edit(const Arguments& arguments) {
  Path path = find_profile_file(arguments.profile, arguments.places);
  if (!is_present(path))
    throw Failure(fmt::format("there is no file {}; `stickmap new NAME` starts a profile", path.string()));
  if (!must_be_extended(path, arguments.places)) return std::filesystem::absolute(path);
  const SourceFile own = extension_of(ProfileFile::at(path, arguments.places), arguments.places);
  write_file(own.name, own.text, Existing::keep);
  say(fmt::format("Your changes go into {}, which extends {}", own.name, path.string()));
  return own.name;
}

[[noreturn]] void become_visual_editor(const Path& program, const Path& file, const Places& places) {
  for (const auto& [name, place] : {std::pair{"STICKMAP_SOCKET", places.socket},
                                    {"STICKMAP_CONFIG_DIR", places.config},
                                    {"STICKMAP_STATE_DIR", places.state}})
    setenv(name, place.c_str(), 1);  // NOLINT(concurrency-mt-unsafe): one thread
  execl(program.c_str(), program.c_str(), file.empty() ? nullptr : file.c_str(), nullptr);
  throw SystemFailure("cannot start " + program.string());
}

int edit_as_text(const Path& file, const Places& places) {
  // The variable may hold options too, as in "code --wait". Debian's `editor` is whichever the system has.
  const char* command = R"(exec ${VISUAL:-${EDITOR:-$(command -v editor || echo vi)}} "$1")";
  const pid_t child = checked(fork(), "cannot start an editor");
  if (child == 0) {
    execl("/bin/sh", "sh", "-c", command, "stickmap", file.c_str(), nullptr);
    _exit(127);
  }
  int status = 0;
  checked(TEMP_FAILURE_RETRY(waitpid(child, &status, 0)), "cannot wait for the editor");
  if (status != 0) throw Failure(fmt::format("the text editor failed; set EDITOR to one, or open {}", file.string()));
  ProfileFile::at(file, places).parse();
  return 0;
}

}  // namespace

int edit(const Arguments& arguments) {
  const Path editor = program_folder() / "stickmap-editor";
  const bool is_visual = !arguments.as_text && has_a_display() && is_present(editor);
  if (!is_visual && arguments.profile.empty())
    throw WrongUsage("name the profile; only the visual editor of the package stickmap-desktop opens without one");
  const Path file = arguments.profile.empty() ? Path() : file_to_edit(arguments);
  if (is_visual) become_visual_editor(editor, file, arguments.places);
  return edit_as_text(file, arguments.places);
}

}  // namespace stickmap::cli
