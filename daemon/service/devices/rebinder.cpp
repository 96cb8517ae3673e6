#include "service/devices/rebinder.h"

#include "service/kernel_changes.h"
#include "service/log.h"
#include "system/fd.h"
#include "system/sysfs.h"

namespace stickmap {
namespace {

constexpr const char* kRebindNote = "rebind-";
constexpr const char* kProbe = "/sys/bus/hid/drivers_probe";
// A pad on a poor radio link can miss its driver's first questions.
constexpr int kBindAttempts = 3;

std::string rebind(const HidDevice& device) try {
  const std::string name = device.folder.filename();
  note_undo(kRebindNote + name, kProbe, name);
  const int error = write_attribute(device.folder / "driver/unbind", name);
  for (int attempt = 1; attempt < kBindAttempts && device.driver().empty(); ++attempt) write_attribute(kProbe, name);
  // The last attempt, and nothing to a device that has a driver.
  undo(kRebindNote + name);
  if (error != 0) throw SystemFailure("cannot take " + name + " from the program that has it open", error);
  if (device.driver().empty()) throw Failure(name + " did not come back; connect it again");
  return {};
} catch (const Failure& failure) {
  return failure.what();
}

}  // namespace

void Rebinder::recover() { undo_all(kRebindNote); }

void Rebinder::start(const HidDevice& device) {
  calls_.try_emplace(device.folder, [device] { return rebind(device); });
}

bool Rebinder::is_busy() {
  for (auto call = calls_.begin(); call != calls_.end();) {
    if (!call->second.has_ended()) {
      ++call;
      continue;
    }
    if (const std::string problem = call->second.take_result(); !problem.empty()) log(problem);
    call = calls_.erase(call);
  }
  return !calls_.empty();
}

}  // namespace stickmap
