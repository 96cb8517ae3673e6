#include "editor/model/scope.h"

#include "config/edit_text.h"
#include "config/inherited_lines.h"
#include "core/text.h"
#include "editor/model/fields.h"
#include "profile/bindings.h"
#include "profile/players.h"

namespace stickmap::editor {
namespace {

// The sections of a file that can have layers.
std::vector<KeyPath> players_in(const Json& lines) {
  std::vector<KeyPath> players{{}};
  if (const Json* entries = value_at(lines, {"player"}); entries != nullptr && entries->is_object())
    for (const auto& entry : entries->items()) players.push_back({"player", entry.key()});
  return players;
}

// With each mention of a layer replaced. Null takes the mentions out, and with them what is left empty.
Json with_mentions_replaced(const Json& value, const std::string& layer, const Json& replacement) {
  if (!value.is_structured() || value.empty()) return value;
  Json result = value.is_array() ? Json::array() : Json::object();
  for (const auto& [name, member] : value.items()) {
    const Field* field = field_of(FormOf::action, name);
    const bool mentions = field != nullptr && field->kind == Field::Kind::layer && member.is_string() &&
                          fold_name(member.get<std::string>()) == layer;
    const Json kept = mentions ? replacement : with_mentions_replaced(member, layer, replacement);
    if (value.is_array()) {
      result.push_back(kept.is_null() ? Json("none") : kept);
    } else if (!kept.is_null()) {
      result[name] = kept;
    }
  }
  return result.empty() ? Json() : result;
}

void replace_mentions(SourceFile& file, const KeyPath& path, const Json& table, const std::string& layer,
                      const Json& replacement) {
  for (const auto& [name, value] : table.items()) {
    const KeyPath inner = path / name;
    const bool holds_lines = section_length(inner) == inner.size() || section_length(inner / "any") > inner.size();
    if (holds_lines && value.is_object()) {
      replace_mentions(file, inner, value, layer, replacement);
    } else if (const Json replaced = with_mentions_replaced(value, layer, replacement); replaced != value) {
      file.text = with_value(file, inner, replaced);
    }
  }
}

// An empty name removes it.
std::string with_layer_renamed(SourceFile file, const std::string& layer, const std::string& name) {
  const std::string before = file.text;
  for (const KeyPath& player : players_in(tree_of(file))) {
    const KeyPath path = player / "layer" / layer;
    file.text = name.empty() ? with_value(file, path, nullptr) : with_name(file, path, name);
  }
  if (file.text == before && name != layer)
    throw Failure("this layer belongs to a profile that this one extends; change it there");
  replace_mentions(file, {}, tree_of(file), layer, name.empty() ? Json() : Json(name));
  return file.text;
}

}  // namespace

Scope::Scope(Document& document) : document_(document) {
  document.opened.listen(this, [this] { choose({}, {}); });
  document.analyzed.listen(this, [this] { follow_document(); });
}

void Scope::choose(std::optional<int> player, std::string layer) {
  player_ = player;
  layer_ = std::move(layer);
  follow_document();
  chosen();
}

void Scope::follow_document() {
  const Profile& profile = document_.profile();
  of_player_ = player_ ? bindings_of(profile, *player_) : profile.everyone;
  const auto layer = of_player_.layers.find(layer_);
  const bool has_layer = layer != of_player_.layers.end();
  bindings_ = has_layer ? laid_over(of_player_.base, layer->second) : of_player_.base;
  const bool layer_is_gone = !layer_.empty() && !has_layer && value_at(document_.lines(), path()) == nullptr;
  if (layer_is_gone && document_.analysis().profile) return choose(player_, {});
  list_own_lines();
  outdated();
  changed();
}

KeyPath Scope::path() const {
  KeyPath path;
  if (player_) path = {"player", std::to_string(*player_ + 1)};
  return layer_.empty() ? path : path / "layer" / layer_;
}

std::vector<std::string> Scope::layers() const {
  std::vector<std::string> names;
  for (const auto& [name, bindings] : of_player_.layers) names.push_back(name);
  if (!layer_.empty() && !of_player_.layers.contains(layer_)) names.push_back(layer_);
  return names;
}

void Scope::list_own_lines() {
  own_lines_.clear();
  const Json* section = value_at(document_.lines(), path());
  if (section == nullptr || !section->is_object()) return;
  for (const auto& [name, line] : section->items()) {
    own_lines_.insert({name});
    if (name != "motor") continue;
    for (const auto& motor : line.items()) own_lines_.insert({name, motor.key()});
  }
}

std::string Scope::source_of(const KeyPath& control) const {
  const std::vector<std::string>& parents = document_.profile().extends;
  const bool is_at_the_top = value_at(document_.lines(), control) != nullptr;
  if (!parents.empty() && (path().empty() || !is_at_the_top)) return join(parents, ", ");
  return layer_.empty() ? "all players" : "the base layer";
}

void Scope::rename_layer(const std::string& name) {
  const std::string old_name = layer_;
  const std::string new_name = usual_spelling(name);
  bool is_renamed = false;
  document_.rewrite([&](const SourceFile& file) {
    std::string text = with_layer_renamed(file, old_name, new_name);
    is_renamed = true;
    return text;
  });
  document_.catch_up();
  if (is_renamed) choose(player_, new_name);
}

void Scope::remove_layer() {
  document_.rewrite([layer = layer_](const SourceFile& file) { return with_layer_renamed(file, layer, {}); });
}

}  // namespace stickmap::editor
