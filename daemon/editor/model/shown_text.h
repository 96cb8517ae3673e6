#pragma once

#include <QString>
#include <string>

// A text box knows no byte order mark, no kinds of line end, and no broken UTF-8. These keep them all the same.
namespace stickmap::editor {

// With \n between its lines.
QString shown_text(std::string_view text);

// The text once its shown form has become `typed`. The lines that were not touched keep every byte.
std::string text_after_typing(std::string_view text, const QString& typed);

}  // namespace stickmap::editor
