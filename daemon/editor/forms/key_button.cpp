#include "editor/forms/key_button.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include "editor/model/names.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

constexpr int kSecondsToListen = 8;

// By its place on the keyboard. X11 and Wayland both count from 8.
std::optional<Output> key_of(const QKeyEvent& event) {
  const int code = static_cast<int>(event.nativeScanCode()) - 8;
  if (code <= 0 || code >= static_cast<int>(Output::first_pad_button)) return std::nullopt;
  return key(code);
}

std::optional<Output> button_of(const QMouseEvent& event) {
  constexpr std::array kButtons{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton, Qt::BackButton, Qt::ForwardButton};
  const auto* found = std::ranges::find(kButtons, event.button());
  if (found == kButtons.end()) return std::nullopt;
  return after(Output::mouse_left, found - kButtons.begin());
}

Output notch_of(const QWheelEvent& event) {
  const QPoint turn = event.inverted() ? -event.angleDelta() : event.angleDelta();
  if (std::abs(turn.y()) >= std::abs(turn.x())) return after(Output::wheel_up, turn.y() > 0 ? 0 : 1);
  return after(Output::wheel_up, turn.x() > 0 ? 2 : 3);
}

// The rest of a combination may stay down after it is taken. Its repeats must not work the window.
class RepeatEater : public QObject {
 public:
  RepeatEater() : QObject(qApp) { qApp->installEventFilter(this); }

 protected:
  bool eventFilter(QObject* /*target*/, QEvent* event) override {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
      qApp->removeEventFilter(this);
      deleteLater();
      return false;
    }
    event->accept();
    return true;
  }
};

}  // namespace

KeyButton::KeyButton(bool is_large, std::function<void(const Outputs&)> on_keys)
    : is_large_(is_large), on_keys_(std::move(on_keys)) {
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setAttribute(Qt::WA_Hover);
  connect(this, &QAbstractButton::clicked, [this] { listen(); });
  countdown_.callOnTimeout([this] {
    if (pressed_.none() && --seconds_left_ == 0) stop_listening();
    update();
  });
}

KeyButton::~KeyButton() { stop_listening(); }

KeyButton*& KeyButton::listener() {
  static KeyButton* button = nullptr;
  return button;
}

Notice<>& KeyButton::listener_changed() {
  static Notice<> notice;
  return notice;
}

void KeyButton::listen() {
  if (listener() != nullptr) listener()->stop_listening();
  listener() = this;
  pressed_ = {};
  seconds_left_ = kSecondsToListen;
  countdown_.start(1000);
  setFocus();
  qApp->installEventFilter(this);
  // So that Super and Alt+Tab come here, and not to the desktop.
  if (QApplication::platformName() == "xcb") grabKeyboard();
  update();
  listener_changed()();
}

void KeyButton::stop_listening() {
  if (!is_listening()) return;
  listener() = nullptr;
  countdown_.stop();
  qApp->removeEventFilter(this);
  releaseKeyboard();
  update();
  listener_changed()();
}

void KeyButton::finish() {
  stop_listening();
  new RepeatEater;
  on_keys_(pressed_);
}

bool KeyButton::eventFilter(QObject* target, QEvent* event) {
  switch (event->type()) {
    case QEvent::ShortcutOverride:
      event->accept();
      return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
      take_key(*static_cast<QKeyEvent*>(event));
      return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::Wheel:
      if (target == this) return take_mouse(*event);
      if (target->isWidgetType() && event->type() == QEvent::MouseButtonPress) stop_listening();
      return false;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
      if (target == this) stop_listening();
      return false;
    default:
      return false;
  }
}

// A combination is all that went down before the first of it came up.
void KeyButton::take_key(const QKeyEvent& event) {
  const std::optional<Output> pressed = key_of(event);
  if (event.isAutoRepeat() || !pressed) return;
  if (event.type() == QEvent::KeyPress) {
    pressed_.set(*pressed);
    update();
  } else if (pressed_.has(*pressed)) {
    finish();
  }
}

bool KeyButton::take_mouse(QEvent& event) {
  event.accept();
  if (event.type() == QEvent::Wheel) {
    const auto& wheel = static_cast<QWheelEvent&>(event);
    if (wheel.angleDelta().isNull()) return true;
    pressed_.set(notch_of(wheel));
    finish();
    return true;
  }
  const std::optional<Output> button = button_of(static_cast<QMouseEvent&>(event));
  // The second half of a double click that began the listening is no answer.
  const bool is_too_soon = event.type() == QEvent::MouseButtonDblClick && event.spontaneous();
  if (!button || is_too_soon) return true;
  if (event.type() != QEvent::MouseButtonRelease) {
    pressed_.set(*button);
    update();
  } else if (pressed_.has(*button)) {
    finish();
  }
  return true;
}

void KeyButton::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return QAbstractButton::keyPressEvent(event);
  listen();
}

void KeyButton::set_faint(bool is_faint) {
  is_faint_ = is_faint;
  update();
}

QSize KeyButton::sizeHint() const {
  const int line = fontMetrics().height();
  return {line * 6, is_large_ ? line * 9 / 2 : line + 10};
}

void KeyButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QColor accent = palette().highlight().color();
  const QColor paper = palette().base().color();
  const bool stands_out = is_listening() || hasFocus() || underMouse();
  painter.setPen(QPen(stands_out ? accent : palette().mid().color(), is_listening() ? 2 : 1));
  painter.setBrush(is_listening() ? mixed(paper, accent, 0.18) : paper);
  const qreal radius = is_large_ ? 8 : 3;
  const qreal inset = painter.pen().widthF() / 2;
  painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);

  const bool is_empty = text().isEmpty();
  QString main = is_empty ? placeholder_ : text().replace("&&", "&");
  QString hint = is_empty ? "Click here, then press one" : "Click here to change it";
  if (is_listening()) {
    main = is_large_ ? "Press a key" : QString("Press a key (%1)").arg(seconds_left_);
    if (pressed_.any()) main = qt(target_in_words(name_of(pressed_)));
    hint = QString("or a mouse button in this box (%1)").arg(seconds_left_);
  }
  QRect box = rect().adjusted(7, 0, -7, 0);
  if (is_large_) {
    const int line = fontMetrics().height();
    painter.setPen(faint_color(palette()));
    painter.drawText(box.adjusted(0, 0, 0, -line / 2), Qt::AlignHCenter | Qt::AlignBottom, hint);
    box.setBottom(box.bottom() - line);
  }
  QFont lettering = is_large_ ? scaled(font(), 1.6, true) : font();
  lettering.setItalic(font().italic() && !is_listening());
  painter.setFont(lettering);
  painter.setPen(!is_listening() && (is_empty || is_faint_) ? faint_color(palette()) : palette().text().color());
  painter.drawText(box, Qt::AlignVCenter | (is_large_ ? Qt::AlignHCenter : Qt::AlignLeft),
                   painter.fontMetrics().elidedText(main, Qt::ElideRight, box.width()));
}

}  // namespace stickmap::editor
