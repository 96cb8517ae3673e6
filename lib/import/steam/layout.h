#pragma once

#include <list>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "import/layers.h"
#include "import/steam/names.h"
#include "import/steam/vdf.h"

// What a Steam layout says, the same for both versions of the file. Only its active groups are read.
namespace stickmap::steam {

using Settings = std::map<std::string, std::string, std::less<>>;

// Reads settings, and reports those that nothing asked for.
class SettingsReader {
 public:
  explicit SettingsReader(Settings settings) : unread_(std::move(settings)) {}

  std::optional<double> number(std::string_view name);
  double number(std::string_view name, double otherwise) { return number(name).value_or(otherwise); }
  bool is_on(std::string_view name, bool otherwise = false) { return number(name, otherwise ? 1 : 0) != 0; }
  // A radius out of 32767, as a share.
  std::optional<double> share(std::string_view name);
  // The buttons of `gyro_ratchet_button_mask`, where it is given. Each that stickmap lacks is reported.
  std::optional<std::vector<Control>> mask(Report& report);
  void report_unread(Report& report) const;

 private:
  Settings unread_;
  Settings read_;
};

// Sets and layers count from 0 here, in the order of Layout::presets.
struct Change {
  enum class Kind { set, next_set, previous_set, add_layer, remove_layer } kind;
  std::size_t preset = 0;
};

struct Group;

// What lasts for as long as a button is held.
struct Shift {
  std::vector<std::size_t> layers;
  // By source.
  std::map<std::string, const Group*> groups;
  // The buttons that other buttons' chords wait for.
  std::set<Control> chords;

  void add(const Shift& more);
  bool empty() const { return layers.empty() && groups.empty() && chords.empty(); }
  bool operator==(const Shift&) const = default;
};

struct Activator {
  enum class Kind { press, start, release, long_press, double_press, chord } kind = Kind::press;
  // For messages.
  std::string place;
  // The keys, the pointer, toggle, turbo and the label.
  Action action;
  // Where the order of its keys shows, as in a cheat code: the same keys, going down one after another.
  Shared<Macro> key_by_key;
  // In the order in which they act.
  std::vector<Change> changes;
  Shift shift;
  // Any one of them makes the chord.
  std::vector<Control> chord;
  // A long or double press, or a chord, takes its place.
  bool interruptable = true;
  Duration delay{};
  // Of a long or double press.
  Duration time{};
  // Of a soft press.
  std::optional<double> threshold;
};
using Activators = std::vector<const Activator*>;

struct Group {
  std::string place;
  std::string mode;
  Label name;
  Settings settings;
  std::map<std::string, Activators> inputs;
};

// An action set, or a layer over one.
struct Preset {
  std::string title;
  // In the profile.
  std::string layer_name;
  // Of a layer.
  std::optional<std::size_t> parent;
  // By source.
  std::map<std::string, const Group*> groups;
};

struct Layout {
  Layout() = default;
  // Its parts point at each other.
  Layout(const Layout&) = delete;
  Layout(Layout&&) = default;

  std::string title;
  std::string controller;
  // The sets, and then the layers. There is at least one set.
  std::vector<Preset> presets;
  std::size_t set_count = 0;
  // Has the names of the presets.
  LayerNames layer_names;
  std::list<Group> groups;
  std::list<Activator> activators;

  bool goes_by_nintendo_letters() const { return controller.starts_with("switch"); }
  bool has_valve_trackpads() const {
    return controller.empty() || controller == "neptune" || controller.starts_with("steamcontroller");
  }
};

// The file's `controller_mappings`. Throws Failure if it has none.
Node read_mappings(std::string_view text, std::string_view file_name);
// Texts that start with # stand for an entry in the layout's own translations.
class Translations {
 public:
  explicit Translations(const Node& mappings);
  std::string operator()(std::string_view text) const;

 private:
  Settings texts_;
};
std::string controller_of(const Node& mappings);

// Throws Failure.
Layout read_layout(const Node& mappings, Report& report);

}  // namespace stickmap::steam
