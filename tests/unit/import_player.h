#pragma once

#include <gmock/gmock.h>

#include "import/import.h"
#include "replay/output_log.h"
#include "support/rehearsal.h"

namespace stickmap::test {

// Without the comments at the top.
inline std::string body_of(const Imported& imported) { return imported.toml.substr(imported.toml.find("\n\n") + 2); }

inline std::string failure_of(std::string_view text, std::string_view file_name,
                              const ReadInclude& read_include = read_include_from_disk) {
  try {
    import_file(text, file_name, read_include);
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "no failure";
}

inline auto has_line_with(const std::string& words) { return testing::Contains(testing::HasSubstr(words)); }

// An imported profile, with a spare numbered button that switches to each layer.
inline std::shared_ptr<const Profile> with_a_way_into_each_layer(const Imported& imported) {
  Profile profile = parse_profile(imported.toml, "imported");
  Button button = Button::first_numbered;
  for (const auto& [name, layer] : profile.everyone.layers) {
    profile.everyone.base.buttons[{button}] = Shared(ButtonBinding{.press = {.switch_layer = {Shared(name)}}});
    button = after(button, 1);
  }
  return std::make_shared<const Profile>(std::move(profile));
}

// Plays a pad that has every control, by the controls' names.
class ImportPlayer {
 public:
  explicit ImportPlayer(std::shared_ptr<const Profile> profile) : profile_(std::move(profile)) {
    pad_.reported = Axes::range(Axis::left_x, kPositionalAxes);
    output_.use(0, profile_, now_);
    output_.remapper().attach(0, pad_, now_);
  }
  explicit ImportPlayer(const Imported& imported) : ImportPlayer(with_a_way_into_each_layer(imported)) {}

  // False if the profile has no such layer.
  bool enter(const std::string& layer) {
    const auto& layers = profile_->everyone.layers;
    if (!layers.contains(layer)) return layer == kBaseLayer;
    tap(name_of(after(Button::first_numbered, std::distance(layers.begin(), layers.find(layer)))));
    return true;
  }

  // A trigger goes to `depth`, and a stick's button tilts the stick.
  ImportPlayer& set(std::string_view name, double depth) {
    const Button button = button_named(name).value();
    if (kTriggerButtons.has(button)) {
      pad_[trigger_axis(button)] = depth;
    } else if (kStickButtons.has(button)) {
      const Stick stick = buttons_of(Stick::left).has(button) ? Stick::left : Stick::right;
      const std::size_t which = index_of(button) - index_of(up_button(stick));
      pad_.set_stick(stick, unit_vector(which < 4 ? 1U << which : kUp) * depth);
    } else {
      pad_.buttons.set(button, depth > 0);
    }
    return frame();
  }
  ImportPlayer& hold(std::string_view name) { return set(name, 1); }
  ImportPlayer& let_go(std::string_view name) { return set(name, 0); }
  ImportPlayer& tap(std::string_view name) { return hold(name).wait(30).let_go(name).wait(20); }

  ImportPlayer& tilt(Stick stick, Vec2 position) {
    pad_.set_stick(stick, position);
    return frame();
  }
  // Nothing lifts the finger.
  ImportPlayer& touch(Surface surface, std::optional<Vec2> place) {
    Finger& finger = pad_.fingers[index_of(surface)];
    if (place && finger.down) finger.travel += (*place - finger.place) * 0.5;
    finger.down = place.has_value();
    finger.place = place.value_or(finger.place);
    pad_.buttons.set(touch_button(surface), finger.down);
    return frame();
  }
  // For a second, at a steady rate, held so that `up` points away from the ground.
  ImportPlayer& turn_right(double degrees, Vec3 up = {0, 1, 0}) {
    for (int i = 0; i < 100; ++i) {
      wait(10);
      output_.remapper().gyro(0, {.rate = {0, -degrees, 0}, .seconds = 0.01, .up = up}, now_);
    }
    return *this;
  }

  ImportPlayer& wait(double ms) {
    now_ += from_seconds(ms / 1000);
    output_.remapper().advance(now_);
    return *this;
  }

  std::set<std::string> layers() {
    std::set<std::string> names;
    const LayerSet on = output_.remapper().snapshot(0).layers;
    LayerId id = LayerId::base;
    for (const auto& [name, layer] : profile_->everyone.layers) {
      id = after(id, 1);
      if (on.has(id)) names.insert(name);
    }
    return names;
  }

  // Whether it sent `event`, such as "KEY_A" or "-ABS_HAT0X".
  bool has_sent(std::string_view event) const {
    const int sign = event.starts_with('-') ? -1 : 1;
    return std::ranges::any_of(
        sent, [&](const Emitted& one) { return one.code == event.substr(sign < 0 ? 1 : 0) && one.value * sign > 0; });
  }

  // The keys and buttons that went down since the last call, as in "KEY_A BTN_LEFT".
  std::string take_presses() {
    std::vector<std::string> codes;
    for (const Emitted& event : sent)
      if (event.value > 0 && (event.code.starts_with("KEY_") || event.code.starts_with("BTN_")))
        codes.push_back(event.code);
    sent.clear();
    return join(codes, " ");
  }

  Emissions sent;

 private:
  ImportPlayer& frame() {
    wait(2);
    output_.remapper().frame(0, now_);
    return wait(2);
  }

  std::shared_ptr<const Profile> profile_;
  PadState pad_;
  Time now_{};
  LoggedRemapper output_{sent.listener()};
};

}  // namespace stickmap::test
