#pragma once

#include <optional>

#include "core/output_state.h"
#include "core/pad_state.h"
#include "profile/needs.h"

namespace stickmap {

// The controls that have only a number. A virtual wheel has room for them: they are its clutch and its last buttons.
class NamelessControls {
 public:
  NamelessControls() = default;
  explicit NamelessControls(const Numbering& numbering);

  // Passes on those that the profile binds nowhere.
  void pass(const PadState& pad, const Needs& needs, OutputState& output) const;

 private:
  Buttons buttons_;
  std::optional<Axis> clutch_;
};

}  // namespace stickmap
