#pragma once

#include <set>
#include <vector>

#include "config/profile_file.h"
#include "system/files.h"

// A profile's file together with those that it extends. `folders` are where names are looked up, the strongest first.
namespace stickmap {

// These throw Failure.
ProfileText read_profile_text(const Path& file, const std::vector<Path>& folders);
// For a text that is, or is to be, in the file that it names.
ProfileText with_parents(SourceFile profile, const std::vector<Path>& folders);

std::vector<std::string> names_of_parents(const ProfileText& text);

struct FilesOfProfile {
  Path own;
  std::vector<std::string> parents;
  // It may then be waiting for a parent that is yet to be written.
  bool is_broken = false;
};

// Where a save can change the profile. A new file in one of the folders may take a parent's place.
std::set<Path> paths_to_watch(const FilesOfProfile& files, const std::vector<Path>& folders);

}  // namespace stickmap
