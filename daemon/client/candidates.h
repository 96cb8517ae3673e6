#pragma once

#include <map>
#include <set>

#include "client/match.h"
#include "client/profile_files.h"

namespace stickmap {

// A profile that has a `match`.
struct Candidate {
  ProfileFile file;
  Match match;
};

// Two profiles of one folder that fit a program equally well.
struct Tie {
  Path winner;
  Path loser;
  std::string program;

  std::string message() const;
  static constexpr std::string_view kHint =
      R"(take it out of one match, or tell them apart by arguments, as in { program = "dosbox", args = "*keen*" })";
};

// The profiles of some folders that can be picked for a game.
class Candidates {
 public:
  // Those that switch by themselves: the user's and the system's, never the shipped ones.
  static Candidates own(const Places& places);
  static Candidates shipped(const Places& places);

  // A broken save leaves the last good one in place. Returns the errors that are new.
  std::vector<std::string> reload();

  bool empty() const { return all_.empty(); }
  // Of equal fits, the one in the stronger folder, and then the first by name. Null if none fits.
  const Candidate* for_process(const Process& process) const;
  std::vector<Tie> ties() const;
  // As if `profile` were among them.
  std::vector<Tie> ties_of(const Candidate& profile) const;
  // Where a save can change any of them.
  const std::set<Path>& paths() const { return paths_; }

 private:
  Candidates(Places places, std::vector<Path> folders) : places_(std::move(places)), folders_(std::move(folders)) {}

  Places places_;
  std::vector<Path> folders_;
  std::vector<Candidate> all_;
  std::set<Path> paths_;
  std::map<Path, std::string> errors_;
};

}  // namespace stickmap
