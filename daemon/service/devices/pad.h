#pragma once

#include <map>
#include <memory>
#include <optional>

#include "service/devices/rumbler.h"
#include "service/input/input_thread.h"
#include "system/places.h"
#include "system/udev.h"

namespace stickmap {

// One real pad with its companion nodes. It is closed, and so left alone, unless something needs it.
class Pad {
 public:
  struct Wish {
    bool open = false;
    bool grabbed = false;
    // From 0.
    int player = 0;
    bool feeds_engine = true;
    bool recorded = false;
    bool reads_motion = false;
  };

  Pad(int key, InputNode node, const Places& places, InputThread& input);
  ~Pad();

  // Brings the nodes in line with the wish. Returns when to try again what could not be done yet.
  Time apply(const Wish& wish, const std::vector<InputNode>& companions);
  void close();
  // Reads the calibration and the user's mappings again, at the next apply.
  void reload_layout() { layout_stale_ = true; }

  int key() const { return key_; }
  const InputNode& node() const { return node_; }
  const DeviceDescription& description() const { return description_; }
  // Null unless the motion node is being read.
  const DeviceDescription* motion_description() const { return motion_ ? &motion_->description : nullptr; }
  const Layout& layout() const { return layout_; }
  const Calibration& calibration() const { return calibration_; }
  const std::string& problem() const { return problem_.empty() ? layout_problem_ : problem_; }
  bool is_open() const { return open_ != nullptr; }
  bool is_grabbed() const { return grabbed_; }
  bool awaits_grab() const { return grab_by_ != kNever; }
  bool is_gone() const { return open_ && open_->source.gone; }

  // The events that lead from rest to where the pad is now. It must be open.
  std::vector<input_event> current_frame() const;

 private:
  struct OpenPad {
    std::shared_ptr<EvdevNode> node;
    std::unique_ptr<Decoder> decoder;
    std::unique_ptr<Rumbler> rumbler;
    Source source;
  };
  struct OpenMotion {
    Path syspath;
    EvdevNode node;
    DeviceDescription description = node.describe();
    MotionSensor decoder{description};
    Source source;
  };

  // Says whether pads would now be decoded differently.
  bool load_layout();
  void open(const Wish& wish);
  bool use_node(const std::function<void(EvdevNode&)>& use);
  Time apply_grab(bool wanted);
  void apply_companions(const Wish& wish, const std::vector<InputNode>& companions);
  Time grab_companions();
  void close_motion();
  void resync();
  bool buttons_are_down() const;

  int key_;
  InputNode node_;
  const Places& places_;
  InputThread& input_;
  DeviceDescription description_;
  Calibration calibration_;
  Layout layout_;
  bool described_ = false;
  bool layout_stale_ = true;
  std::string problem_;
  std::string layout_problem_;

  std::unique_ptr<OpenPad> open_;
  std::unique_ptr<OpenMotion> motion_;
  std::map<Path, EvdevNode> silenced_;
  bool needs_resync_ = false;
  bool grabbed_ = false;
  Time grab_by_ = kNever;
  Time grabbed_at_;
};

}  // namespace stickmap
