#include "config/edit_outline.h"

#include <span>

#include "config/document.h"
#include "config/inherited_lines.h"
#include "core/text.h"

namespace stickmap {
namespace {

bool is_quote(char c) { return c == '"' || c == '\''; }

std::size_t end_of_value(std::string_view text, std::size_t at) {
  if (is_quote(text[at])) return end_of_text_run(text, at);
  if (text[at] != '[' && text[at] != '{')
    return at + trim(text.substr(at, text.find_first_of(",]}#\n", at) - at)).size();
  int open = 0;
  do {
    const char c = text[at];
    if (c == '[' || c == '{') ++open;
    if (c == ']' || c == '}') --open;
    at = is_quote(c) || c == '#' ? end_of_text_run(text, at) : at + 1;
  } while (open > 0);
  return at;
}

std::size_t start_of_next_part(std::string_view text, std::size_t end_of_part) {
  const std::size_t at = skip_blanks(text, end_of_part);
  return text[at] == ',' ? skip_blanks(text, at + 1) : at;
}

std::string name_in(std::string_view written) {
  if (!is_quote(written.front())) return usual_spelling(written);
  if (written.find('\\') == std::string_view::npos) return usual_spelling(written.substr(1, written.size() - 2));
  return usual_spelling(parse_loose_value(written)["value"].value_or(std::string()));
}

class Outliner {
 public:
  explicit Outliner(std::string_view text) : text_(text) {
    KeyPath section;
    std::size_t at = skip_blanks(text, text.size() - without_bom(text).size());
    while (at < text.size()) {
      const std::size_t first = statements.size();
      if (text[at] == '[') {
        read_header(at);
        section = statements.back().path;
      } else {
        read_pair(at, {.kind = Statement::Kind::line, .path = section});
      }
      const Stretch whole = statements[first].whole;
      for (Statement& statement : std::span(statements).subspan(first)) statement.outermost = whole;
      at = skip_blanks(text, whole.end);
    }
  }

  std::vector<Statement> statements;

 private:
  // Returns the place of the = or ] that follows.
  std::size_t read_keys(std::size_t at, Statement& statement) const {
    for (;; ++at) {
      at = skip_blanks(text_, at);
      const Stretch key{at, is_quote(text_[at]) ? end_of_text_run(text_, at) : text_.find_first_of(" \t.=]", at)};
      statement.keys.push_back(key);
      statement.path.push_back(name_in(key.in(text_)));
      at = skip_blanks(text_, key.end);
      if (text_[at] != '.') return at;
    }
  }

  void read_header(std::size_t at) {
    const std::size_t brackets = text_[at + 1] == '[' ? 2 : 1;
    Statement header{.kind = Statement::Kind::header};
    header.whole = {at, read_keys(at + brackets, header) + brackets};
    statements.push_back(std::move(header));
  }

  // Returns where it ends.
  std::size_t read_pair(std::size_t at, Statement pair) {
    const std::size_t value = skip_blanks(text_, read_keys(at, pair) + 1);
    pair.value = {value, end_of_value(text_, value)};
    pair.whole = {at, pair.value.end};
    statements.push_back(pair);
    if (text_[value] != '{') return pair.whole.end;
    for (at = skip_blanks(text_, value + 1); text_[at] != '}';)
      at = start_of_next_part(text_, read_pair(at, {.kind = Statement::Kind::member, .path = pair.path}));
    return pair.whole.end;
  }

  std::string_view text_;
};

}  // namespace

std::vector<Statement> outline_of(std::string_view text) { return std::move(Outliner(text).statements); }

std::vector<Stretch> elements_of(std::string_view text, Stretch list) {
  std::vector<Stretch> elements;
  for (std::size_t at = skip_blanks(text, list.begin + 1); text[at] != ']';) {
    elements.push_back({at, end_of_value(text, at)});
    at = start_of_next_part(text, elements.back().end);
  }
  return elements;
}

std::vector<std::string> comments_in(std::string_view text) {
  std::vector<std::string> comments;
  for (std::size_t at = text.find_first_of("#\"'"); at < text.size(); at = text.find_first_of("#\"'", at)) {
    const Stretch run{at, end_of_text_run(text, at)};
    if (text[at] == '#') comments.emplace_back(trim(run.in(text)));
    at = run.end;
  }
  return comments;
}

std::size_t skip_blanks(std::string_view text, std::size_t at) {
  for (;;) {
    at = std::min(text.find_first_not_of(" \t\r\n", at), text.size());
    if (at == text.size() || text[at] != '#') return at;
    at = end_of_text_run(text, at);
  }
}

}  // namespace stickmap
