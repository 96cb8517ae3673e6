#pragma once

#include <map>
#include <memory>

#include "service/devices/battery.h"
#include "service/devices/bias_memory.h"
#include "service/devices/pad_node.h"
#include "system/hid_device.h"
#include "system/places.h"

namespace stickmap {

// One real pad: the node with its controls, and the nodes that go with it. It is closed, and so left alone, unless
// something needs it.
class Pad {
 public:
  struct Wish {
    Grip::Want want = Grip::Want::nothing;
    Routing routing;
    bool recorded = false;
    bool reads_motion = false;
    bool reads_touchpad = false;
    // Takes it from the desktop's pointer.
    bool grabs_touchpad = false;
  };

  Pad(int key, const InputNode& node, const Places& places, InputThread& input);
  ~Pad();

  // Brings the nodes in line with the wish. Returns when to try again what could not be done yet.
  Time apply(const Wish& wish, const std::vector<InputNode>& companions);
  // Reads the calibration and the user's mappings again, at the next apply.
  void reload_layout() { layout_is_stale_ = true; }

  int key() const { return key_; }
  const PadNode& controls() const { return controls_; }
  const InputNode& node() const { return controls_.node(); }
  const DeviceDescription& description() const { return controls_.description(); }
  HidDevice hid_device() const { return {node().hid_parent}; }
  // The controls, and those of the other nodes that are being read.
  std::vector<const PadNode*> nodes_being_read() const;
  // Nothing unless the motion node is being read.
  std::optional<SensorState> sensor_state() const;
  const Layout& layout() const { return layout_; }
  const Calibration& calibration() const { return calibration_; }
  Battery& battery() { return battery_; }
  const Battery& battery() const { return battery_; }
  std::string problem() const;
  bool is_grabbed() const { return controls_.phase() == Grip::Phase::grabbed; }
  bool is_contested() const { return controls_.phase() == Grip::Phase::contested; }
  bool is_settling(Time now) const;

 private:
  // Says whether the pad would now be decoded differently.
  bool load_layout();
  Decoder make_decoder();
  // Returns when to call again.
  Time note_bias();
  // For when the sensor is about to be closed.
  void save_bias();
  Time apply_companions(const Wish& wish, const std::vector<InputNode>& companions);

  int key_;
  const Places& places_;
  InputThread& input_;
  Calibration calibration_;
  Layout layout_;
  bool layout_is_stale_ = true;
  std::string layout_problem_;
  Battery battery_;
  BiasMemory bias_;
  PadNode controls_;
  std::map<Path, PadNode> companions_;
};

}  // namespace stickmap
