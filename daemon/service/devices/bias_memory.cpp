#include "service/devices/bias_memory.h"

#include <utility>

#include "config/sensor_file.h"
#include "core/failure.h"
#include "service/log.h"

namespace stickmap {
namespace {

constexpr std::size_t kLongestBiasFile = 4096;
// In degrees a second. Two rests of one pad differ by less.
constexpr double kWorthSaving = 0.05;
constexpr Duration kBetweenSaves = 60s;
constexpr Duration kUntilLearned = 5s;

}  // namespace

std::optional<Vec3> BiasMemory::recall() {
  if (std::exchange(has_read_, true)) return latest_;
  try {
    if (const auto text = read_file_if_present(file_, kLongestBiasFile))
      latest_ = saved_ = parse_sensor_state(*text, file_.string()).bias.known;
  } catch (const Failure& failure) {
    log(std::string(failure.what()) + "\nThe gyro's bias will be learned anew.");
  }
  return latest_;
}

Time BiasMemory::note(const std::optional<Vec3>& bias, Time now) {
  if (!bias) return now + kUntilLearned;
  latest_ = bias;
  if (now >= next_save_) {
    save();
    next_save_ = now + kBetweenSaves;
  }
  return next_save_;
}

void BiasMemory::save() {
  if (!latest_ || (saved_ && (*latest_ - *saved_).length() < kWorthSaving)) return;
  // Also if it fails, so that a full disk is not tried and logged over and over.
  saved_ = latest_;
  try {
    write_file(file_, write_sensor_bias(*latest_), Existing::replace);
  } catch (const Failure& failure) {
    log(failure.what());
  }
}

}  // namespace stickmap
