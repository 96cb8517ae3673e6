#pragma once

#include <QTimer>

#include "editor/service/live_pads.h"
#include "editor/views/curve_plot.h"
#include "editor/views/zone_plot.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

// A thumbstick's plots, and how far from center it comes to rest.
class StickTuner : public QWidget {
 public:
  StickTuner(const std::shared_ptr<ControlSheet>& sheet, const Document& document, LivePads& pads, Stick stick);

  // It hides itself while the stick does nothing.
  void show_settings();

 private:
  void follow_stick();
  void judge_rest();
  void show_drift();
  double covering_deadzone() const;

  std::shared_ptr<ControlSheet> sheet_;
  const LivePads& pads_;
  Stick stick_;
  ZonePlot* zones_;
  CurvePlot* curve_;
  QLabel* drift_ = new_note();
  QPushButton* cover_;
  // Where it has been since the timer started.
  std::vector<Vec2> trail_;
  QTimer resting_;
  std::optional<double> rest_;
};

}  // namespace stickmap::editor
