#include "config/edit_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "config/describe.h"
#include "config/edit_lines.h"
#include "config/read_values.h"
#include "core/text.h"

namespace stickmap {
namespace {

KeyPath first_parts(const KeyPath& path, std::size_t count) { return {path.data(), path.data() + count}; }

bool is_only_a_target(const Json& table) { return table.is_object() && table.size() == 1 && table.contains("to"); }

// What stands at the path's first `length` parts, if it holds nothing but `value` at the whole path.
Json wrapped(const KeyPath& path, std::size_t length, Json value) {
  for (std::size_t end = path.size();; --end) {
    if (is_only_a_target(value) && !value["to"].is_object() && is_binding(first_parts(path, end)))
      value = Json(value["to"]);
    if (end == length) return value;
    value = Json::object({{path[end - 1], std::move(value)}});
  }
}

class TextEditor {
 public:
  explicit TextEditor(const SourceFile& file) : name_(file.name), lines_(file.text) {}

  const std::string& text() const { return lines_.text(); }

  // `old` is what the path has now, or null.
  void set(const KeyPath& path, const Json* old, const Json& value) {
    if (old == nullptr) {
      if (!value.is_null()) add(path, value);
    } else if (value.is_null()) {
      erase(path);
      tidy_up(first_parts(path, path.size() - 1));
    } else if (*old != value) {
      change(path, *old, value);
    }
  }

  void rename(const KeyPath& path, const std::string& name) {
    std::vector<Statement> last_first = outline_of(text());
    std::ranges::reverse(last_first);
    for (const Statement& statement : last_first)
      if (is_within(statement.path, path) && statement.depth() < path.size())
        lines_.replace_key(statement.keys[path.size() - 1 - statement.depth()], write_toml_key(name));
  }

 private:
  // The line or member that holds the path: its own, or else the nearest one that it lies in.
  std::optional<Statement> pair_around(const KeyPath& path) const {
    std::optional<Statement> nearest;
    for (Statement& statement : outline_of(text()))
      if (statement.kind != Statement::Kind::header && is_within(path, statement.path)) nearest = std::move(statement);
    return nearest;
  }

  bool has_braces(const Statement& pair) const { return text()[pair.value.begin] == '{'; }

  void change(const KeyPath& path, const Json& old, const Json& value) {
    if (old.is_object() && value.is_object() && !value.empty()) return change_members(path, old, value);
    if (const std::optional<Statement> pair = pair_around(path)) {
      if (old.is_array() && value.is_array()) return lines_.replace_list(*pair, old, value);
      if (pair->path == path) return lines_.replace_value(*pair, write_toml_value(wrapped(path, path.size(), value)));
      if (!has_braces(*pair))
        return lines_.replace_value(*pair, write_toml_value(wrapped(path, pair->path.size(), value)));
    }
    if (old.is_object() && !value.is_object() && is_binding(path)) return change_members(path, old, {{"to", value}});
    erase(path);
    add(path, value);
  }

  void change_members(const KeyPath& path, const Json& old, const Json& table) {
    KeyPath kept;
    for (const auto& [name, value] : table.items()) {
      if (value.is_null()) continue;
      kept = kept / name;
      set(path / name, old.contains(kept.back()) ? &old[kept.back()] : nullptr, value);
    }
    bool has_lost_some = false;
    for (const auto& member : old.items()) {
      if (std::ranges::count(kept, member.key()) > 0) continue;
      erase(path / member.key());
      has_lost_some = true;
    }
    if (has_lost_some) tidy_up(path);
  }

  void erase(const KeyPath& path) {
    if (const auto pair = pair_around(path); pair && !has_braces(*pair)) return lines_.remove(*pair);
    const auto goes = [&](const Statement& statement) {
      // A member goes with the braces around it.
      const bool is_outermost = statement.kind != Statement::Kind::member || statement.depth() < path.size();
      return is_outermost && is_within(statement.path, path);
    };
    std::vector<Statement> all = outline_of(text());
    for (std::size_t i = all.size(); i-- > 0;) {
      if (!goes(all[i])) continue;
      lines_.remove(all[i]);
      if (all[i].kind == Statement::Kind::member) all = outline_of(text());
    }
  }

  // After something was taken out of this table: { to = "z" } becomes "z" again, and {} goes.
  void tidy_up(const KeyPath& table) {
    if (table.empty()) return;
    const Json tree = tree_of({name_, text()});
    const Json* rest = value_at(tree, table);
    const bool is_empty = rest == nullptr || (rest->is_object() && rest->empty());
    // A layer or a player is there even if it is empty.
    const bool is_a_place = section_length(table) == table.size() && table.size() >= 2 && table.end()[-2] != "motor";
    if (is_a_place) {
      if (rest == nullptr) add(table, Json::object());
    } else if (is_empty) {
      if (rest != nullptr) erase(table);
      tidy_up(first_parts(table, table.size() - 1));
    } else if (const Json brief = wrapped(table, table.size(), *rest); brief != *rest) {
      if (const auto pair = pair_around(table); pair && pair->path == table)
        lines_.replace_value(*pair, write_toml_value(brief));
    }
  }

  // The path's names from the depth of `model` up to `length`. Those that it shares with `model` are spelled alike.
  std::string keys_like(const Statement& model, const KeyPath& path, std::size_t length) const {
    const std::size_t shared = shared_length(model.path, path);
    std::vector<std::string> keys;
    for (std::size_t i = model.depth(); i < length; ++i)
      keys.push_back(i < shared ? std::string(model.keys[i - model.depth()].in(text())) : write_toml_key(path[i]));
    return join(keys, ".");
  }

  // `key = value`, for the table that has the path's first `shared` parts.
  std::string pair_like(const Statement& model, const KeyPath& path, std::size_t shared, const Json& value) const {
    return keys_like(model, path, shared + 1) + " = " + write_toml_value(wrapped(path, shared + 1, value));
  }

  static Statement model_at_depth(const KeyPath& path, std::size_t depth) { return {.path = first_parts(path, depth)}; }

  void add(const KeyPath& path, const Json& value) {
    const std::vector<Statement> all = outline_of(text());
    std::size_t shared = 0;
    for (const Statement& statement : all) shared = std::max(shared, shared_length(statement.path, path));
    // The last statement that has a key for the deepest table that is there already.
    const Statement* kin = nullptr;
    const Statement* deeper_header = nullptr;
    for (const Statement& statement : all) {
      if (shared_length(statement.path, path) != shared || statement.depth() >= shared) continue;
      const bool only_implies_it = statement.kind == Statement::Kind::header && statement.path.size() > shared;
      if (only_implies_it) {
        deeper_header = &statement;
      } else {
        kin = &statement;
      }
    }

    if (kin != nullptr && kin->kind != Statement::Kind::header) return add_beside(*kin, path, shared, value);
    const Statement* header = kin != nullptr ? kin : deeper_header;
    if (section_length(path) > shared || header != kin)
      return add_section(header != nullptr ? *header : Statement{}, path, std::max(shared, section_length(path)),
                         value);
    const std::string line = pair_like(model_at_depth(path, shared), path, shared, value);
    if (header == nullptr) return add_at_the_top(all, line, belongs_at_the_top(path.front()));
    const Statement* last = header;
    for (const Statement* next = header + 1; next != all.data() + all.size(); ++next) {
      if (next->kind == Statement::Kind::header) break;
      if (next->kind == Statement::Kind::line) last = next;
    }
    lines_.add_line_after(*last, line);
  }

  // `kin` is a pair whose key ends with the table to add to, or goes through it.
  void add_beside(const Statement& kin, const KeyPath& path, std::size_t shared, const Json& value) {
    if (kin.path.size() > shared) {
      const std::string pair = pair_like(kin, path, shared, value);
      if (kin.kind == Statement::Kind::line) return lines_.add_line_after(kin, pair);
      return lines_.add_member(pair_around(first_parts(path, kin.depth())).value(), pair);
    }
    const std::string pair = pair_like(model_at_depth(path, shared), path, shared, value);
    if (has_braces(kin)) return lines_.add_member(kin, pair);
    if (!is_binding(kin.path))
      throw Failure(fmt::format("{} has one value, and no settings of its own", join(kin.path, ".")));
    lines_.replace_value(kin, fmt::format("{{ to = {}, {} }}", kin.value.in(text()), pair));
  }

  void add_section(const Statement& model, const KeyPath& path, std::size_t length, const Json& value) {
    if (length == path.size() && !value.is_object())
      throw Failure(fmt::format("{} is a table; name one of its settings", join(path, ".")));
    lines_.add_line_at_end("[" + keys_like(model, path, length) + "]");
    if (length < path.size()) return add(path, value);
    change_members(path, Json::object(), value);
  }

  // The profile's own settings stand together, above its controls.
  void add_at_the_top(const std::vector<Statement>& all, const std::string& line, bool is_a_setting) {
    const auto is_setting = [](const Statement& statement) { return belongs_at_the_top(statement.path.front()); };
    const Statement* last = nullptr;
    for (const Statement& statement : all) {
      if (statement.kind == Statement::Kind::header || (is_a_setting && !is_setting(statement))) break;
      if (statement.kind == Statement::Kind::line) last = &statement;
    }
    if (last != nullptr) return lines_.add_line_after(*last, line, !is_a_setting && is_setting(*last));
    if (all.empty()) return lines_.add_line_at_end(line);
    lines_.add_line_before(all.front(), line, true);
  }

  std::string name_;
  LineEditor lines_;
};

}  // namespace

std::string with_value(const SourceFile& file, const KeyPath& path, const Json& value) {
  const Json tree = tree_of(file);
  TextEditor editor(file);
  editor.set(path, value_at(tree, path), value);
  return editor.text();
}

std::string with_name(const SourceFile& file, const KeyPath& path, const std::string& name) {
  const KeyPath renamed = first_parts(path, path.size() - 1) / name;
  const Json tree = tree_of(file);
  if (renamed == path) return file.text;
  if (value_at(tree, renamed) != nullptr) throw Failure(fmt::format("there is a {} already", in_quotes(name)));
  TextEditor editor(file);
  editor.rename(path, renamed.back());
  return editor.text();
}

}  // namespace stickmap
