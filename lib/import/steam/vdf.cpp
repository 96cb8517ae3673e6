#include "import/steam/vdf.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/failure.h"
#include "core/text.h"
#include "import/formats.h"

namespace stickmap::steam {
namespace {

// A layout goes 8 deep.
constexpr int kDeepestNesting = 32;
// Steam ends some downloads with a zero byte.
constexpr std::string_view kSpaces{" \t\r\n\0", 5};

class VdfParser {
 public:
  VdfParser(std::string_view text, std::string_view file_name) : text_(text), file_name_(file_name) {}

  void read_entries(Node& parent, int depth) {
    const std::size_t opened_at = at_;
    if (depth > kDeepestNesting) fail(at_, fmt::format("braces are nested more than {} deep", kDeepestNesting));
    while (skip_blanks() && text_[at_] != '}') parent.children.push_back(read_entry(depth));
    const bool is_closed = at_ < text_.size();
    if (depth == 0 && is_closed) fail(at_, "this } closes nothing");
    if (depth > 0 && !is_closed)
      fail(opened_at, fmt::format("the {{ of {} is never closed; is the file cut short?", in_quotes(parent.key)));
    ++at_;
  }

 private:
  Node read_entry(int depth) {
    const std::size_t start = at_;
    if (text_[at_] == '{') fail(at_, "this { has no name before it; is a quote or a value missing above?");
    Node node{lower(read_string())};
    if (!skip_blanks() || text_[at_] == '}')
      fail(start, fmt::format("{} has no value; is a quote missing, or the file cut short?", in_quotes(node.key)));
    if (text_[at_] == '{') {
      ++at_;
      read_entries(node, depth + 1);
    } else {
      node.value = read_string();
    }
    return node;
  }

  // Also comments. Says whether there is more.
  bool skip_blanks() {
    for (;;) {
      at_ = std::min(text_.size(), text_.find_first_not_of(kSpaces, at_));
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("//")) {
        at_ = text_.find_first_of("\r\n", at_);
      } else if (rest.starts_with("[$") || rest.starts_with("[!$")) {
        fail(at_, "conditions such as [$WIN32] are not read; remove it, or its whole entry");
      } else {
        return !rest.empty();
      }
    }
  }

  std::string read_string() {
    const std::size_t start = at_;
    if (text_[at_] != '"') {
      at_ = std::min(text_.size(), text_.find_first_of(" \t\r\n\"{}", at_));
      const std::string_view word = text_.substr(start, at_ - start);
      if (std::ranges::any_of(word, [](char c) { return (c & 0x80) != 0; }))
        fail(start, fmt::format("{} stands outside quotes; use plain \" quotes and plain spaces", in_quotes(word)));
      return std::string(word);
    }
    std::string string;
    for (++at_; at_ < text_.size(); ++at_) {
      if (text_[at_] == '"') {
        ++at_;
        return string;
      }
      if (text_.substr(at_).starts_with("\\\"") || text_.substr(at_).starts_with("\\\\")) ++at_;
      string += text_[at_];
    }
    fail(start, "this quote is never closed; is the file cut short?");
  }

  [[noreturn]] void fail(std::size_t offset, const std::string& problem) const {
    throw Failure(fmt::format("{}:{}: {}", printable(file_name_), lines_of(text_.substr(0, offset)).size(), problem));
  }

  std::string_view text_;
  std::string_view file_name_;
  std::size_t at_ = 0;
};

}  // namespace

const Node& Node::operator[](std::string_view child) const {
  static const Node kAbsent;
  const auto found = std::ranges::find(children, child, &Node::key);
  return found != children.end() ? *found : kAbsent;
}

Node parse_vdf(std::string_view text, std::string_view file_name) {
  Node root;
  VdfParser(text, file_name).read_entries(root, 0);
  return root;
}

}  // namespace stickmap::steam
