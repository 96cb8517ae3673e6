#pragma once

#include "cli/desktop.h"
#include "client/candidates.h"

namespace stickmap::cli {

// Offers a shipped profile, once, when its game starts.
class Offers {
 public:
  explicit Offers(Places places);

  // For a process that none of the user's profiles fits.
  void consider(const Process& process);

  // Readable when there may be an answer. Negative before the first offer.
  int fd() const { return questions_.fd(); }
  void take_answers();

 private:
  void accept(const ProfileFile& shipped) const;

  Places places_;
  Candidates shipped_;
  Questions questions_;
  std::set<std::string> tried_;
  std::map<std::uint32_t, ProfileFile> waiting_;
};

}  // namespace stickmap::cli
