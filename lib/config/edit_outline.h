#pragma once

#include "config/edit_tree.h"

// Where each part of a TOML text stands. toml++ places only keys and values, counts in characters, and forgets
// whether a table was a [section] or dotted keys. All of this takes text that toml++ has accepted.
namespace stickmap {

// In bytes.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
};

// A [section] header, a line `key = value`, or such a pair between braces.
struct Statement {
  enum class Kind : std::uint8_t { header, line, member };

  Kind kind = Kind::line;
  // From the top of the file.
  KeyPath path;
  // The path's last names, which stand in this statement itself.
  std::vector<Stretch> keys;
  // Empty for a header.
  Stretch value;
  Stretch whole;
  // All of the line that a member is part of. Otherwise the same as `whole`.
  Stretch outermost;

  // The length of the path of the section or braces that it stands in.
  std::size_t depth() const { return path.size() - keys.size(); }
};

// In the order of the text.
std::vector<Statement> outline_of(std::string_view text);

std::vector<Stretch> elements_of(std::string_view text, Stretch list);
// Each from its # to the end of its line.
std::vector<std::string> comments_in(std::string_view text);
// The first place from `at` on that is neither white space nor a comment.
std::size_t skip_blanks(std::string_view text, std::size_t at);

}  // namespace stickmap
