#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QWidget>

namespace stickmap::test {

// The one that a user would see in the window in front: by its object name, its accessible name or its caption.
// "inspector/to" is the `to` within `inspector`.
inline QWidget* find_widget(const QString& path) {
  QWidget* found = QApplication::activeModalWidget();
  if (found == nullptr) found = QApplication::activeWindow();
  for (const QString& name : path.split('/')) {
    const auto fits = [&](const QWidget* widget) {
      const auto* button = qobject_cast<const QAbstractButton*>(widget);
      return widget->isVisible() && (widget->objectName() == name || widget->accessibleName() == name ||
                                     (button != nullptr && button->text().remove('&') == name));
    };
    const QWidgetList all = found != nullptr ? found->findChildren<QWidget*>() : QWidgetList();
    const auto first = std::find_if(all.begin(), all.end(), fits);
    found = first != all.end() ? *first : nullptr;
  }
  return found;
}

}  // namespace stickmap::test
