// One libFuzzer program for every parser; $FUZZ picks which. A parser may throw Failure and nothing else.
#include <cstdlib>
#include <map>

#include "config/calibration_file.h"
#include "config/describe.h"
#include "config/service_config.h"
#include "devices/sdl_mapping.h"
#include "import/import.h"
#include "plot/plot.h"
#include "support/play.h"
#include "support/rehearsal.h"

namespace stickmap::test {
namespace {

void must_hold(bool condition) {
  if (!condition) std::abort();
}

// Whatever loads must also run, be drawn, and be written so that it loads again.
void fuzz_profile(std::string_view text) {
  static const std::vector<Frame> frames = lively_play(600, 3);
  const auto profile = std::make_shared<const Profile>(parse_profile(text, "fuzz"));
  LoggedRemapper output([](const OutputEvent& /*event*/) {});
  static const Decoder fresh(xbox_pad(), layout_from_rules(xbox_pad()), {});
  Decoder decoder = fresh;
  output.use(0, profile, {});
  output.remapper().attach(0, decoder.state(), {});
  for (std::size_t i = 0; i < frames.size(); ++i)
    for (const input_event& event : frames[i])
      if (decoder.feed(event) && i % 10 == 0) output.remapper().frame(0, Time{i * 1ms});
  output.use(0, profile, Time{1s});
  must_hold(!Plot(*profile).svg("fuzz").empty() && describe(*profile).is_object());
  must_hold(write_profile(*profile).find('\033') == std::string::npos);
}

void fuzz_settings(std::string_view text) {
  if (text.starts_with("format")) {
    const Calibration calibration = parse_calibration(text, "fuzz");
    Decoder decoder(xbox_pad(), resolve_layout(xbox_pad(), calibration, ""), calibration);
    for (const input_event& event : finished(push(30, 1) + move(ABS_Z, 9))) decoder.feed(event);
    must_hold(std::abs(decoder.state()[Axis::left_x]) <= 1);
  } else {
    parse_service_config(text, "fuzz");
  }
}

void fuzz_socket(std::string_view text) {
  const Request request = parse_request(text);
  if (request.command == Command::set)
    parse_profile("left_stick = \"arrows\"\nsouth = \"z\"", "fuzz", {{request.path, request.value}});
  if (request.command == Command::get) setting_at(parse_profile("left_stick = \"arrows\"", "fuzz"), request.path);
}

void fuzz_recording(std::string_view text) {
  // Nothing in this profile moves by itself, so a gap of years costs nothing.
  Rehearsal::play_texts(
      "left_stick = \"arrows\"\nunbound = \"pass\"\nbutton2 = { tap = \"a\", hold = \"b\" }\ngyro = \"mouse\"",
      {std::string(text)});
}

void fuzz_mapping(std::string_view text) {
  const Layout layout = resolve_layout(xbox_pad(), {}, text);
  Decoder decoder(xbox_pad(), layout, {});
  for (const input_event& event : finished(push(30, 1) + press(BTN_A) + move(ABS_HAT0X, -1))) decoder.feed(event);
  must_hold(routes_from_mapping(mapping_from_routes(layout.routes, xbox_pad()), xbox_pad()).has_value());
}

// Any line of === starts a file that a JoyShockMapper config can include: 1.txt, 2.txt and so on. It is 0.txt itself.
std::optional<std::string> fuzzed_file(std::string_view text, const std::filesystem::path& path) {
  constexpr std::string_view kDivider = "\n===\n";
  for (int number = 0; path != std::to_string(number) + ".txt"; ++number) {
    const std::size_t end = text.find(kDivider);
    if (end == std::string_view::npos) return std::nullopt;
    text.remove_prefix(end + kDivider.size());
  }
  return std::string(text.substr(0, text.find(kDivider)));
}

void fuzz_import(std::string_view text, const char* name) {
  try {
    const auto read_include = [&](const std::filesystem::path& path) { return fuzzed_file(text, path); };
    const Imported imported = import_file(*read_include("0.txt"), name, read_include);
    must_hold(imported.toml.find('\033') == std::string::npos);
  } catch (const Failure& failure) {
    // An importer must never write what does not load. The fuzzer learns these words, and has them quoted back.
    constexpr std::string_view kOwnFault = "the converted profile";
    must_hold(std::string_view(failure.what()).find(kOwnFault) == std::string_view::npos ||
              lower(text).find(kOwnFault) != std::string::npos);
  }
}

}  // namespace
}  // namespace stickmap::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace stickmap::test;
  static const auto target =
      std::map<std::string, void (*)(std::string_view)>{
          {"profile", fuzz_profile},
          {"settings", fuzz_settings},
          {"socket", fuzz_socket},
          {"recording", fuzz_recording},
          {"mapping", fuzz_mapping},
          {"antimicrox", [](std::string_view text) { fuzz_import(text, "fuzz.amgp"); }},
          {"qjoypad", [](std::string_view text) { fuzz_import(text, "fuzz.lyt"); }},
          {"steam", [](std::string_view text) { fuzz_import(text, "fuzz.vdf"); }},
          {"joyshockmapper", [](std::string_view text) { fuzz_import(text, "0.txt"); }},
      }
          .at(std::getenv("FUZZ"));  // NOLINT(concurrency-mt-unsafe): nothing sets it
  try {
    target({data, size});
  } catch (const stickmap::Failure&) {
    return 0;
  }
  return 0;
}
