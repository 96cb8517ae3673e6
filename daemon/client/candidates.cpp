#include "client/candidates.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.h"

namespace stickmap {
namespace {

std::optional<Tie> tie_between(const Candidate& one, const Candidate& other) {
  const std::optional<std::string> program = one.match.tie_with(other.match);
  if (!program) return std::nullopt;
  if (one.file.path.filename() < other.file.path.filename()) return Tie{one.file.path, other.file.path, *program};
  return Tie{other.file.path, one.file.path, *program};
}

}  // namespace

std::string Tie::message() const {
  return fmt::format("the profiles {0} and {1} both match {2}, and {0} wins only by its name",
                     in_quotes(winner.stem().string()), in_quotes(loser.stem().string()), in_quotes(program));
}

Candidates Candidates::own(const Places& places) {
  return {places, {user_profiles(), std::filesystem::absolute(places.system_profiles())}};
}

Candidates Candidates::shipped(const Places& places) { return {places, {shipped_profiles()}}; }

std::vector<std::string> Candidates::reload() {
  const std::vector<Candidate> before = std::exchange(all_, {});
  const std::map<Path, std::string> known_errors = std::exchange(errors_, {});
  paths_ = {folders_.begin(), folders_.end()};
  std::set<std::string> names;
  std::vector<std::string> new_errors;
  for (const Path& folder : folders_) {
    for (const Path& path : profiles_in(folder)) {
      paths_.insert(path);
      if (!names.insert(lower(path.stem().string())).second) continue;
      const auto last_good = std::ranges::find(before, path, [](const Candidate& one) { return one.file.path; });
      try {
        const ProfileFile file = ProfileFile::at(path, places_);
        if (last_good != before.end()) refuse_emptied_files(last_good->file.text, file.text);
        for (const SourceFile& parent : file.text.parents) paths_.insert(parent.name);
        all_.push_back({file, Match(file.parse().match)});
      } catch (const Failure& failure) {
        errors_[path] = failure.what();
        if (!known_errors.contains(path) || known_errors.at(path) != failure.what())
          new_errors.emplace_back(failure.what());
        if (last_good != before.end()) all_.push_back(*last_good);
      }
    }
  }
  std::erase_if(all_, [](const Candidate& candidate) { return candidate.match.empty(); });
  return new_errors;
}

const Candidate* Candidates::for_process(const Process& process) const {
  const Candidate* chosen = nullptr;
  Fit best = Fit::none;
  for (const Candidate& candidate : all_) {
    const Fit fit = candidate.match.fit(process);
    if (fit <= best) continue;
    best = fit;
    chosen = &candidate;
  }
  return chosen;
}

std::vector<Tie> Candidates::ties() const {
  std::vector<Tie> found;
  for (const Candidate& candidate : all_)
    for (const Tie& tie : ties_of(candidate))
      if (tie.loser == candidate.file.path) found.push_back(tie);
  return found;
}

std::vector<Tie> Candidates::ties_of(const Candidate& profile) const {
  const Path own_folder = std::filesystem::absolute(profile.file.path).lexically_normal().parent_path();
  if (own_folder == shipped_profiles()) return {};
  const Path folder = std::ranges::count(folders_, own_folder) > 0 ? own_folder : folders_.front();
  std::vector<Tie> found;
  for (const Candidate& other : all_) {
    if (other.file.path.parent_path() != folder || lower(other.file.name()) == lower(profile.file.name())) continue;
    if (const auto tie = tie_between(profile, other)) found.push_back(*tie);
  }
  return found;
}

}  // namespace stickmap
