#pragma once

#include "editor/model/document.h"

namespace stickmap::editor {

// The part of the open profile that is on show: whose bindings, and in which layer.
class Scope : public QObject {
 public:
  explicit Scope(Document& document);

  Document& document() const { return document_; }
  // From 0. Nothing for the top of the profile.
  std::optional<int> player() const { return player_; }
  // Empty for none.
  const std::string& layer() const { return layer_; }
  void choose(std::optional<int> player, std::string layer);
  // Of the section that takes new lines.
  KeyPath path() const;

  // What is in effect here.
  const Bindings& bindings() const { return bindings_; }
  std::vector<std::string> layers() const;
  // Whether this section of this file says anything of a control.
  bool has_own_line(const KeyPath& control) const { return own_lines_.contains(control); }
  // In words, where a line that is not its own comes from.
  std::string source_of(const KeyPath& control) const;

  // These change every section, and every button that names the layer.
  void rename_layer(const std::string& name);
  void remove_layer();

  Notice<> chosen;
  // After a choice, and after each change of the profile: first for what keeps a copy, then for what shows it.
  Notice<> outdated;
  Notice<> changed;

 private:
  void follow_document();
  void list_own_lines();

  Document& document_;
  std::optional<int> player_;
  std::string layer_;
  PlayerBindings of_player_;
  Bindings bindings_;
  std::set<KeyPath> own_lines_;
};

}  // namespace stickmap::editor
