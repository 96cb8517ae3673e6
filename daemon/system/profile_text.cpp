#include "system/profile_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/parents.h"
#include "core/limits.h"
#include "core/text.h"
#include "system/places.h"

namespace stickmap {
namespace {

bool is_same_file(const Path& one, const Path& other) {
  std::error_code missing;
  return std::filesystem::equivalent(one, other, missing);
}

// A profile sees its own folder and the weaker ones, so a user's file never changes what a shipped one means.
Path find_parent_by_name(const std::string& name, const Path& child, const std::vector<Path>& folders) {
  const Path own_folder = child.parent_path();
  const auto own = std::ranges::find_if(folders, [&](const Path& folder) { return is_same_file(folder, own_folder); });
  std::vector<Path> visible(own == folders.end() ? folders.begin() : std::next(own), folders.end());
  if (lower(name) != lower(child.stem().string())) {
    visible.insert(visible.begin(), own_folder);
    return find_profile(name, visible);
  }
  try {
    return find_profile(name, visible);
  } catch (const Failure&) {
    throw Failure(fmt::format("extends goes in a circle: {} is this profile itself", in_quotes(name)));
  }
}

Path find_parent(const std::string& name, const Path& child, const std::vector<Path>& folders) {
  if (!is_profile_path(name)) return std::filesystem::absolute(find_parent_by_name(name, child, folders));
  const Path path = child.parent_path() / name;
  if (!is_present(path)) throw Failure(fmt::format("there is no file {}", path.lexically_normal().string()));
  std::error_code unreadable;
  return std::filesystem::canonical(path.parent_path(), unreadable) / path.filename();
}

}  // namespace

ProfileText read_profile_text(const Path& file, const std::vector<Path>& folders) {
  return with_parents({file.string(), read_file(file, kMaxProfileBytes)}, folders);
}

ProfileText with_parents(SourceFile profile, const std::vector<Path>& folders) {
  const auto find = [&](const std::string& name, const SourceFile& child) {
    const Path parent = find_parent(name, std::filesystem::absolute(child.name), folders);
    if (is_same_file(parent, profile.name)) return profile;
    return SourceFile{parent.string(), read_file(parent, kMaxProfileBytes)};
  };
  std::vector<SourceFile> parents = gather_parents(profile, find);
  return {std::move(profile), std::move(parents)};
}

std::vector<std::string> names_of_parents(const ProfileText& text) {
  std::vector<std::string> names;
  names.reserve(text.parents.size());
  for (const SourceFile& parent : text.parents) names.push_back(parent.name);
  return names;
}

std::set<Path> paths_to_watch(const FilesOfProfile& files, const std::vector<Path>& folders) {
  std::set<Path> paths{files.own};
  if (files.parents.empty() && !files.is_broken) return paths;
  paths.insert(files.own.parent_path());
  paths.insert(files.parents.begin(), files.parents.end());
  for (const Path& folder : folders) paths.insert(std::filesystem::absolute(folder));
  return paths;
}

}  // namespace stickmap
