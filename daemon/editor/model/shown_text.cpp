#include "editor/model/shown_text.h"

#include <QStringList>

#include "core/text.h"
#include "editor/widgets/basics.h"

namespace stickmap::editor {

QString shown_text(std::string_view text) {
  QString shown = qt(without_bom(text)).replace("\r\n", "\n");
  // At each of these, the box would start a line that the file does not have.
  for (const char16_t line_break : {u'\r', u'\u2029', u'\ufdd0', u'\ufdd1'})
    shown.replace(QChar(line_break), QChar::ReplacementCharacter);
  return shown;
}

std::string text_after_typing(std::string_view text, const QString& typed) {
  const std::string_view body = without_bom(text);
  const std::vector<std::string_view> lines = split(body, '\n');
  const QStringList before = shown_text(text).split('\n');
  const QStringList after = typed.split('\n');
  if (before == after) return std::string(text);
  // At least one line of each lies between the head and the tail.
  const qsizetype most = std::min(before.size(), after.size()) - 1;
  qsizetype head = 0;
  while (head < most && before[head] == after[head]) ++head;
  qsizetype tail = 0;
  while (head + tail < most && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;

  const std::string_view first = lines[static_cast<std::size_t>(head)];
  std::string_view last = lines[lines.size() - 1 - static_cast<std::size_t>(tail)];
  if (tail > 0 && last.ends_with('\r')) last.remove_suffix(1);
  const char* line_break = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  return std::string(text.data(), first.data()) +
         after.mid(head, after.size() - head - tail).join(line_break).toStdString() +
         std::string(last.data() + last.size(), text.data() + text.size());
}

}  // namespace stickmap::editor
