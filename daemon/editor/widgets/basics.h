#pragma once

#include <QBoxLayout>
#include <QColor>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <functional>
#include <string_view>

// Qt reads markup in labels and tooltips, and & in captions. Whatever goes through these stays plain text.
namespace stickmap::editor {

QString qt(std::string_view text);
// Without control characters.
QString one_line(std::string_view text);
// A message of the command line's, with a capital and a full stop, and without backticks.
QString sentence(std::string_view text);
QString plain_caption(QString text);
void set_tip(QWidget* widget, const QString& text);
QString plain_tip(const QString& text);

QLabel* new_label(const QString& text = {});
// It wraps.
QLabel* new_paragraph(const QString& text = {});
QLabel* new_note(const QString& text = {});
QLabel* new_heading(const QString& text, qreal scale);
QPushButton* new_button(const QString& caption, const std::function<void()>& on_click);
// `sign` is one character, and `name` says it in words.
QToolButton* new_sign_button(const QString& sign, const QString& name, const std::function<void()>& on_click);
QWidget* new_scroller(QWidget* content);
QWidget* new_rule(Qt::Orientation orientation);

// Null stands for a stretch. Neither has margins.
QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets);
QVBoxLayout* column_of(std::initializer_list<QWidget*> widgets);
QWidget* widget_with(QLayout* layout);
// Safe from within the widget's own handlers.
void discard(QWidget* widget);

// Returns the index of the choice. The last one is also what Esc gives.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& choices);
void tell(QWidget* parent, const QString& what, const QString& detail);

QColor mixed(const QColor& from, const QColor& to, qreal share);
// For text of less weight, in any theme.
QColor faint_color(const QPalette& palette);
QColor bad_color(const QPalette& palette);
QColor warning_color(const QPalette& palette);
QColor good_color(const QPalette& palette);
QFont scaled(QFont font, qreal scale, bool bold = false);

}  // namespace stickmap::editor
