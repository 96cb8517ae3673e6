#include "service/devices/deck_mode.h"

#include "service/kernel_changes.h"
#include "service/timer.h"
#include "system/fd.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

constexpr const char* kLizardMode = "/sys/module/hid_steam/parameters/lizard_mode";
constexpr const char* kLizardNote = "lizard_mode";

std::string switch_lizard_mode_off() try {
  note_undo(kLizardNote, kLizardMode, "Y");
  if (const int error = write_attribute(kLizardMode, "N"); error != 0) throw SystemFailure(kLizardMode, error);
  return {};
} catch (const Failure& failure) {
  return std::string("the Steam Deck is silent until you hold Start for a second (") + failure.what() + ")";
}

std::string restore_lizard_mode() {
  undo(kLizardNote);
  return {};
}

}  // namespace

Time DeckMode::keep_as_pad(bool wanted) {
  if (!call_) {
    if (wanted && read_attribute(kLizardMode) == "Y") call_.emplace(switch_lizard_mode_off);
    if (!wanted && has_undo(kLizardNote)) call_.emplace(restore_lizard_mode);
    if (!call_) {
      problem_.clear();
      return kNever;
    }
    call_->ends_within(call_->kUsualLimit);
  }
  if (!call_->has_ended()) return clock_now() + kSlowCallPoll;
  problem_ = call_->take_result();
  call_.reset();
  // The wish may have changed during a slow call.
  return problem_.empty() ? keep_as_pad(wanted) : kNever;
}

}  // namespace stickmap
