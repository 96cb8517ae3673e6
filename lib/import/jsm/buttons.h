#pragma once

#include "import/jsm/config.h"

// Turns JoyShockMapper's bindings into buttons.
namespace stickmap::jsm {

// What lasts for as long as a button is held.
struct Shift {
  // The button, if it shifts other buttons or settings.
  std::string chord;
  // Such as "gyro_off".
  std::string gyro;
  bool operator==(const Shift&) const = default;
};

// Gives the profile's layers their names, and sees to it that they are made.
class LayerMaker {
 public:
  virtual ~LayerMaker() = default;
  // The layer for what quoted commands leave, run on the config of the layer `from`, or if that is empty, on the one
  // that is being worked out. Empty if they change nothing that a profile has.
  virtual std::string switched(const std::string& from, const std::vector<std::string>& commands) = 0;
  virtual std::string held(const Shift& shift) = 0;
};

// By JoyShockMapper's name for the input.
using ButtonBindings = std::map<std::string, ButtonBinding, std::less<>>;

class ButtonMaker {
 public:
  // `lines` are the config's plain ones, with those of a held chord laid over them.
  ButtonMaker(const Config& config, const Lines& lines, LayerMaker& layers, Report& report)
      : config_(config), lines_(lines), layers_(layers), report_(report) {}

  ButtonBindings singles();
  ButtonBinding binding_of(const Line& line, const std::string& chord = "");

 private:
  void add_double_press(ButtonBinding& binding, const Line& line);

  const Config& config_;
  const Lines& lines_;
  LayerMaker& layers_;
  Report& report_;
};

}  // namespace stickmap::jsm
