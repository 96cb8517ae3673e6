#include "config/edit_lines.h"

#include <algorithm>

#include "config/describe.h"
#include "core/text.h"

namespace stickmap {

class LineEditor::LineChange {
 public:
  LineChange(LineEditor& editor, const Statement& statement)
      : editor_(editor),
        text_(editor.text_),
        begin_(statement.outermost.begin),
        after_(text_.size() - statement.outermost.end),
        old_width_(width()) {}

  void splice(Stretch stretch, const std::string& with) {
    const std::vector<std::string> comments = comments_in(stretch.in(text_));
    homeless_.insert(homeless_.begin(), comments.begin(), comments.end());
    text_.replace(stretch.begin, stretch.size(), with);
  }

  void finish() {
    keep_comment_in_its_column();
    std::string lines;
    for (const std::string& comment : homeless_) lines += comment + editor_.line_break_;
    text_.insert(editor_.start_of_line(begin_), lines);
  }

 private:
  std::size_t end() const { return text_.size() - after_; }

  std::ptrdiff_t width() const {
    return std::ssize(characters(Stretch{editor_.start_of_line(end()), end()}.in(text_)));
  }

  void keep_comment_in_its_column() {
    constexpr std::ptrdiff_t kLeastGap = 2;
    const std::size_t comment = text_.find_first_not_of(' ', end());
    if (comment == std::string::npos || text_[comment] != '#') return;
    const auto gap = static_cast<std::ptrdiff_t>(comment - end());
    if (gap < kLeastGap) return;
    text_.replace(end(), index_of(gap), index_of(std::max(kLeastGap, gap + old_width_ - width())), ' ');
  }

  LineEditor& editor_;
  std::string& text_;
  std::size_t begin_;
  std::size_t after_;
  std::ptrdiff_t old_width_;
  std::vector<std::string> homeless_;
};

LineEditor::LineEditor(std::string text)
    : text_(std::move(text)),
      after_bom_(text_.size() - without_bom(text_).size()),
      line_break_(text_.find("\r\n") != std::string::npos ? "\r\n" : "\n") {}

void LineEditor::replace_value(const Statement& pair, const std::string& value) {
  LineChange change(*this, pair);
  change.splice(pair.value, value);
  change.finish();
}

void LineEditor::replace_list(const Statement& pair, const Json& old_list, const Json& new_list) {
  std::size_t first = 0;
  std::size_t old_end = old_list.size();
  std::size_t new_end = new_list.size();
  while (first < std::min(old_end, new_end) && old_list[first] == new_list[first]) ++first;
  for (; first < std::min(old_end, new_end) && old_list[old_end - 1] == new_list[new_end - 1]; --old_end) --new_end;

  const std::size_t both_end = std::min(old_end, new_end);
  LineChange change(*this, pair);
  for (std::size_t i = old_end; i-- > both_end;) remove_element(change, elements_of(text_, pair.value)[i]);
  for (std::size_t i = both_end; i < new_end; ++i) insert_element(change, pair, i, write_toml_value(new_list[i]));
  const std::vector<Stretch> elements = elements_of(text_, pair.value);
  for (std::size_t i = both_end; i-- > first;)
    if (old_list[i] != new_list[i]) change.splice(elements[i], write_toml_value(new_list[i]));
  change.finish();
}

void LineEditor::insert_element(LineChange& change, const Statement& pair, std::size_t index,
                                const std::string& element) {
  const std::vector<Stretch> elements = elements_of(text_, pair.value);
  const auto insert = [&](std::size_t at, const std::string& text) { change.splice({at, at}, text); };
  if (elements.empty()) return insert(pair.value.begin + 1, element);
  const Stretch neighbor = elements[std::min(index, elements.size() - 1)];
  const std::optional<std::string> indent = indent_before(neighbor.begin);
  if (index < elements.size()) return insert(neighbor.begin, element + "," + (indent ? line_break_ + *indent : " "));

  const std::size_t next = skip_blanks(text_, neighbor.end);
  const bool has_comma = text_[next] == ',';
  const std::size_t bracket = has_comma ? skip_blanks(text_, next + 1) : next;
  if (!indent || !indent_before(bracket)) return insert(neighbor.end, ", " + element);
  insert(start_of_line(bracket), *indent + element + "," + line_break_);
  if (!has_comma) insert(neighbor.end, ",");
}

void LineEditor::remove_element(LineChange& change, Stretch element) {
  const std::size_t next = skip_blanks(text_, element.end);
  Stretch gone = element;
  if (text_[next] == ',') {
    gone.end = text_.find_first_not_of(" \t", next + 1);
  } else if (!indent_before(element.begin)) {
    const std::size_t before = text_.find_last_not_of(" \t", element.begin - 1);
    if (text_[before] == ',') gone.begin = before;
  }
  const bool empties_its_line = indent_before(gone.begin) && (text_[gone.end] == '\r' || text_[gone.end] == '\n');
  if (empties_its_line) gone = {start_of_line(gone.begin), end_of_line(gone.end)};
  change.splice(gone, "");
}

void LineEditor::replace_key(Stretch key, const std::string& written) { text_.replace(key.begin, key.size(), written); }

void LineEditor::add_member(const Statement& braces, const std::string& pair) {
  const std::size_t last = text_.find_last_not_of(" \t", braces.value.end - 2);
  if (last == braces.value.begin) return replace_value(braces, "{ " + pair + " }");
  LineChange change(*this, braces);
  change.splice({last + 1, last + 1}, ", " + pair);
  change.finish();
}

void LineEditor::remove(const Statement& statement) {
  Stretch gone = statement.whole;
  if (statement.kind == Statement::Kind::member) {
    const std::size_t next = skip_blanks(text_, gone.end);
    const std::size_t before = text_.find_last_not_of(" \t", gone.begin - 1);
    if (text_[next] == ',') {
      gone.end = skip_blanks(text_, next + 1);
    } else if (text_[before] == ',') {
      gone.begin = before;
    } else {
      gone = {before + 1, next};
    }
    LineChange change(*this, statement);
    change.splice(gone, "");
    change.finish();
    return;
  }
  const std::string indent = indent_before(gone.begin).value_or("");
  gone = {start_of_line(gone.begin), end_of_line(gone.end)};
  std::string comments;
  for (const std::string& comment : comments_in(gone.in(text_))) comments += indent + comment + line_break_;
  text_.replace(gone.begin, gone.size(), comments);
  // Two gaps have become one, or the file would end in one.
  const bool follows_a_gap = std::string_view(text_).substr(0, gone.begin).ends_with("\n" + line_break_);
  const bool meets_a_gap = trim(Stretch{gone.begin, end_of_line(gone.begin)}.in(text_)).empty();
  if (follows_a_gap && meets_a_gap) text_.erase(gone.begin - line_break_.size(), line_break_.size());
}

void LineEditor::add_line_after(const Statement& statement, const std::string& line, bool after_a_gap) {
  const std::string indent = indent_before(statement.whole.begin).value_or("");
  if (end_of_line(statement.whole.end) == text_.size()) end_last_line();
  text_.insert(end_of_line(statement.whole.end), (after_a_gap ? line_break_ : "") + indent + line + line_break_);
}

void LineEditor::add_line_before(const Statement& statement, const std::string& line, bool before_a_gap) {
  const std::size_t own_line = start_of_line(statement.whole.begin);
  std::size_t at = own_line;
  while (at > after_bom_ && trim(Stretch{start_of_line(at - 1), at}.in(text_)).starts_with('#'))
    at = start_of_line(at - 1);
  // Comments that open the file are about all of it, and `#:schema` must stay first.
  if (at == after_bom_) at = own_line;
  text_.insert(at, line + line_break_ + (before_a_gap ? line_break_ : ""));
}

void LineEditor::add_line_at_end(const std::string& line) {
  end_last_line();
  const bool needs_a_gap = text_.size() > after_bom_ && !text_.ends_with("\n" + line_break_);
  text_ += (needs_a_gap ? line_break_ : "") + line + line_break_;
}

std::size_t LineEditor::start_of_line(std::size_t at) const {
  return std::max(after_bom_, std::string_view(text_).substr(0, at).rfind('\n') + 1);
}

std::size_t LineEditor::end_of_line(std::size_t at) const {
  const std::size_t line_break = text_.find('\n', at);
  return line_break == std::string::npos ? text_.size() : line_break + 1;
}

std::optional<std::string> LineEditor::indent_before(std::size_t at) const {
  const std::string_view before = Stretch{start_of_line(at), at}.in(text_);
  if (!trim(before).empty()) return std::nullopt;
  return std::string(before);
}

void LineEditor::end_last_line() {
  if (text_.size() > after_bom_ && !text_.ends_with('\n')) text_ += line_break_;
}

}  // namespace stickmap
