#include "editor/widgets/banner.h"

#include <QPainter>

namespace stickmap::editor {

Banner::Banner(const QString& name) : row_(new QHBoxLayout(this)) {
  setObjectName(name);
  setAccessibleName(name);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  row_->setContentsMargins(16, 5, 8, 5);
  row_->addWidget(text_, 1);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  hide();
}

void Banner::say(Tone tone, const QString& text, const std::vector<Remedy>& remedies) {
  constexpr int kLongestText = 400;
  tone_ = tone;
  text_->setText(text.left(kLongestText));
  setAccessibleDescription(text);
  remedies_ = remedies;
  // The buttons are kept, so that one which has the focus keeps it.
  for (std::size_t i = buttons_.size(); i < remedies.size(); ++i) {
    buttons_.push_back(new_button({}, [this, i] { std::function(remedies_[i].act)(); }));
    row_->addWidget(buttons_.back());
  }
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    buttons_[i]->setVisible(i < remedies.size());
    if (i < remedies.size()) buttons_[i]->setText(remedies[i].caption);
  }
  show();
  update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
  const std::array colors{palette().highlight().color(), QColor(229, 165, 10), bad_color(palette())};
  const QColor color = colors[static_cast<std::size_t>(tone_)];
  QPainter painter(this);
  painter.fillRect(rect(), mixed(palette().window().color(), color, 0.16));
  painter.fillRect(0, 0, 4, height(), color);
}

}  // namespace stickmap::editor
