#pragma once

#include <QPalette>
#include <QPixmap>
#include <QSocketNotifier>
#include <memory>

struct sd_bus;

namespace stickmap::editor {

// `size` is in the screen's own pixels.
QPixmap editor_icon(int size);

// Turns the application dark while the desktop prefers that. Qt takes KDE's colors by itself, but before 6.5 it does
// not ask the portal that GNOME and the rest answer through.
class DarkPreference {
 public:
  DarkPreference();
  ~DarkPreference();

  void set(bool prefers_dark);

 private:
  void read_bus();

  std::unique_ptr<sd_bus, sd_bus* (*)(sd_bus*)> bus_;
  QSocketNotifier readable_{QSocketNotifier::Read};
  QPalette systems_;
};

}  // namespace stickmap::editor
