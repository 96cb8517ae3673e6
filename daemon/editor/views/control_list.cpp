#include "editor/views/control_list.h"

#include <QHeaderView>

#include "editor/model/names.h"
#include "editor/views/pad_view.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

ControlList::ControlList(const std::function<void(const KeyPath&, Then)>& on_choice) {
  setObjectName("controls");
  setAccessibleName("Controls");
  setHeaderLabels({"Control", "Does"});
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAllColumnsShowFocus(true);
  header()->resizeSection(0, fontMetrics().height() * 14);
  const auto choose = [this, on_choice](QTreeWidgetItem* item, Then then) {
    if (item != nullptr) on_choice(KeyPath(controls_[index_of(indexOfTopLevelItem(item))]), then);
  };
  connect(this, &QTreeWidget::itemSelectionChanged, [this, choose] { choose(selectedItems().value(0), Then::stay); });
  connect(this, &QTreeWidget::itemActivated,
          [choose](QTreeWidgetItem* item) { choose(item, Then::focus_its_settings); });
}

void ControlList::show_rows(std::vector<KeyPath> controls, const Overview& overview) {
  const QSignalBlocker quiet(this);
  if (controls != controls_) {
    controls_ = std::move(controls);
    clear();
    QList<QTreeWidgetItem*> items;
    for (const KeyPath& control : controls_) items.push_back(new QTreeWidgetItem({one_line(title_of(control))}));
    addTopLevelItems(items);
  }
  QFont slanted = font();
  slanted.setItalic(true);
  for (std::size_t row = 0; row < controls_.size(); ++row) {
    const Overview::Line* line = overview.line_of(controls_[row]);
    QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
    item->setText(1, one_line(line != nullptr ? line->in_full() : overview.unbound()));
    item->setData(1, Qt::FontRole, line != nullptr && line->is_inherited ? QVariant(slanted) : QVariant());
  }
}

void ControlList::show_state(const PadState& state) {
  // A device's own controls come first, and only chords can be more.
  constexpr std::size_t kMostControls = kButtonCount + kAxisCount;
  const QBrush light = mixed(palette().base().color(), palette().highlight().color(), 0.45);
  for (std::size_t row = 0; row < std::min(controls_.size(), kMostControls); ++row) {
    const bool is_lit = controls_[row].size() == 1 && is_in_use(state, controls_[row].front());
    // Setting the same brush again repaints nothing.
    for (const int column : {0, 1})
      topLevelItem(static_cast<int>(row))->setBackground(column, is_lit ? light : QBrush());
  }
}

void ControlList::show_chosen(const KeyPath& control) {
  const QSignalBlocker quiet(this);
  const auto found = std::ranges::find(controls_, control);
  if (found == controls_.end()) return clearSelection();
  setCurrentItem(topLevelItem(static_cast<int>(found - controls_.begin())));
}

}  // namespace stickmap::editor
