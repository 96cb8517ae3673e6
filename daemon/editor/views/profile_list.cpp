#include "editor/views/profile_list.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "core/text.h"
#include "editor/service/preview.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

constexpr int kIsOnRole = Qt::UserRole;

// It also keeps the headings readable, which are disabled rows.
class OnMarker : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyleOptionViewItem look = option;
    look.palette.setColor(QPalette::Disabled, QPalette::Text, faint_color(QApplication::palette()));
    QStyledItemDelegate::paint(painter, look, index);
    if (!index.data(kIsOnRole).toBool()) return;
    const int height = option.fontMetrics.height();
    const QRectF pill(option.rect.right() - 2 * height - 4, option.rect.center().y() - height / 2.0 + 1, 2 * height,
                      height);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(good_color(option.palette));
    painter->drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter->setPen(option.palette.base().color());
    painter->setFont(scaled(option.font, 0.8, true));
    painter->drawText(pill, Qt::AlignCenter, "ON");
    painter->restore();
  }
};

}  // namespace

ProfileList::ProfileList(Document& document, Session& session, const std::function<void(const Path&)>& on_choice)
    : document_(document), session_(session), folders_([this] { refresh(); }) {
  setObjectName("profiles");
  setAccessibleName("Profiles");
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setItemDelegate(new OnMarker(this));
  // Later, since the choice may ask about unsaved changes while the mouse button is still down.
  const auto choose = [this, on_choice] {
    const QListWidgetItem* item = selectedItems().value(0);
    if (item != nullptr && rows_[index_of(row(item))].file != document_.path())
      on_choice(Path(rows_[index_of(row(item))].file));
    refresh();
  };
  connect(this, &QListWidget::itemSelectionChanged, this, choose, Qt::QueuedConnection);
  folders_.follow({user_profiles(), std::filesystem::absolute(document.places().system_profiles())});
  document.changed.listen(this, [this] { refresh(); });
  session.changed.listen(this, [this] { refresh(); });
  refresh();
}

std::vector<ProfileList::Row> ProfileList::rows() const {
  const std::array titles{"Yours", "The system's", "Shipped"};
  std::vector<Row> all;
  std::set<std::string> names;
  bool has_the_open_one = !document_.is_open();
  const auto add_file = [&](const Path& file) {
    const auto is_its = [&](const HolderStatus& holder) { return holder.is_active() && is_from(holder, file); };
    const bool is_open = file == document_.path();
    has_the_open_one = has_the_open_one || is_open;
    all.push_back({"  " + one_line(file.stem().string()) + (is_open && document_.is_modified() ? " •" : ""), file,
                   std::ranges::any_of(session_.status().holders, is_its),
                   !names.insert(stickmap::lower(file.stem().string())).second});
  };
  const std::vector<Path> folders = profile_folders(document_.places());
  for (std::size_t i = 0; i < folders.size(); ++i) {
    const Path folder = std::filesystem::absolute(folders[i]).lexically_normal();
    const std::vector<Path> on_disk = profiles_in(folder);
    std::set<Path> files(on_disk.begin(), on_disk.end());
    if (document_.path().parent_path() == folder) files.insert(document_.path());
    if (!files.empty()) all.push_back({titles.at(i)});
    std::ranges::for_each(files, add_file);
  }
  if (has_the_open_one) return all;
  names.clear();
  all.push_back({"Elsewhere"});
  add_file(document_.path());
  std::rotate(all.begin(), all.end() - 2, all.end());
  return all;
}

void ProfileList::add(const Row& row) {
  auto* item = new QListWidgetItem(row.text, this);
  const bool is_heading = row.file.empty();
  item->setSizeHint({0, fontMetrics().height() + (is_heading ? 14 : 6)});
  if (is_heading) {
    item->setFlags(Qt::NoItemFlags);
    item->setFont(scaled(font(), 0.9, true));
    return;
  }
  QString state = row.is_replaced ? "Replaced by the one of this name above" : "";
  if (row.is_on) state = "On";
  QFont style = scaled(font(), 1, row.is_on);
  style.setItalic(row.is_replaced);
  item->setFont(style);
  item->setData(kIsOnRole, row.is_on);
  item->setData(Qt::AccessibleDescriptionRole, state);
  item->setToolTip(plain_tip((one_line(row.file.string()) + "\n" + state).trimmed()));
}

void ProfileList::refresh() {
  const QSignalBlocker quiet(this);
  if (std::vector<Row> now = rows(); now != rows_) {
    const int scrolled = verticalScrollBar()->value();
    rows_ = std::move(now);
    clear();
    for (const Row& one : rows_) add(one);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
  }
  if (!document_.is_open()) return clearSelection();
  const int open = static_cast<int>(std::ranges::find(rows_, document_.path(), &Row::file) - rows_.begin());
  if (currentRow() != open || selectedItems().isEmpty()) setCurrentRow(open, QItemSelectionModel::ClearAndSelect);
}

}  // namespace stickmap::editor
