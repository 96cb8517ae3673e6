#pragma once

#include "config/edit_outline.h"

namespace stickmap {

// Cuts and splices TOML text in the file's own style. No comment is lost: one whose place is gone gets a line of its
// own. Each change outdates the statements that were found before it.
class LineEditor {
 public:
  explicit LineEditor(std::string text);

  const std::string& text() const { return text_; }

  void replace_value(const Statement& pair, const std::string& value);
  // Touches only the elements that differ.
  void replace_list(const Statement& pair, const Json& old_list, const Json& new_list);
  void replace_key(Stretch key, const std::string& written);
  void add_member(const Statement& braces, const std::string& pair);
  void remove(const Statement& statement);

  void add_line_after(const Statement& statement, const std::string& line, bool after_a_gap = false);
  // Also above the comments that lead up to it.
  void add_line_before(const Statement& statement, const std::string& line, bool before_a_gap);
  // After an empty line.
  void add_line_at_end(const std::string& line);

 private:
  // Changes within one line, or one value of several lines. They go from the back to the front.
  class LineChange;

  std::size_t start_of_line(std::size_t at) const;
  // Past its line break.
  std::size_t end_of_line(std::size_t at) const;
  // Empty unless `at` is the first thing on its line.
  std::optional<std::string> indent_before(std::size_t at) const;
  void end_last_line();
  void insert_element(LineChange& change, const Statement& pair, std::size_t index, const std::string& element);
  void remove_element(LineChange& change, Stretch element);

  std::string text_;
  std::size_t after_bom_;
  std::string line_break_;
};

}  // namespace stickmap
