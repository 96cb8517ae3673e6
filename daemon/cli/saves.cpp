#include "cli/saves.h"

#include "cli/terminal.h"
#include "client/profile_files.h"

namespace stickmap::cli {
namespace {

Json reload_request(const Path& file, const Places& places) {
  Json request{{"command", "reload"}};
  try {
    request.update(ProfileFile::at(file, places).as_save());
  } catch (const Failure& failure) {
    request["problem"] = failure.what();
  }
  request["origin"] = file.string();
  return request;
}

}  // namespace

std::set<Path> take_saves(FileWatcher& watcher) {
  std::set<Path> saved = watcher.take_changes();
  if (saved.empty()) return saved;
  wait_for({}, static_cast<int>(milliseconds(FileWatcher::kSettle)));
  saved.merge(watcher.take_changes());
  return saved;
}

void forward_save(Connection& service, const Path& file, const Places& places) {
  try {
    service.ask(reload_request(file, places));
  } catch (const Disconnected&) {
    throw;
  } catch (const Failure& failure) {
    complain(failure.what());
  }
}

}  // namespace stickmap::cli
