#include "editor/views/profile_page.h"

#include "editor/forms/form.h"
#include "editor/model/control_sheet.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

QWidget* new_profile_page(Scope& scope) {
  auto* own = new Form(scope, std::make_shared<ControlSheet>(scope, KeyPath{}), {.explains = true});
  auto* shake = new Form(scope, std::make_shared<ControlSheet>(scope, KeyPath{"shake"}),
                         {.control = {"shake"}, .explains = true});
  QWidget* column = widget_with(
      column_of({own, new_rule(Qt::Horizontal), new_heading("Shake", 1.15),
                 new_note("A jolt that a button's “Shake” sets off, such as a gun's kick."), shake, nullptr}));
  column->setMaximumWidth(column->fontMetrics().height() * 48);
  QHBoxLayout* row = row_of({column, nullptr});
  row->setStretch(0, 1);
  row->setContentsMargins(16, 16, 16, 16);
  QWidget* page = new_scroller(widget_with(row));
  page->setObjectName("settings");
  scope.changed.listen(page, [own, shake] {
    own->refresh();
    shake->refresh();
  });
  return page;
}

}  // namespace stickmap::editor
