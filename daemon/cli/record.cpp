#include <fcntl.h>

#include <csignal>
#include <map>

#include "cli/connection.h"
#include "cli/terminal.h"

namespace stickmap::cli {
namespace {

// Written as it comes, so that whatever ends the recording, what came before is kept.
class Output {
 public:
  Output(Path path, const std::string& start, Existing existing) : path_(std::move(path)) {
    write_file(path_, start, existing);
    file_ = Fd(checked(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), "cannot write " + path_.string()));
  }

  void append(const std::string& text) const { write_all(file_.get(), text, path_); }

 private:
  Path path_;
  Fd file_;
};

// By the member of the service's messages that fills each. drift.evemu has drift.motion.evemu beside it.
std::map<std::string, Path> files_for(const Arguments& arguments, const Json& start) {
  const Path file = arguments.file;
  std::map<std::string, Path> files{{"text", file}};
  // Nothing can be put beside /dev/stdout.
  std::error_code error;
  const bool has_room_beside = !std::filesystem::is_other(file, error) && !std::filesystem::is_symlink(file, error);
  for (const std::string node : {"motion", "touchpad"})
    if (start.contains(node) && has_room_beside)
      files[node] = Path(file).replace_extension(node + file.extension().string());
  if (arguments.motion.empty()) return files;
  if (!start.contains("motion")) throw Failure("this pad has no motion sensors; leave out --motion");
  files["motion"] = arguments.motion;
  return files;
}

// In the order that `replay` takes them.
std::string names_of(const std::map<std::string, Path>& files) {
  std::vector<std::string> names;
  for (const char* node : {"text", "motion", "touchpad"})
    if (files.contains(node)) names.push_back(files.at(node));
  return join(names, " ");
}

}  // namespace

int record(const Arguments& arguments) {
  for (const std::string& file : {arguments.file, arguments.motion}) refuse_existing(file, arguments.existing());
  const Fd signals = catch_signals({SIGINT, SIGTERM, SIGHUP});
  Connection service(arguments.places.socket);
  const Json start = service.ask(request("record", arguments));
  const std::map<std::string, Path> files = files_for(arguments, start);
  for (const auto& [node, file] : files) refuse_existing(file, arguments.existing());
  std::map<std::string, Output> outputs;
  for (const auto& [node, file] : files) outputs.try_emplace(node, file, start.value(node, ""), arguments.existing());
  say_to(stderr, fmt::format("Recording to {}. Press Ctrl+C to stop.", names_of(files)));

  std::size_t count = 0;
  std::string ending;
  for (bool stopping = false; !stopping && ending.empty();) {
    stopping = !service.has_events() && wait_for({service.fd(), signals.get()}, -1)[1];
    // Events come in batches, and the last is still on its way.
    if (stopping) wait_for({}, 50);
    for (const Json& event : service.take_events()) {
      count += static_cast<std::size_t>(std::ranges::count(event.value("text", ""), '\n'));
      for (const auto& [node, output] : outputs) output.append(event.value(node, ""));
      if (event["event"] == "end") ending = ", since " + event.value("reason", "");
    }
  }
  say_to(stderr,
         fmt::format("Stopped after {} events{}. Try: stickmap replay PROFILE {}", count, ending, names_of(files)));
  return 0;
}

}  // namespace stickmap::cli
