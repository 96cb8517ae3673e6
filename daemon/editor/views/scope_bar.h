#pragma once

#include <QComboBox>

#include "editor/model/scope.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

// Chooses the layer and the player on show, and adds and removes them.
class ScopeBar : public QWidget {
 public:
  explicit ScopeBar(Scope& scope);

 private:
  void refresh();
  void choose_layer(int index);
  void choose_player(int index);
  void offer_changes();

  Scope& scope_;
  QComboBox* layers_ = new QComboBox;
  QComboBox* players_ = new QComboBox;
  QToolButton* more_;
  QStringList shown_layers_;
};

}  // namespace stickmap::editor
