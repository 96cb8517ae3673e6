#pragma once

#include <map>

#include "editor/model/scope.h"

namespace stickmap::editor {

// What each control does in the scope on show, in a few words.
class Overview {
 public:
  struct Line {
    std::string does;
    // The user's own name for it, if any.
    std::string label;
    bool is_inherited = false;

    std::string in_full() const { return label.empty() ? does : label + " (" + does + ")"; }
  };

  Overview() = default;
  explicit Overview(const Scope& scope);

  // Null if nothing is bound to it.
  const Line* line_of(const KeyPath& control) const;
  // In the order of a file.
  const std::vector<KeyPath>& bound() const { return bound_; }
  // What an unbound control does.
  std::string_view unbound() const { return passes_unbound_ ? "Passed on" : "—"; }
  // Where the settings of a button, stick or axis are: in its own line, or in a motor's.
  KeyPath owner_of(const std::string& name) const;

 private:
  void add(const Scope& scope, const KeyPath& control, const std::string& does, const std::string& label);

  std::map<KeyPath, Line> lines_;
  std::vector<KeyPath> bound_;
  // By the name of a source, and of its stick.
  std::map<std::string, KeyPath> motors_;
  bool passes_unbound_ = false;
};

}  // namespace stickmap::editor
