#pragma once

#include <QTreeWidget>

#include "core/pad_state.h"
#include "editor/model/overview.h"
#include "editor/views/choosing.h"

namespace stickmap::editor {

// Controls and what they do, as plain rows: those that the drawing lacks, or all of a device that is no gamepad.
class ControlList : public QTreeWidget {
 public:
  explicit ControlList(const std::function<void(const KeyPath&, Then)>& on_choice);

  void show_rows(std::vector<KeyPath> controls, const Overview& overview);
  void show_state(const PadState& state);
  void show_chosen(const KeyPath& control);

 private:
  std::vector<KeyPath> controls_;
};

}  // namespace stickmap::editor
