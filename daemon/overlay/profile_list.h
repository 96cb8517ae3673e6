#pragma once

#include <optional>
#include <string>
#include <vector>

#include "system/files.h"

namespace stickmap::overlay {

// The profiles that go by name, in the order of the alphabet, as they were when the list opened.
class ProfileList {
 public:
  // A name in an earlier folder hides the same name in a later one.
  ProfileList(std::vector<Path> folders, const std::string& active_name);

  int size() const { return static_cast<int>(files_.size()); }
  std::string name(int index) const { return file(index).stem(); }
  // Reads the file, and says what is wrong with it if it is broken.
  std::string description(int index) const;
  std::optional<int> active() const { return active_; }

  // That many steps down from the active profile, or from the top. Nothing if the list is empty.
  std::optional<int> choice(int moved) const;

 private:
  const Path& file(int index) const { return files_[static_cast<std::size_t>(index)]; }

  std::vector<Path> folders_;
  std::vector<Path> files_;
  std::optional<int> active_;
};

}  // namespace stickmap::overlay
