#pragma once

#include <QObject>
#include <QPointer>
#include <functional>
#include <vector>

namespace stickmap::editor {

// A signal that needs no moc.
template <typename... Arguments>
class Notice {
 public:
  // Lasts as long as `owner` does.
  void listen(QObject* owner, std::function<void(Arguments...)> listener) {
    std::erase_if(listeners_, [](const auto& entry) { return entry.first.isNull(); });
    listeners_.emplace_back(owner, std::move(listener));
  }

  void operator()(Arguments... arguments) const {
    // A listener may add others.
    const auto listeners = listeners_;
    for (const auto& [owner, listener] : listeners)
      if (!owner.isNull()) listener(arguments...);
  }

 private:
  std::vector<std::pair<QPointer<QObject>, std::function<void(Arguments...)>>> listeners_;
};

}  // namespace stickmap::editor
