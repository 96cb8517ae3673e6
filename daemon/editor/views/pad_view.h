#pragma once

#include <QWidget>

#include "core/pad_state.h"
#include "editor/model/overview.h"
#include "editor/views/choosing.h"

namespace stickmap::editor {

// The pad as it is pressed, with what each control does beside it.
class PadView : public QWidget {
 public:
  explicit PadView(std::function<void(const std::string& control, Then)> on_choice);

  void show_bindings(const Overview& overview);
  void show_state(const PadState& state);
  // A control, or each member of a chord.
  void show_chosen(const KeyPath& control);
  QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  class Callout;

  int row_height() const;
  void paint_leader(QPainter& painter, const Callout& callout) const;

  std::function<void(const std::string&, Then)> on_choice_;
  // In the order of the picture's parts.
  std::vector<Callout*> callouts_;
  PadState state_;
  QTransform from_picture_;
};

// Whether the button is down, or the stick or axis is well away from its center.
bool is_in_use(const PadState& state, std::string_view control);

}  // namespace stickmap::editor
