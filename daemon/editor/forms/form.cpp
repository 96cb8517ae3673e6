#include "editor/forms/form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollArea>

#include "editor/model/form_order.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {
namespace {

enum Column { kCaptions, kEditors, kResets };

void collect_in_layout_order(QWidget* widget, QWidgetList& stops);

void collect_in_layout_order(const QLayout& layout, QWidgetList& stops) {
  for (int i = 0; i < layout.count(); ++i) {
    QLayoutItem* item = layout.itemAt(i);
    if (item->widget() != nullptr) collect_in_layout_order(item->widget(), stops);
    if (item->layout() != nullptr) collect_in_layout_order(*item->layout(), stops);
  }
}

void collect_in_layout_order(QWidget* widget, QWidgetList& stops) {
  if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
    stops.push_back(widget);
  } else if (widget->layout() != nullptr) {
    collect_in_layout_order(*widget->layout(), stops);
  } else {
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
      if (!child->isWindow()) collect_in_layout_order(child, stops);
  }
}

}  // namespace

Form::Form(Scope& scope, std::shared_ptr<Sheet> sheet, Options options)
    : scope_(scope), sheet_(std::move(sheet)), options_(std::move(options)), grid_(new QGridLayout(this)) {
  grid_->setContentsMargins({});
  grid_->setColumnStretch(kEditors, 1);
  fold_->setObjectName("fold");
  fold_->setCheckable(true);
  fold_->setAutoRaise(true);
  fold_->setFocusPolicy(Qt::StrongFocus);
  fold_->setAccessibleName(options_.fold);
  connect(fold_, &QToolButton::toggled, [this] {
    lay_out(unfolded_);
    refresh();
  });
  refresh();
}

// A row that is on show stays where it is, or it would jump away while it is being edited.
std::vector<const Field*> Form::unfolded_fields() {
  const std::vector<std::string_view> common = common_settings(*sheet_, options_.control);
  const bool starts_anew = common != common_;
  common_ = common;
  if (!starts_anew && fold_->isChecked()) return unfolded_;
  std::vector<const Field*> fields = starts_anew ? std::vector<const Field*>{} : unfolded_;
  const auto add = [&](const Field* field) {
    if (field != nullptr && std::ranges::count(fields, field) == 0) fields.push_back(field);
  };
  const auto add_those_set = [&](std::initializer_list<Field::Kind> kinds) {
    for (const Field& field : fields_of(sheet_->form())) {
      const bool is_wanted = kinds.size() == 0 || std::ranges::count(kinds, field.kind) > 0;
      if (is_wanted && sheet_->get(field).origin != Origin::by_default) add(&field);
    }
  };
  add(field_of(sheet_->form(), common.front()));
  // These say what a control does, in place of `to`.
  add_those_set({Field::Kind::macro, Field::Kind::key_cycle, Field::Kind::actions});
  for (const std::string_view name : common) add(field_of(sheet_->form(), name));
  add_those_set({});
  return fields;
}

void Form::refresh() {
  if (const std::vector<const Field*> unfolded = unfolded_fields(); unfolded != unfolded_) lay_out(unfolded);
  for (const auto& [name, row] : rows_)
    if (grid_->indexOf(row.editor) >= 0) show_row(row);
}

FieldEditor* Form::editor_of(std::string_view name) const {
  const auto row = rows_.find(name);
  return row != rows_.end() && grid_->indexOf(row->second.editor) >= 0 ? row->second.editor : nullptr;
}

Form::Row& Form::row_for(const Field& field) {
  Row& row = rows_[field.name];
  if (row.field != nullptr) return row;
  const auto set = [this, &field](const Json& value) {
    sheet_->set(field, value);
    refresh();
  };
  const QString caption = qt(caption_of(field));
  row.field = &field;
  row.leads = options_.has_lead && &field == &fields_of(sheet_->form()).front();
  row.editor = new_editor({field, scope_, set, row.leads, options_.control.empty() ? "" : options_.control.front()});
  row.caption = new_label(caption);
  row.reset = new_sign_button("↺", "Reset " + caption, [set] { set(nullptr); });
  row.reset->setAutoRaise(true);
  QSizePolicy keeps_its_room = row.reset->sizePolicy();
  keeps_its_room.setRetainSizeWhenHidden(true);
  row.reset->setSizePolicy(keeps_its_room);
  row.help = new_note(sentence(field.help));
  for (QWidget* part : std::initializer_list<QWidget*>{row.caption, row.editor, row.reset, row.help})
    part->setParent(this);
  return row;
}

void Form::lay_out(const std::vector<const Field*>& unfolded) {
  unfolded_ = unfolded;
  while (QLayoutItem* item = grid_->takeAt(0)) delete item;
  next_line_ = 0;
  for (const Field* field : unfolded_) place(row_for(*field));

  const Fields& all = fields_of(sheet_->form());
  fold_->setText((fold_->isChecked() ? "▾  " : "▸  ") + options_.fold);
  fold_->setVisible(unfolded_.size() < all.size());
  grid_->addWidget(fold_, next_line_++, 0, 1, -1, Qt::AlignLeft);
  for (const Field& field : all)
    if (fold_->isChecked() && std::ranges::count(unfolded_, &field) == 0) place(row_for(field));

  for (const auto& [name, row] : rows_) {
    for (QWidget* part : std::initializer_list<QWidget*>{row.caption, row.editor, row.reset, row.help})
      if (part != row.reset || grid_->indexOf(part) < 0) part->setVisible(grid_->indexOf(part) >= 0);
  }
  chain_tabs(window());
}

void Form::place(const Row& row) {
  if (row.leads) {
    grid_->addWidget(row.editor, next_line_++, 0, 1, -1);
    if (options_.below_lead != nullptr) grid_->addWidget(options_.below_lead, next_line_++, 0, 1, -1);
    return;
  }
  // It stays level with the first line of an editor that has several.
  row.caption->setMinimumHeight(fontMetrics().height() + 10);
  grid_->addWidget(row.caption, next_line_, kCaptions, Qt::AlignTop);
  grid_->addWidget(row.editor, next_line_, kEditors);
  grid_->addWidget(row.reset, next_line_++, kResets, Qt::AlignTop);
  if (!options_.explains) return;
  row.help->setContentsMargins(0, 0, 0, 8);
  grid_->addWidget(row.help, next_line_++, kEditors);
}

void Form::show_row(const Row& row) const {
  const Shown shown = sheet_->get(*row.field);
  row.editor->show_value(shown);
  if (row.leads) return;
  QFont style;
  style.setItalic(shown.origin == Origin::inherited);
  row.caption->setFont(style);
  QString tip = sentence(row.field->help);
  if (shown.origin == Origin::inherited) tip += "\nInherited from " + qt(scope_.source_of(options_.control)) + ".";
  set_tip(row.caption, tip);
  if (shown.origin != Origin::own && row.reset->hasFocus()) row.editor->take_focus();
  row.reset->setVisible(shown.origin == Origin::own);
}

void edit_in_dialog(QWidget* parent, const QString& title, Scope& scope, std::shared_ptr<Sheet> sheet) {
  QDialog dialog(parent);
  dialog.setWindowTitle(title);
  dialog.setFont(QFont());
  auto* form = new Form(scope, std::move(sheet));
  form->findChild<QToolButton*>("fold")->setChecked(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  buttons->button(QDialogButtonBox::Close)->setIcon({});
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(new_scroller(widget_with(column_of({form, nullptr}))));
  layout->addWidget(buttons);
  const int line = dialog.fontMetrics().height();
  dialog.resize(line * 32, line * 44);
  chain_tabs(&dialog);
  dialog.exec();
}

void chain_tabs(QWidget* window) {
  QWidgetList stops;
  collect_in_layout_order(window, stops);
  for (qsizetype i = 1; i < stops.size(); ++i) QWidget::setTabOrder(stops[i - 1], stops[i]);
}

}  // namespace stickmap::editor
