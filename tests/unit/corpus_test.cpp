// Tests on real devices, recordings and profiles.
#include <gtest/gtest.h>
#include <libevdev/libevdev.h>

#include <pugixml.hpp>

#include "devices/classify.h"
#include "import/import.h"
#include "import/qt_keys.h"
#include "support/folders.h"
#include "support/rehearsal.h"
#include "system/profile_text.h"

namespace stickmap::test {
namespace {

// `claim` reads "south=BTN_EAST" or "left_stick.y=-ABS_Y".
void expect_lands(const DeviceDescription& device, Decoder decoder, std::string_view claim) {
  const auto sides = split(claim, '=');
  const bool toward_minimum = sides[1].starts_with('-');
  const std::string source(sides[1].substr(toward_minimum ? 1 : 0));
  const int code = source.starts_with("0x") ? parse_number<int>(source.substr(2), 16).value()
                                            : libevdev_event_code_from_code_name(source.c_str());
  const Frame frame = !source.starts_with("ABS_")
                          ? press(code)
                          : move(code, toward_minimum ? device.axes.at(code).min : device.axes.at(code).max);
  for (const input_event& event : finished(frame)) decoder.feed(event);

  std::vector<std::string> moved;
  decoder.state().buttons.for_each([&](Button button) {
    if (button < Button::first_numbered) moved.push_back(name_of(button));
  });
  for (std::size_t axis = 0; axis < kPositionalAxes; ++axis)
    if (const double value = decoder.state().axes[axis]; value != 0)
      moved.push_back(fmt::format("{}{}", value > 0.999 ? "" : "not fully ", name_of(static_cast<Axis>(axis))));
  EXPECT_EQ(join(moved, " and "), sides[0]) << claim;
}

void expect_layouts(const std::function<Layout(const DeviceDescription&)>& resolve,
                    const std::set<std::string_view>& except = {}) {
  const std::string table = text_of(source_folder() / "tests/corpus/layouts.txt");
  std::size_t devices = 0;
  for (const std::string_view line : split(table, '\n')) {
    const auto fields = words(line);
    if (fields.empty() || line.starts_with('#')) continue;
    ++devices;
    SCOPED_TRACE(fields[0]);
    std::istringstream in(text_of(corpus_folder() / "devices" / (std::string(fields[0]) + ".evemu")));
    const DeviceDescription device = RecordingReader(in, "device").device();
    const NodeKind kind = classify(device);
    EXPECT_EQ(kind <= NodeKind::touchpad ? name_of(kind) : "other", fields[1]);
    if (except.contains(fields[0])) continue;
    for (const std::string_view claim : std::span(fields).subspan(2))
      expect_lands(device, {device, resolve(device), {}}, claim);
  }
  EXPECT_EQ(devices, list_folder(corpus_folder() / "devices").size());
}

TEST(Corpus, EveryDeviceIsClassifiedAndEveryControlLands) {
  SKIP_WITHOUT_CORPUS();
  expect_layouts([](const DeviceDescription& device) { return resolve_layout(device, {}, ""); });
}

TEST(Corpus, TheRulesAloneFindThemToo) {
  SKIP_WITHOUT_CORPUS();
  // Nothing that this one declares tells the order of its buttons.
  expect_layouts(layout_from_rules, {"ibuffalo-snes-usb"});
}

TEST(Corpus, TheCommunityDatabaseMakesNoneWorse) {
  SKIP_WITHOUT_CORPUS();
  const std::string database = text_of(corpus_folder() / "gamecontrollerdb.txt");
  expect_layouts([&](const DeviceDescription& device) { return resolve_layout(device, {}, database); });
}

Emissions play_recording(const char* profile, const std::string& name) {
  return Rehearsal::play_texts(profile, {text_of(corpus_folder() / "recordings" / (name + ".evemu"))});
}

TEST(Corpus, SnapbackPressesNoOppositeDirection) {
  SKIP_WITHOUT_CORPUS();
  const auto late_presses = [](const char* profile) {
    return std::ranges::count_if(play_recording(profile, "dualsense-right-stick-snapback"),
                                 [](const Emitted& event) { return event.ms > 4866 && event.value == 1; });
  };
  EXPECT_EQ(late_presses(R"(right_stick = "arrows")"), 0);
  EXPECT_GT(late_presses(R"(right_stick = { to = "arrows", snapback = false })"), 0);
}

TEST(Corpus, DriftingSticksPressNothing) {
  SKIP_WITHOUT_CORPUS();
  EXPECT_TRUE(play_recording(R"(right_stick = "arrows")", "steam-deck-drift-and-controls").empty());
  EXPECT_TRUE(play_recording(R"(right_stick = "arrows")", "madcatz-xbox360-drift").empty());
}

TEST(Corpus, ARestingGyroDoesNotCreep) {
  SKIP_WITHOUT_CORPUS();
  // The recording lasts 3.67 s, so a degree a minute would be 61 px.
  for (const char* space : {"local", "player", "world"}) {
    const std::string profile =
        fmt::format(R"(gyro = {{ to = "mouse", sensitivity = "1000px/deg", space = "{}" }})", space);
    EXPECT_EQ(play_recording(profile.c_str(), "dualsense-gyro-at-rest").size(), 0) << space;
  }
  EXPECT_GT(play_recording(R"(gyro = "mouse")", "dualsense-gyro-handheld").size(), 1000);
}

struct RecordedPad {
  std::string name;
  Decoder decoder;
  std::vector<input_event> events;
};

std::vector<RecordedPad> recorded_pads() {
  std::vector<RecordedPad> pads;
  for (const Path& file : list_folder(corpus_folder() / "recordings")) {
    std::istringstream in(text_of(file));
    RecordingReader recording(in, file.filename().string());
    if (classify(recording.device()) != NodeKind::pad) continue;
    RecordedPad& pad = pads.emplace_back(RecordedPad{file.stem().string(), decoder_for(recording, {})});
    while (const auto event = recording.next()) pad.events.push_back(*event);
  }
  return pads;
}

// The pad comes to rest and stays plugged in, since unplugging lets go of anything. Returns how much was sent.
int expect_to_let_go(const std::shared_ptr<const Profile>& profile, const RecordedPad& pad) {
  std::map<std::string, int, std::less<>> levels;
  int sent = 0;
  LoggedRemapper output([&](const OutputEvent& event) {
    ++sent;
    if (event.device != "pointer" && !event.code.starts_with("REL_")) levels[std::string(event.code)] = event.value;
  });
  Decoder decoder = pad.decoder;
  Remapper& remapper = output.remapper();
  output.use(0, profile, time_of(pad.events.front()));
  remapper.attach(0, decoder.state(), remapper.now());
  for (const input_event& event : pad.events)
    if (decoder.feed(event)) remapper.frame(0, time_of(event));
  decoder.rest();
  remapper.frame(0, remapper.now());
  remapper.advance(remapper.now() + 3s);
  for (const auto& [code, value] : levels) EXPECT_EQ(value, 0) << code << " after " << pad.name;
  EXPECT_EQ(remapper.deadline(), kNever) << pad.name;
  return sent;
}

TEST(Corpus, EveryShippedProfileLetsGoAfterEveryRecording) {
  SKIP_WITHOUT_CORPUS();
  const std::vector<RecordedPad> pads = recorded_pads();
  const std::vector<Path> files = list_folder(source_folder() / "profiles");
  ASSERT_FALSE(files.empty());
  for (const Path& file : files) {
    SCOPED_TRACE(file.stem().string());
    const auto profile = std::make_shared<const Profile>(parse_profile(read_profile_text(file, {})));
    int sent = 0;
    for (const RecordedPad& pad : pads) sent += expect_to_let_go(profile, pad);
    EXPECT_GT(sent, 20);
  }
}

// The keys that the first set's slots name for a control, by the kernel's names.
std::set<std::string> keys_named_by(pugi::xml_node control) {
  std::set<std::string> keys;
  for (const pugi::xml_node slot : control.child("slots").children("slot"))
    if (const auto output = key_from_qt(slot.child("code").text().as_uint());
        output && slot.child_value("mode") == std::string_view("keyboard"))
      keys.insert(code_name(EV_KEY, static_cast<int>(*output)));
  return keys;
}

// Taps a control, then holds it, each time from the start of the profile.
void expect_same_keys(const std::string& profile, pugi::xml_node control, const Frame& down, const Frame& up,
                      int& checked) {
  std::set<std::string> pressed;
  for (const double held : {100, 1500})
    for (const Emitted& event : Rehearsal().at(10, down).at(held, up).play(profile))
      if (event.device == "keyboard") pressed.insert(event.code);
  const std::set<std::string> named = keys_named_by(control);
  // A button that holds another set also presses what that set gives it.
  if (!control.child("setselect").empty())
    std::erase_if(pressed, [&](const std::string& key) { return !named.contains(key); });
  EXPECT_EQ(pressed, named) << control.name() << " " << control.attribute("index").value();
  checked += named.empty() ? 0 : 1;
}

void expect_same_buttons(const std::string& profile, pugi::xml_node set, int& checked) {
  constexpr std::array kCodes{BTN_A,     BTN_B,      BTN_X,      BTN_Y,  BTN_SELECT, BTN_MODE,
                              BTN_START, BTN_THUMBL, BTN_THUMBR, BTN_TL, BTN_TR};
  for (const pugi::xml_node button : set.children("button")) {
    const int code = kCodes.at(button.attribute("index").as_uint() - 1);
    expect_same_keys(profile, button, press(code), release(code), checked);
  }
  for (const pugi::xml_node trigger : set.children("trigger")) {
    const int code = trigger.attribute("index").as_int() % 2 == 1 ? ABS_Z : ABS_RZ;
    expect_same_keys(profile, trigger.find_child_by_attribute("triggerbutton", "index", "2"), move(code, 255),
                     move(code, 0), checked);
  }
  for (const auto& [index, code, value] :
       {std::tuple{"1", ABS_HAT0Y, -1}, {"2", ABS_HAT0X, 1}, {"4", ABS_HAT0Y, 1}, {"8", ABS_HAT0X, -1}})
    expect_same_keys(profile, set.child("dpad").find_child_by_attribute("dpadbutton", "index", index),
                     move(code, value), move(code, 0), checked);
}

TEST(Corpus, AntiMicroXProfilesImportAndPressTheSameKeys) {
  SKIP_WITHOUT_CORPUS();
  int profiles = 0;
  int whole = 0;
  int checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_folder() / "amgp")) {
    if (entry.path().extension() != ".amgp" && entry.path().extension() != ".xml") continue;
    SCOPED_TRACE(entry.path().string());
    const Imported imported = import_file(text_of(entry), entry.path().string());
    ++profiles;
    whole += imported.losses.empty() ? 1 : 0;
    pugi::xml_document original;
    ASSERT_TRUE(original.load_file(entry.path().c_str()));
    // The two for raw joysticks number their controls for devices that are not in the corpus.
    if (original.child("gamecontroller").empty()) continue;
    expect_same_buttons(imported.toml,
                        original.child("gamecontroller").child("sets").find_child_by_attribute("set", "index", "1"),
                        checked);
  }
  EXPECT_EQ(profiles, 48);
  EXPECT_GE(whole, 41);
  EXPECT_GT(checked, 400);
}

}  // namespace
}  // namespace stickmap::test
