#pragma once

#include <optional>
#include <string>

#include "service/slow_call.h"

namespace stickmap {

// A Steam Deck plays keyboard and mouse, and its pad is silent, until Start is held; the next hold silences it again
// with no releases. With the driver's `lizard_mode` off it is a pad for good.
class DeckMode {
 public:
  // Puts the setting back as it was once that is no longer wanted. Returns when to call again.
  Time keep_as_pad(bool wanted);
  const std::string& problem() const { return problem_; }

 private:
  // Gives the problem.
  std::optional<SlowCall<std::string>> call_;
  std::string problem_;
};

}  // namespace stickmap
