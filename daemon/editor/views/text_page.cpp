#include "editor/views/text_page.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

#include "editor/model/shown_text.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

// It numbers its lines, colors them, and writes each problem beside its line. Undo is the document's.
class TextPage::TextBox : public QPlainTextEdit {
 public:
  struct Mark {
    Diagnostic problem;
    bool is_error = true;
  };

  TextBox() {
    setObjectName("text");
    setAccessibleName("The profile's text");
    QFont fixed("monospace");
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(QFontInfo(font()).pointSizeF());
    setFont(fixed);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setViewportMargins(gutter(), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, [this](const QRect& /*area*/, int scrolled) {
      if (scrolled != 0) update();
    });
    connect(this, &QPlainTextEdit::blockCountChanged, [this] { update(); });
  }

  // `toPlainText` would turn no-break spaces into plain ones.
  QString text() const { return document()->toRawText().replace(QChar::ParagraphSeparator, '\n'); }

  QTextCursor cursor_at(const Place& place) const {
    const QTextBlock block = document()->findBlockByNumber(std::min(static_cast<int>(place.line), blockCount()) - 1);
    // Places count characters, and the box counts halves of some.
    const std::u32string line = block.text().toStdU32String();
    const auto position = [&](std::size_t column) {
      return block.position() + static_cast<int>(QString::fromStdU32String(line.substr(0, column)).size());
    };
    const std::size_t column = std::min(std::max<std::size_t>(place.column, 1), std::max<std::size_t>(line.size(), 1));
    QTextCursor cursor(block);
    cursor.setPosition(position(column - 1 + place.length));
    cursor.setPosition(position(column - 1), QTextCursor::KeepAnchor);
    return cursor;
  }

  void set_marks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    viewport()->update();
  }

 protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::ShortcutOverride) {
      const auto* key = static_cast<QKeyEvent*>(event);
      if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return false;
    }
    if (event->type() == QEvent::Paint) paint_gutter();
    return QPlainTextEdit::event(event);
  }

  void paintEvent(QPaintEvent* event) override {
    for_each_visible([this](const QTextBlock& block, const QRectF& /*box*/) { color(block); });
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    for_each_visible([&](const QTextBlock& block, const QRectF& box) { paint_marks(painter, block, box); });
  }

 private:
  int gutter() const { return fontMetrics().horizontalAdvance("000000"); }

  void for_each_visible(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
      const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
      if (box.top() > viewport()->height()) break;
      visit(block, box);
    }
  }

  // Only what is on screen, so that a long text opens at once.
  void color(const QTextBlock& block) {
    constexpr int kLongestColoredLine = 2000;
    static const QRegularExpression kParts(R"((^\s*\[[^"'=,#]*\]\s*(?=#|$))|("(?:[^"\\]|\\.)*+"|'[^']*')|(#.*))");
    const std::array colors{palette().link().color(), good_color(palette()), faint_color(palette())};
    QList<QTextLayout::FormatRange> formats;
    for (auto parts = kParts.globalMatch(block.text().left(kLongestColoredLine)); parts.hasNext();) {
      const QRegularExpressionMatch part = parts.next();
      formats.push_back({static_cast<int>(part.capturedStart()), static_cast<int>(part.capturedLength()), {}});
      formats.back().format.setForeground(colors[index_of(part.lastCapturedIndex() - 1)]);
    }
    if (formats == block.layout()->formats()) return;
    const QSignalBlocker quiet(this);
    block.layout()->setFormats(formats);
    document()->markContentsDirty(block.position(), block.length());
  }

  void paint_marks(QPainter& painter, const QTextBlock& block, const QRectF& box) const {
    const QTextLine line = block.layout()->lineAt(0);
    bool has_words = false;
    for (const auto& [problem, is_error] : marks_) {
      if (problem.place.line != index_of(block.blockNumber() + 1) || !line.isValid()) continue;
      QColor ink = is_error ? bad_color(palette()) : warning_color(palette());
      const QTextCursor stretch = cursor_at(problem.place);
      const qreal from = box.left() + line.cursorToX(stretch.selectionStart() - block.position());
      const qreal to = std::max(from + 6, box.left() + line.cursorToX(stretch.selectionEnd() - block.position()));
      painter.fillRect(QRectF(from, box.top() + line.height() - 2, to - from, 2), ink);
      painter.setPen(ink);
      const QPointF after(box.left() + line.naturalTextRect().right() + gutter() / 2.0, box.top() + line.ascent());
      if (!has_words) painter.drawText(after, "◀ " + one_line(problem.message));
      has_words = true;
      ink.setAlpha(24);
      painter.fillRect(QRectF(0, box.top(), viewport()->width(), line.height()), ink);
    }
  }

  void paint_gutter() {
    QPainter painter(this);
    painter.fillRect(0, 0, gutter(), height(), palette().base());
    painter.setPen(faint_color(palette()));
    for_each_visible([&](const QTextBlock& block, const QRectF& box) {
      painter.drawText(QRectF(0, box.top(), gutter() * 0.85, fontMetrics().height()), Qt::AlignRight,
                       QString::number(block.blockNumber() + 1));
    });
  }

  std::vector<Mark> marks_;
};

QString problem_in_words(const Diagnostic& problem) {
  QString words = sentence(problem.message);
  if (!problem.hint.empty()) words += " " + sentence(problem.hint);
  if (!problem.place.file) return words;
  return QString("In %1, line %2: ").arg(qt(*problem.place.file), QString::number(problem.place.line)) + words;
}

TextPage::TextPage(Document& document) : document_(document), box_(new TextBox) {
  list_->setObjectName("problems");
  list_->setAccessibleName("Problems");
  list_->setFrameShape(QFrame::NoFrame);
  list_->setSpacing(3);
  list_->setWordWrap(true);
  list_->setFixedHeight(fontMetrics().height() * 7);
  setLayout(column_of({box_, new_rule(Qt::Horizontal), list_}));
  layout()->setSpacing(0);
  connect(box_, &QPlainTextEdit::textChanged, [this] {
    if (is_syncing_) return;
    is_syncing_ = true;
    if (std::string text = text_after_typing(document_.text(), box_->text()); text != document_.text())
      document_.type(std::move(text));
    is_syncing_ = false;
  });
  const auto follow = [this](QListWidgetItem* item) { go_to(listed_[index_of(list_->row(item))].place); };
  connect(list_, &QListWidget::itemClicked, follow);
  connect(list_, &QListWidget::itemActivated, follow);
  document.changed.listen(this, [this] { show_text(); });
  document.analyzed.listen(this, [this] { show_problems(); });
  document.opened.listen(this, [this] { box_->moveCursor(QTextCursor::Start); });
}

void TextPage::showEvent(QShowEvent* /*event*/) {
  show_text();
  show_problems();
}

// Only the stretch that differs is replaced, so the view stays where it is.
void TextPage::show_text() {
  if (is_syncing_ || !isVisible()) return;
  box_->setReadOnly(document_.is_read_only());
  const QString before = box_->text();
  const QString after = shown_text(document_.text());
  if (before == after) return;
  const qsizetype shorter = std::min(before.size(), after.size());
  qsizetype head = 0;
  while (head < shorter && before[head] == after[head]) ++head;
  qsizetype tail = 0;
  while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
  is_syncing_ = true;
  QTextCursor cursor(box_->document());
  cursor.setPosition(static_cast<int>(head));
  cursor.setPosition(static_cast<int>(before.size() - tail), QTextCursor::KeepAnchor);
  cursor.insertText(after.mid(head, after.size() - head - tail));
  if (before.isEmpty()) cursor.setPosition(0);
  box_->setTextCursor(cursor);
  is_syncing_ = false;
}

void TextPage::show_problems() {
  if (!isVisible()) return;
  const Analysis& analysis = document_.analysis();
  const bool are_errors = !analysis.errors.empty();
  listed_ = are_errors ? analysis.errors : analysis.warnings;
  std::vector<TextBox::Mark> marks;
  list_->clear();
  for (const Diagnostic& problem : listed_) {
    const bool is_here = !problem.place.file && problem.place.line > 0;
    if (is_here) marks.push_back({problem, are_errors});
    const QString line = is_here ? QString(" in line %1").arg(problem.place.line) : "";
    list_->addItem((are_errors ? "Error" : "Warning") + line + ":  " + problem_in_words(problem));
  }
  list_->setVisible(!listed_.empty());
  box_->set_marks(std::move(marks));
}

void TextPage::go_to(const Place& place) {
  box_->setFocus();
  if (place.file || place.line == 0) return;
  QTextCursor cursor = box_->cursor_at(place);
  cursor.clearSelection();
  box_->setTextCursor(cursor);
}

}  // namespace stickmap::editor
