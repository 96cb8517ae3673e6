#include "editor/widgets/basics.h"

#include <QApplication>
#include <QEvent>
#include <QMessageBox>
#include <QScrollArea>

#include "core/text.h"

namespace stickmap::editor {
namespace {

bool is_dark(const QPalette& palette) { return palette.window().color().lightness() < 128; }

// It works its color out anew when the theme changes.
class Note : public QLabel {
 protected:
  bool event(QEvent* event) override {
    const QColor color = faint_color(QApplication::palette());
    const bool may_differ = event->type() == QEvent::Polish || event->type() == QEvent::PaletteChange;
    if (may_differ && palette().windowText().color() != color) {
      QPalette own;
      own.setColor(QPalette::WindowText, color);
      setPalette(own);
    }
    return QLabel::event(event);
  }
};

template <typename Layout>
Layout* filled_layout(std::initializer_list<QWidget*> widgets) {
  auto* layout = new Layout;
  layout->setContentsMargins({});
  for (QWidget* widget : widgets) {
    if (widget == nullptr) {
      layout->addStretch();
    } else {
      layout->addWidget(widget);
    }
  }
  return layout;
}

}  // namespace

QString qt(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

QString one_line(std::string_view text) { return qt(printable(text)); }

QString sentence(std::string_view text) {
  QString words = qt(trim(text)).remove('`');
  // A name from a profile or of a file keeps its spelling.
  const QString first = words.section(' ', 0, 0);
  if (std::ranges::all_of(first, [](QChar c) { return c.isLetter(); }) && !first.startsWith("stickmap") &&
      first != "udev")
    words = words.left(1).toUpper() + words.mid(1);
  const bool ends_in_a_command = words.contains("sudo ");
  if (!words.isEmpty() && words.back().isLetter() && !ends_in_a_command) words += '.';
  return words;
}

QString plain_caption(QString text) { return text.replace('&', "&&"); }

QString plain_tip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void set_tip(QWidget* widget, const QString& text) {
  widget->setToolTip(plain_tip(text));
  widget->setAccessibleDescription(text);
}

QLabel* new_label(const QString& text) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  return label;
}

QLabel* new_paragraph(const QString& text) {
  QLabel* label = new_label(text);
  label->setWordWrap(true);
  return label;
}

QLabel* new_note(const QString& text) {
  auto* note = new Note;
  note->setTextFormat(Qt::PlainText);
  note->setWordWrap(true);
  note->setText(text);
  return note;
}

QLabel* new_heading(const QString& text, qreal scale) {
  QLabel* label = new_label(text);
  label->setFont(scaled(label->font(), scale, true));
  return label;
}

QPushButton* new_button(const QString& caption, const std::function<void()>& on_click) {
  auto* button = new QPushButton(caption);
  button->setAutoDefault(false);
  QObject::connect(button, &QPushButton::clicked, on_click);
  return button;
}

QToolButton* new_sign_button(const QString& sign, const QString& name, const std::function<void()>& on_click) {
  auto* button = new QToolButton;
  button->setText(sign);
  button->setAccessibleName(name);
  button->setToolTip(plain_tip(name));
  button->setFocusPolicy(Qt::TabFocus);
  QObject::connect(button, &QToolButton::clicked, on_click);
  return button;
}

QWidget* new_scroller(QWidget* content) {
  auto* scroller = new QScrollArea;
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setWidget(content);
  return scroller;
}

QWidget* new_rule(Qt::Orientation orientation) {
  auto* rule = new QFrame;
  rule->setFrameShape(orientation == Qt::Horizontal ? QFrame::HLine : QFrame::VLine);
  rule->setFrameShadow(QFrame::Plain);
  rule->setForegroundRole(QPalette::Mid);
  return rule;
}

QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) { return filled_layout<QHBoxLayout>(widgets); }
QVBoxLayout* column_of(std::initializer_list<QWidget*> widgets) { return filled_layout<QVBoxLayout>(widgets); }

QWidget* widget_with(QLayout* layout) {
  auto* widget = new QWidget;
  widget->setLayout(layout);
  return widget;
}

void discard(QWidget* widget) {
  if (widget == nullptr) return;
  widget->hide();
  widget->deleteLater();
}

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& choices) {
  QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(), {}, QMessageBox::NoButton, parent);
  // The second text is read as markup if it looks like it, whatever the first one's format.
  box.setTextFormat(Qt::RichText);
  box.setText("<b>" + question.toHtmlEscaped() + "</b>");
  box.setInformativeText(plain_tip(detail));
  QList<QAbstractButton*> buttons;
  for (const QString& choice : choices) {
    const bool is_last = &choice == &choices.back();
    buttons.push_back(box.addButton(choice, is_last ? QMessageBox::RejectRole : QMessageBox::AcceptRole));
  }
  box.setDefaultButton(static_cast<QPushButton*>(buttons.front()));
  box.setEscapeButton(buttons.back());
  box.exec();
  const qsizetype chosen = buttons.indexOf(box.clickedButton());
  return static_cast<int>(chosen >= 0 ? chosen : buttons.size() - 1);
}

void tell(QWidget* parent, const QString& what, const QString& detail) { ask(parent, what, detail, {"OK"}); }

QColor mixed(const QColor& from, const QColor& to, qreal share) {
  const auto between = [&](int one, int other) { return qRound(one + (other - one) * share); };
  return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor faint_color(const QPalette& palette) {
  return mixed(palette.windowText().color(), palette.window().color(), 0.38);
}
QColor bad_color(const QPalette& palette) { return is_dark(palette) ? QColor(255, 123, 114) : QColor(192, 28, 40); }
QColor warning_color(const QPalette& palette) { return is_dark(palette) ? QColor(240, 190, 80) : QColor(156, 98, 0); }
QColor good_color(const QPalette& palette) { return is_dark(palette) ? QColor(95, 211, 154) : QColor(24, 122, 72); }

QFont scaled(QFont font, qreal scale, bool bold) {
  font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
  font.setBold(bold);
  return font;
}

}  // namespace stickmap::editor
