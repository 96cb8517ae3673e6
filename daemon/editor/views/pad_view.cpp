#include "editor/views/pad_view.h"

#include <QAbstractButton>
#include <QMouseEvent>
#include <QPainterPath>

#include "core/text.h"
#include "desktop/pad_painting.h"
#include "editor/model/names.h"
#include "editor/widgets/basics.h"
#include "protocol/frame_event.h"

namespace stickmap::editor {

// A control's name, and under it what it does.
class PadView::Callout : public QAbstractButton {
 public:
  Callout(const PadPart& its_part, QWidget* view) : QAbstractButton(view), part(its_part) {
    setObjectName(qt(part.control));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
  }

  void show_binding(const Overview& overview) {
    const Overview::Line* line = overview.line_of({std::string(part.control)});
    is_bound = line != nullptr;
    is_inherited_ = is_bound && line->is_inherited;
    title_ = qt(in_words(part.control));
    does_ = one_line(is_bound ? line->does : overview.unbound());
    if (!is_bound && part.control.starts_with("dpad_") && overview.line_of({"dpad"}) != nullptr) does_ = "As the d-pad";
    const QString in_full = is_bound ? one_line(line->in_full()) + (is_inherited_ ? ", inherited" : "") : "";
    setAccessibleName(title_ + ": " + (is_bound ? in_full : "not bound"));
    setToolTip(plain_tip(in_full));
    if (is_bound && !line->label.empty()) title_ += " · " + one_line(line->label);
    update();
  }

  bool is_left() const { return part.side == PadPart::Side::left; }
  bool stands_out() const { return is_chosen || is_lit || underMouse() || hasFocus(); }

  const PadPart& part;
  bool is_bound = false;
  bool is_chosen = false;
  bool is_lit = false;

 protected:
  bool event(QEvent* event) override {
    const QEvent::Type type = event->type();
    // Its line to the pad comes and goes.
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut)
      parentWidget()->update();
    return QAbstractButton::event(event);
  }

  void keyPressEvent(QKeyEvent* event) override {
    const int key = event->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
      return QAbstractButton::keyPressEvent(event);
    static_cast<PadView*>(parentWidget())->on_choice_(std::string(part.control), Then::focus_its_settings);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().highlight().color();
    QColor paper = is_bound ? palette().base().color() : palette().window().color();
    if (is_chosen) paper = mixed(palette().base().color(), accent, 0.18);
    painter.setBrush(is_lit ? accent : paper);
    const QColor edge = mixed(palette().window().color(), palette().windowText().color(), is_bound ? 0.22 : 0.1);
    painter.setPen(QPen(stands_out() ? accent : edge, hasFocus() ? 2 : 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);

    const QRect box = rect().adjusted(8, 0, -8, 0);
    const QFont small = scaled(font(), 0.82);
    const int top = (height() - QFontMetrics(small).height() - fontMetrics().height()) / 2;
    const auto write = [&](const QString& text, const QFont& lettering, const QColor& color, int y) {
      painter.setFont(lettering);
      painter.setPen(is_lit ? palette().highlightedText().color() : color);
      painter.drawText(box.adjusted(0, y, 0, 0), Qt::AlignTop | (is_left() ? Qt::AlignRight : Qt::AlignLeft),
                       painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    write(title_, small, faint_color(palette()), top);
    const bool is_own = is_bound && !is_inherited_;
    QFont main = scaled(font(), 1, is_own);
    main.setItalic(is_inherited_);
    write(does_, main, is_own ? palette().text().color() : faint_color(palette()), top + QFontMetrics(small).height());
  }

 private:
  QString title_;
  QString does_;
  bool is_inherited_ = false;
};

bool is_in_use(const PadState& state, std::string_view control) {
  constexpr double kWellAway = 0.4;
  if (const auto button = button_named(control)) return buttons_down(state).has(*button);
  if (const auto axis = axis_named(control)) return std::abs(state[*axis]) > kWellAway;
  const std::optional<Stick> stick = stick_named(control);
  if (stick == Stick::dpad) return state.buttons.meets(kDpadButtons);
  return stick && state.stick(*stick).length() > kWellAway;
}

PadView::PadView(std::function<void(const std::string&, Then)> on_choice) : on_choice_(std::move(on_choice)) {
  setAccessibleName("Pad");
  for (const PadPart& part : pad_parts()) {
    callouts_.push_back(new Callout(part, this));
    connect(callouts_.back(), &QAbstractButton::clicked,
            [this, &part] { on_choice_(std::string(part.control), Then::edit); });
  }
}

void PadView::show_bindings(const Overview& overview) {
  for (Callout* callout : callouts_) callout->show_binding(overview);
  update();
}

void PadView::show_state(const PadState& state) {
  state_ = state;
  bool lights_changed = false;
  for (Callout* callout : callouts_) {
    const bool is_lit = is_in_use(state, callout->part.control);
    lights_changed = lights_changed || is_lit != callout->is_lit;
    callout->is_lit = is_lit;
  }
  update(lights_changed ? rect() : from_picture_.mapRect(QRect(0, 0, kPadPictureSize.x, kPadPictureSize.y)));
}

void PadView::show_chosen(const KeyPath& control) {
  const auto members = control.size() == 1 ? split(control.front(), '+') : std::vector<std::string_view>{};
  for (Callout* callout : callouts_) callout->is_chosen = std::ranges::count(members, callout->part.control) > 0;
  update();
}

int PadView::row_height() const { return fontMetrics().height() * 2 + 4; }

QSize PadView::minimumSizeHint() const {
  return {fontMetrics().height() * 28, row_height() * static_cast<int>(callouts_.size() + 1) / 2};
}

void PadView::resizeEvent(QResizeEvent* /*event*/) {
  const int line = fontMetrics().height();
  const int rows = static_cast<int>(callouts_.size() + 1) / 2;
  const int pitch = std::min(height() / rows, row_height() + line);
  const int column = std::clamp(width() * 29 / 100, line * 8, line * 16);
  const qreal scale =
      std::min({(width() - 2.0 * (column + line)) / kPadPictureSize.x, height() / kPadPictureSize.y, 1.6});
  const int margin = std::max(0, qRound((width() - kPadPictureSize.x * scale) / 2) - column - 3 * line);
  std::array<int, 2> next_top{};
  next_top.fill((height() - pitch * rows) / 2);
  for (Callout* callout : callouts_) {
    int& top = next_top[callout->is_left() ? 0 : 1];
    callout->setGeometry(callout->is_left() ? margin : width() - margin - column, top, column,
                         std::max(row_height(), pitch - 3));
    top += pitch;
  }
  from_picture_ =
      QTransform::fromTranslate((width() - kPadPictureSize.x * scale) / 2, (height() - kPadPictureSize.y * scale) / 2)
          .scale(scale, scale);
}

void PadView::paintEvent(QPaintEvent* /*event*/) {
  constexpr qreal kCapTravel = 15;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QColor paper = palette().window().color();
  const QColor ink = palette().windowText().color();
  const QColor accent = palette().highlight().color();
  const auto look_of = [&](const PadPart& part) {
    const Callout& callout = *callouts_[index_of(&part - pad_parts().data())];
    desktop::PartLook look{mixed(paper, ink, callout.is_bound ? 0.5 : 0.24), callout.is_bound ? paper : ink};
    if (callout.is_chosen) look = {mixed(paper, accent, 0.6), ink};
    if (callout.is_lit) look = {accent, palette().highlightedText().color()};
    for (const Stick stick : kThumbsticks)
      if (part.control == name_of(stick) + "_click")
        look.shift = QPointF(state_.stick(stick).x, -state_.stick(stick).y) * kCapTravel;
    return look;
  };
  painter.setTransform(from_picture_);
  desktop::paint_pad(painter, mixed(paper, ink, 0.07), mixed(paper, ink, 0.3), look_of);
  painter.resetTransform();
  for (const Callout* callout : callouts_)
    if (callout->stands_out()) paint_leader(painter, *callout);
}

void PadView::paint_leader(QPainter& painter, const Callout& callout) const {
  const QRectF from = callout.geometry();
  const QRectF to = from_picture_.mapRect(desktop::box_of(callout.part));
  const QPointF start(callout.is_left() ? from.right() - 1 : from.left() + 1, from.center().y());
  const QPointF end(callout.is_left() ? to.left() : to.right(), to.center().y());
  const qreal middle = (start.x() + end.x()) / 2;
  QPainterPath leader(start);
  leader.cubicTo({middle, start.y()}, {middle, end.y()}, end);
  painter.strokePath(leader, QPen(palette().highlight().color(), 1.5));
}

void PadView::mousePressEvent(QMouseEvent* event) {
  const QPointF place = from_picture_.inverted().map(event->position());
  const PadPart* hit = nullptr;
  for (const PadPart& part : pad_parts())
    if (desktop::box_of(part).contains(place)) hit = &part;
  if (hit != nullptr) on_choice_(std::string(hit->control), Then::edit);
}

}  // namespace stickmap::editor
