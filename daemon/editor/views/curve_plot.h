#pragma once

#include "editor/views/handle_plot.h"

namespace stickmap::editor {

// How much comes out for each tilt of the stick. A double click adds a point to the curve.
class CurvePlot : public HandlePlot {
 public:
  explicit CurvePlot(std::shared_ptr<ControlSheet> sheet);

 private:
  std::vector<Handle> handles() const override;
  QTransform to_pixels() const override;
  void paint_plot(QPainter& painter) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

  // Between a place in the plot and a point of the curve, which spans only the live part of the travel.
  Vec2 on_curve(Vec2 place) const;
  Vec2 in_plot(Vec2 point) const;
  Handle handle_of_point(std::size_t index) const;
};

}  // namespace stickmap::editor
