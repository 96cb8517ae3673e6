#include "config/calibration_file.h"

#include <fmt/core.h>
#include <libevdev/libevdev.h>

#include <algorithm>

#include "config/describe.h"
#include "config/file_format.h"
#include "config/read_values.h"
#include "core/text.h"
#include "devices/events.h"

namespace stickmap {

void fields(auto& visit, AxisCalibration& axis) {
  constexpr Range kAnyValue{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max()};
  visit("min", axis.min, kAnyValue, "The lowest value reached.");
  visit("rest", axis.rest, kAnyValue, "Where the axis rests.");
  visit("max", axis.max, kAnyValue, "The highest value reached.");
  visit("noise", axis.noise, Range{0, kAnyValue.most}, "How far it wanders at rest.");
}

namespace {

constexpr FileFormat kFormat{1, "a calibration",
                             "if a newer stickmap wrote it, upgrade; otherwise run `stickmap calibrate --force`"};

void read_axis(const Entry& entry, Calibration& calibration) {
  int code = 0;
  while (code < ABS_CNT && lower(code_name(EV_ABS, code)) != entry.name) ++code;
  AxisCalibration axis;
  if (code == ABS_CNT) {
    entry.reject_name(in_quotes(entry.name) + " is not an axis", "use the kernel's name, such as ABS_X");
  } else if (read_settings(entry, axis) && (axis.min >= axis.max || axis.rest < axis.min || axis.rest > axis.max)) {
    entry.reject("rest must lie between min and max", "run `stickmap calibrate` again");
  } else {
    calibration.axes[code] = axis;
  }
}

}  // namespace

Calibration parse_calibration(std::string_view text, std::string_view file_name) {
  Calibration calibration;
  read_document(text, file_name, [&](const Entry& root, toml::table& /*table*/) {
    TableReader reader(root);
    if (!read_format(root, reader, kFormat)) return;
    reader("layout", calibration.layout, {}, "");
    const auto axes = reader.take("axes");
    for (const Entry& axis : axes ? axes->children() : std::vector<Entry>{}) read_axis(axis, calibration);
    reader.finish();
  });
  return calibration;
}

std::string write_calibration(const Calibration& calibration) {
  std::string text = fmt::format("format = {}\n", kFormat.number);
  if (!calibration.layout.empty()) text += fmt::format("layout = {}\n", write_toml_value(calibration.layout));
  if (!calibration.axes.empty()) text += "\n[axes]\n";
  for (const auto& [code, axis] : calibration.axes)
    text += fmt::format("{} = {{ min = {}, rest = {}, max = {}, noise = {} }}\n", code_name(EV_ABS, code), axis.min,
                        axis.rest, axis.max, axis.noise);
  return text;
}

std::string calibration_file_name(const DeviceId& id, std::string_view serial) {
  constexpr std::size_t kLongestSerial = 64;
  std::string plain = lower(serial.substr(0, kLongestSerial));
  std::erase_if(plain, [](char c) { return (c < '0' || c > '9') && (c < 'a' || c > 'z'); });
  return fmt::format("{:04x}-{:04x}-{:04x}-{:04x}{}{}.toml", id.bus, id.vendor, id.product, id.version,
                     plain.empty() ? "" : "-", plain);
}

}  // namespace stickmap
