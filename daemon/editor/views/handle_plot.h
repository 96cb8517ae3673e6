#pragma once

#include <QWidget>

#include "editor/model/control_sheet.h"

namespace stickmap::editor {

// A picture of a stick's settings, with handles that change them. The form's numbers do the same by keyboard.
class HandlePlot : public QWidget {
 public:
  struct Handle {
    // A setting's name.
    std::string setting;
    // In the plot's own units.
    Vec2 place;
    // The setting's value if the handle were there.
    std::function<Json(Vec2)> value_at;
  };

  explicit HandlePlot(std::shared_ptr<ControlSheet> sheet);

  void show_settings();
  void show_stick(Vec2 position);
  // In the widget's pixels.
  std::optional<QPointF> place_of_handle(std::string_view setting) const;

 protected:
  virtual std::vector<Handle> handles() const = 0;
  virtual QTransform to_pixels() const = 0;
  virtual void paint_plot(QPainter& painter) = 0;

  QPointF at(Vec2 place) const { return to_pixels().map(QPointF(place.x, place.y)); }
  Json number_for(std::string_view setting, double number) const;
  // Between the theme's paper and its ink.
  QColor shade(qreal share) const;
  void paint_dot(QPainter& painter, Vec2 place, bool is_filled) const;

  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

  std::shared_ptr<ControlSheet> sheet_;
  StickBinding stick_;
  // The real stick's.
  Vec2 position_;

 private:
  std::optional<Handle> handle_near(const QPointF& pixel) const;

  std::optional<Handle> in_hand_;
  std::string hovered_;
};

}  // namespace stickmap::editor
