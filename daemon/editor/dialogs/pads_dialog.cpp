#include "editor/dialogs/pads_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <numeric>

#include "core/flag_set.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

class PadsDialog : public QDialog {
 public:
  PadsDialog(QWidget* parent, Session& session) : QDialog(parent), session_(session) {
    setWindowTitle("Pads and players");
    list_->setAccessibleName("Pads");
    list_->setHeaderLabels({"Player", "Pad", "Battery", "Calibrated"});
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    set_tip(rumble_, "Shakes the pad, so that you can tell which one it is.");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setIcon({});
    auto* column = new QVBoxLayout(this);
    column->addWidget(note_);
    column->addLayout(row_of({list_, widget_with(column_of({up_, down_, rumble_, calibrate_, forget_, nullptr}))}));
    column->addWidget(buttons);
    resize(fontMetrics().height() * 42, fontMetrics().height() * 18);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemSelectionChanged, [this] { enable_buttons(); });
    session.changed.listen(this, [this] { refresh(); });
    refresh();
  }

 private:
  const std::vector<PadStatus>& pads() const { return session_.status().pads; }
  int row() const { return list_->indexOfTopLevelItem(list_->currentItem()); }
  // Null past either end.
  const PadStatus* pad_in(int row) const {
    return row >= 0 && index_of(row) < order_.size() ? &pads()[order_[index_of(row)]] : nullptr;
  }

  void refresh() {
    const QString chosen =
        list_->currentItem() != nullptr ? list_->currentItem()->data(0, Qt::UserRole).toString() : "";
    order_.resize(pads().size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [this](std::size_t index) { return pads()[index].player.value_or(INT_MAX); });
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const std::size_t index : order_) {
      const PadStatus& pad = pads()[index];
      auto* item =
          new QTreeWidgetItem(list_, {pad.player ? QString::number(*pad.player) : "None", one_line(pad.name),
                                      pad.battery ? qt(pad.battery->in_words()) : "", pad.calibrated ? "Yes" : "No"});
      item->setData(0, Qt::UserRole, qt(pad.node));
      if (index == order_.front() || qt(pad.node) == chosen) list_->setCurrentItem(item);
    }
    QString note = "Calibrate a pad whose sticks drift or fall short, or whose buttons are mixed up.";
    if (pads().empty()) note = session_.is_connected() ? "No pad is plugged in." : "The service is not running.";
    note_->setText(note);
    enable_buttons();
  }

  void enable_buttons() {
    const auto has_player = [this](int at) { return pad_in(at) != nullptr && pad_in(at)->player; };
    const PadStatus* pad = pad_in(row());
    up_->setEnabled(has_player(row()) && has_player(row() - 1));
    down_->setEnabled(has_player(row()) && has_player(row() + 1));
    rumble_->setEnabled(has_player(row()) && pad->rumble);
    calibrate_->setEnabled(has_player(row()));
    forget_->setEnabled(pad != nullptr && pad->calibrated);
  }

  void move_by(int rows) {
    session_.ask({{"command", "swap"},
                  {"player", pad_in(row())->player.value_or(0)},
                  {"with", pad_in(row() + rows)->player.value_or(0)}});
  }

  void forget() {
    const std::size_t number = order_[index_of(row())] + 1;
    if (ask(this, "Remove this pad's calibration?", "This cannot be undone.", {"Remove", "Cancel"}) == 0)
      session_.ask({{"command", "calibrate"}, {"pad", number}, {"text", ""}});
  }

  Session& session_;
  std::vector<std::size_t> order_;
  QLabel* note_ = new_paragraph();
  QTreeWidget* list_ = new QTreeWidget;
  QPushButton* up_ = new_button("Move &up", [this] { move_by(-1); });
  QPushButton* down_ = new_button("Move &down", [this] { move_by(1); });
  QPushButton* rumble_ = new_button("&Rumble", [this] {
    session_.ask({{"command", "rumble"}, {"player", pad_in(row())->player.value_or(0)}});
  });
  QPushButton* calibrate_ =
      new_button("C&alibrate…", [this] { calibrate_pad(this, session_.socket(), order_[index_of(row())]); });
  QPushButton* forget_ = new_button("Remove calibration", [this] { forget(); });
};

}  // namespace

void show_pads(QWidget* parent, Session& session) { PadsDialog(parent, session).exec(); }

}  // namespace stickmap::editor
