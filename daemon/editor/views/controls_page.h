#pragma once

#include <QScrollArea>

#include "editor/service/live_pads.h"
#include "editor/views/control_list.h"
#include "editor/views/inspector.h"
#include "editor/views/pad_view.h"

namespace stickmap::editor {

// The pad and its bindings, beside the chosen control's settings.
class ControlsPage : public QWidget {
 public:
  ControlsPage(Scope& scope, LivePads& pads);

  void choose(const KeyPath& control, Then then);
  void take_press(const PressReader::Press& press);
  const KeyPath& chosen() const { return chosen_; }

  Notice<> choice_changed;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void show_inspector();
  void offer_additions(QWidget* button);
  void add_motor();
  bool draws_the_pad() const;
  std::vector<KeyPath> listed_controls() const;

  Scope& scope_;
  LivePads& pads_;
  Overview overview_;
  KeyPath chosen_;
  PadView* pad_;
  ControlList* list_;
  QLabel* reach_ = new_note();
  QScrollArea* side_;
  Inspector* inspector_ = nullptr;
};

}  // namespace stickmap::editor
