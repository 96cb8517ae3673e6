#include "editor/views/scope_bar.h"

#include <QMenu>

#include "core/limits.h"
#include "editor/dialogs/layer_name.h"

namespace stickmap::editor {

ScopeBar::ScopeBar(Scope& scope)
    : scope_(scope), more_(new_sign_button("⋯", "Rename or remove the layer or player", [this] { offer_changes(); })) {
  QLabel* layer = new_label("&Layer");
  layer->setBuddy(layers_);
  QLabel* player = new_label("Pla&yer");
  player->setBuddy(players_);
  layers_->setAccessibleName("Layer");
  players_->setAccessibleName("Player");
  layers_->setObjectName("layers");
  players_->setObjectName("players");
  set_tip(layers_, "A layer gives the controls a second job, while a button is held or until it is switched off.");
  set_tip(players_, "Further players can have keys of their own.");
  for (QComboBox* box : {layers_, players_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(9);
  }
  players_->addItem("Everyone");
  for (int number = 1; number <= kMaxPads; ++number) players_->addItem(QString("Player %1").arg(number));
  setLayout(row_of({layer, layers_, player, players_, more_}));
  connect(layers_, &QComboBox::activated, [this](int index) { choose_layer(index); });
  connect(players_, &QComboBox::activated, [this](int index) { choose_player(index); });
  scope.changed.listen(this, [this] { refresh(); });
  refresh();
}

void ScopeBar::refresh() {
  const std::vector<std::string> layers = scope_.layers();
  QStringList titles{"Base"};
  for (const std::string& name : layers) titles.push_back(one_line(name));
  titles.push_back("New layer…");
  if (titles != shown_layers_) {
    shown_layers_ = titles;
    layers_->clear();
    layers_->addItems(titles);
  }
  const auto chosen = std::ranges::find(layers, scope_.layer());
  layers_->setCurrentIndex(chosen == layers.end() ? 0 : static_cast<int>(chosen - layers.begin()) + 1);

  for (int player = 0; player < kMaxPads; ++player) {
    const bool has_entry = scope_.document().profile().players.contains(player);
    players_->setItemText(player + 1, QString(has_entry ? "Player %1  ●" : "Player %1").arg(player + 1));
  }
  players_->setCurrentIndex(scope_.player().value_or(-1) + 1);
  more_->setEnabled(!scope_.path().empty());
}

void ScopeBar::choose_layer(int index) {
  const std::vector<std::string> layers = scope_.layers();
  if (index_of(index) <= layers.size()) return scope_.choose(scope_.player(), index > 0 ? layers[index - 1] : "");
  const std::optional<std::string> added = add_layer(this, scope_);
  scope_.document().catch_up();
  scope_.choose(scope_.player(), added.value_or(scope_.layer()));
}

void ScopeBar::choose_player(int index) {
  scope_.choose(index > 0 ? std::optional(index - 1) : std::nullopt, scope_.layer());
}

void ScopeBar::offer_changes() {
  QMenu menu(this);
  if (!scope_.layer().empty()) {
    menu.addAction("&Rename the layer…", [this] { rename_layer(this, scope_); });
    menu.addAction("Remove the &layer", [this] { scope_.remove_layer(); });
  }
  if (scope_.player()) {
    menu.addAction("Remove this &player's own bindings", [this] {
      scope_.document().set({"player", scope_.path()[1]}, nullptr);
    });
  }
  menu.exec(more_->mapToGlobal(more_->rect().bottomLeft()));
}

}  // namespace stickmap::editor
