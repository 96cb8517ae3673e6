#pragma once

#include <set>

#include "client/connection.h"
#include "system/file_watcher.h"
#include "system/places.h"

// The service opens no file for a client, so `run` and `watch` send it each save.
namespace stickmap::cli {

// What has been saved, once the editor has had time to finish.
std::set<Path> take_saves(FileWatcher& watcher);

// The service keeps the last good profile if this one is broken, and shows the error in `status`.
void forward_save(Connection& service, const Path& file, const Places& places);

}  // namespace stickmap::cli
