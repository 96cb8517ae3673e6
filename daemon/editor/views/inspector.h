#pragma once

#include "editor/forms/form.h"
#include "editor/model/control_sheet.h"
#include "editor/views/choosing.h"
#include "editor/views/stick_tuner.h"

namespace stickmap::editor {

// The settings of one control. It lasts as long as that control is the chosen one.
class Inspector : public QWidget {
 public:
  Inspector(Scope& scope, LivePads& pads, const KeyPath& control, const Json& first_lines);

  void begin_editing(Then then);
  void write_first_lines() { sheet_->write_first_lines(); }

 private:
  void refresh();

  Scope& scope_;
  std::shared_ptr<ControlSheet> sheet_;
  QLabel* note_ = new_note();
  QPushButton* remove_;
  StickTuner* tuner_ = nullptr;
  Form* form_ = nullptr;
};

}  // namespace stickmap::editor
