#pragma once

#include <QGridLayout>
#include <QToolButton>
#include <memory>

#include "editor/forms/field_editor.h"

class QLabel;

namespace stickmap::editor {

// A row for each setting of a sheet. The common ones and those that are set come first, and the rest fold away.
class Form : public QWidget {
 public:
  struct Options {
    // Empty for a sheet that is not a control's.
    KeyPath control;
    // The first setting gets the whole width, and this goes below it.
    bool has_lead = false;
    QWidget* below_lead = nullptr;
    // Each row has its help below it, and not only in a tooltip.
    bool explains = false;
    QString fold = "More settings";
  };

  Form(Scope& scope, std::shared_ptr<Sheet> sheet, Options options);
  Form(Scope& scope, std::shared_ptr<Sheet> sheet) : Form(scope, std::move(sheet), Options{}) {}

  // Shows the sheet as it is now.
  void refresh();
  // Null while its row is folded away.
  FieldEditor* editor_of(std::string_view name) const;

 private:
  struct Row {
    const Field* field = nullptr;
    QLabel* caption = nullptr;
    FieldEditor* editor = nullptr;
    QToolButton* reset = nullptr;
    QLabel* help = nullptr;
    bool leads = false;
  };

  std::vector<const Field*> unfolded_fields();
  Row& row_for(const Field& field);
  void lay_out(const std::vector<const Field*>& unfolded);
  void place(const Row& row);
  void show_row(const Row& row) const;

  Scope& scope_;
  std::shared_ptr<Sheet> sheet_;
  Options options_;
  QGridLayout* grid_;
  QToolButton* fold_ = new QToolButton(this);
  // Made when they are first shown.
  std::map<std::string, Row, std::less<>> rows_;
  std::vector<std::string_view> common_;
  std::vector<const Field*> unfolded_;
  int next_line_ = 0;
};

// Changes take effect as they are made, as in the window.
void edit_in_dialog(QWidget* parent, const QString& title, Scope& scope, std::shared_ptr<Sheet> sheet);

// Makes Tab go through a window's widgets as they are laid out, and not as they happened to be made.
void chain_tabs(QWidget* window);

}  // namespace stickmap::editor
