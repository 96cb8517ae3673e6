#include "editor/model/history.h"

#include <algorithm>

namespace stickmap::editor {

void History::change(std::string text, const std::string& gesture) {
  constexpr std::chrono::seconds kLongestPause{2};
  const auto now = std::chrono::steady_clock::now();
  if (!gesture.empty() && gesture == gesture_ && now - changed_at_ < kLongestPause) undo();
  undone_.clear();
  const bool differs = text != text_;
  if (differs) done_.push_back(step_between(text, text_));
  text_ = std::move(text);
  gesture_ = differs ? gesture : "";
  changed_at_ = now;
}

History::Step History::step_between(const std::string& from, const std::string& to) {
  const std::size_t shorter = std::min(from.size(), to.size());
  std::size_t head = 0;
  while (head < shorter && from[head] == to[head]) ++head;
  std::size_t tail = 0;
  while (head + tail < shorter && from[from.size() - 1 - tail] == to[to.size() - 1 - tail]) ++tail;
  return {head, from.size() - head - tail, to.substr(head, to.size() - head - tail)};
}

void History::take_step(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return;
  const Step& step = from.back();
  to.push_back({step.at, step.replacement.size(), text_.substr(step.at, step.length)});
  text_.replace(step.at, step.length, step.replacement);
  from.pop_back();
  gesture_.clear();
}

}  // namespace stickmap::editor
