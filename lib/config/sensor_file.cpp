#include "config/sensor_file.h"

#include <fmt/core.h>

#include <limits>

#include "config/file_format.h"
#include "config/read_values.h"

namespace stickmap {

// Outside the nameless namespace, for TableReader to find.
bool read(const Entry& entry, Vec3& vector) {
  if (entry.element_count() != 3) return entry.expect("a list of 3 numbers");
  return read(entry.element(0), vector.x) && read(entry.element(1), vector.y) && read(entry.element(2), vector.z);
}

namespace {

constexpr FileFormat kSensorFormat{1, "a motion sensor's state", "if a newer stickmap wrote it, upgrade"};
constexpr Range kAnyCount{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max()};
constexpr Range kAnyAmount{-1e15, 1e15};

void read_state(TableReader& reader, SensorState& state) {
  std::optional<double> timestamp;
  reader("bias", state.bias.known, Range{-kLargestBias, kLargestBias}, "");
  reader("still_mean", state.bias.still_mean, kAnyAmount, "");
  reader("still_seconds", state.bias.still_seconds, Range{0, kAnyAmount.most}, "");
  reader("has_moved", state.bias.has_moved, {}, "");
  reader("up", state.up, Range{-1, 1}, "");
  reader("accelerometer", state.accelerometer, kAnyCount, "");
  reader("gyro", state.gyro, kAnyCount, "");
  reader("timestamp", timestamp, Range{0, std::numeric_limits<std::uint32_t>::max()}, "");
  reader("clock_runs_double", state.clock_runs_double, {}, "");
  reader.finish();
  if (timestamp) state.timestamp = static_cast<std::uint32_t>(*timestamp);
  if (state.up && state.up->length() < 0.5) state.up.reset();
}

std::string vector_line(std::string_view name, Vec3 vector) {
  return fmt::format("{} = [{}, {}, {}]\n", name, write_number(vector.x), write_number(vector.y),
                     write_number(vector.z));
}

}  // namespace

SensorState parse_sensor_state(std::string_view text, std::string_view file_name) {
  SensorState state;
  read_document(text, file_name, [&](const Entry& root, toml::table& /*table*/) {
    TableReader reader(root);
    if (read_format(root, reader, kSensorFormat)) read_state(reader, state);
  });
  return state;
}

std::string write_sensor_bias(Vec3 bias) {
  return fmt::format("format = {}\n{}", kSensorFormat.number, vector_line("bias", bias));
}

std::string write_sensor_state(const SensorState& state) {
  const GyroBias& bias = state.bias;
  std::string text = bias.known ? write_sensor_bias(*bias.known) : fmt::format("format = {}\n", kSensorFormat.number);
  text += vector_line("still_mean", bias.still_mean);
  text += fmt::format("still_seconds = {}\nhas_moved = {}\n", write_number(bias.still_seconds), bias.has_moved);
  if (state.up) text += vector_line("up", *state.up);
  text += vector_line("accelerometer", state.accelerometer) + vector_line("gyro", state.gyro);
  if (state.timestamp) text += fmt::format("timestamp = {}\n", *state.timestamp);
  return text + fmt::format("clock_runs_double = {}\n", state.clock_runs_double);
}

}  // namespace stickmap
