// The editor, which also answers a test's questions about where things are. All input comes from outside.
//   where WIDGET[ > ROW or HANDLE]   its middle on the screen
//   says WIDGET                      its text
//   listens                          whether it waits for a key
//   stall                            the longest time in ms that it was busy without a break, since this was last asked
#include <QAbstractEventDispatcher>
#include <QAbstractItemView>
#include <QElapsedTimer>
#include <QSocketNotifier>
#include <iostream>

#include "editor/find_widget.h"
#include "editor/forms/key_button.h"
#include "editor/run.h"
#include "editor/views/handle_plot.h"

namespace stickmap::test {
namespace {

std::optional<QPoint> place_within(const QWidget& widget, const QString& part) {
  if (part.isEmpty()) return widget.rect().center();
  if (const auto* plot = dynamic_cast<const editor::HandlePlot*>(&widget)) {
    const std::optional<QPointF> handle = plot->place_of_handle(part.toStdString());
    return handle ? std::optional(handle->toPoint()) : std::nullopt;
  }
  const auto& list = dynamic_cast<const QAbstractItemView&>(widget);
  const QModelIndexList rows =
      list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, part, 1, Qt::MatchContains);
  if (rows.isEmpty()) return std::nullopt;
  return list.viewport()->mapTo(&list, list.visualRect(rows.front()).center());
}

double longest_stall_ms = 0;

void time_stalls() {
  static QElapsedTimer busy;
  const auto note = [] {
    if (busy.isValid()) longest_stall_ms = std::max(longest_stall_ms, static_cast<double>(busy.nsecsElapsed()) / 1e6);
    busy.invalidate();
  };
  class Starter : public QObject {
    bool eventFilter(QObject* /*target*/, QEvent* /*event*/) override {
      if (!busy.isValid()) busy.start();
      return false;
    }
  };
  static Starter starter;
  QCoreApplication::instance()->installEventFilter(&starter);
  QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, note);
}

QString answer_to(const QString& question) {
  if (question == "stall") return QString::number(std::exchange(longest_stall_ms, 0), 'f', 0);
  if (question == "listens") return editor::KeyButton::listener() != nullptr ? "yes" : "no";
  const QString subject = question.section(' ', 1);
  const QWidget* widget = find_widget(subject.section(" > ", 0, 0));
  if (widget == nullptr) return {};
  if (question.startsWith("says ")) {
    const QStringList texts{widget->accessibleName(), widget->property("text").toString(),
                            widget->property("plainText").toString(), widget->accessibleDescription()};
    return texts.join(" | ").simplified();
  }
  const std::optional<QPoint> place = place_within(*widget, subject.section(" > ", 1));
  if (!place || !widget->isEnabled() || !widget->isActiveWindow()) return {};
  const QPoint pixel = widget->mapToGlobal(*place) * widget->devicePixelRatio();
  return QString("%1 %2").arg(pixel.x()).arg(pixel.y());
}

void answer_questions() {
  time_stalls();
  auto* input = new QSocketNotifier(0, QSocketNotifier::Read, QCoreApplication::instance());
  QObject::connect(input, &QSocketNotifier::activated, [input] {
    std::string question;
    input->setEnabled(static_cast<bool>(std::getline(std::cin, question)));
    std::cout << "<<" << answer_to(QString::fromStdString(question)).toStdString() << ">>" << std::endl;
  });
}

}  // namespace
}  // namespace stickmap::test

int main(int argc, char** argv) {
  qAddPreRoutine([] {
    QMetaObject::invokeMethod(QCoreApplication::instance(), stickmap::test::answer_questions, Qt::QueuedConnection);
  });
  return stickmap::editor::run(argc, argv);
}
