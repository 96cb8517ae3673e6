#pragma once

#include "editor/views/handle_plot.h"

namespace stickmap::editor {

// The stick from above: its deadzone, its wedges with their keys, and where it is now.
class ZonePlot : public HandlePlot {
 public:
  ZonePlot(std::shared_ptr<ControlSheet> sheet, const Document& document);

  // Whether the length of the stick counts, and not only its direction.
  bool is_analog() const;

 private:
  struct Wedge {
    // In degrees, as a heading is.
    double from = 0;
    double to = 0;
    QString name;
    bool is_held = false;
  };

  std::vector<Handle> handles() const override;
  QTransform to_pixels() const override;
  void paint_plot(QPainter& painter) override;

  Orientation orientation() const { return {stick_.shape.invert, stick_.shape.rotate}; }
  // Where the real stick must be to point that way.
  Vec2 toward(double degrees, double tilt) const;
  bool has_wedges() const;
  std::vector<Wedge> direction_wedges();
  std::vector<Wedge> menu_wedges() const;
  void paint_wedge(QPainter& painter, const Wedge& wedge, bool is_odd) const;
  void paint_zones(QPainter& painter) const;

  const Document& document_;
  Directions held_ = 0;
};

}  // namespace stickmap::editor
