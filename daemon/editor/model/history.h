#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace stickmap::editor {

// A text with its undo steps. Each step keeps only the stretch that differs.
class History {
 public:
  explicit History(std::string text = {}) : text_(std::move(text)) {}

  const std::string& text() const { return text_; }
  // Changes of one `gesture` that follow closely are one step, as a drag or a typed word is. Empty is never joined.
  void change(std::string text, const std::string& gesture);

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo() { take_step(done_, undone_); }
  void redo() { take_step(undone_, done_); }

 private:
  struct Step {
    std::size_t at = 0;
    std::size_t length = 0;
    std::string replacement;
  };

  static Step step_between(const std::string& from, const std::string& to);
  void take_step(std::vector<Step>& from, std::vector<Step>& to);

  std::string text_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
  std::string gesture_;
  std::chrono::steady_clock::time_point changed_at_;
};

}  // namespace stickmap::editor
