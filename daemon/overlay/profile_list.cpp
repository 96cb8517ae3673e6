#include "overlay/profile_list.h"

#include <map>

#include "core/failure.h"
#include "core/text.h"
#include "overlay/notes.h"
#include "system/places.h"
#include "system/profile_text.h"

namespace stickmap::overlay {

ProfileList::ProfileList(std::vector<Path> folders, const std::string& active_name) : folders_(std::move(folders)) {
  std::map<std::string, Path> by_name;
  for (const Path& folder : folders_)
    for (const Path& path : profiles_in(folder)) by_name.emplace(lower(path.stem().string()), path);
  for (const auto& [folded_name, path] : by_name) {
    if (folded_name == lower(active_name)) active_ = size();
    files_.push_back(path);
  }
}

std::string ProfileList::description(int index) const {
  try {
    return parse_profile(read_profile_text(file(index), folders_)).description;
  } catch (const Failure& failure) {
    return short_error(failure.what());
  }
}

std::optional<int> ProfileList::choice(int moved) const {
  if (files_.empty()) return std::nullopt;
  return (active_.value_or(0) + moved % size() + size()) % size();
}

}  // namespace stickmap::overlay
