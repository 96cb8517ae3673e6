#include "config/parents.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "config/document.h"
#include "config/reading.h"
#include "core/limits.h"
#include "core/text.h"

namespace stickmap {
namespace {

struct NamedParent {
  std::string name;
  Place place;
};

std::vector<NamedParent> parents_named_in(std::string_view text) {
  Reading reading;
  const std::optional<toml::table> table = parse_document(text, reading.problems);
  std::vector<NamedParent> named;
  if (!table) return named;
  for (const Entry& entry : Entry{.reading = &reading, .node = &*table}.children()) {
    if (entry.name != "extends") continue;
    for (const Entry& one : entry.one_or_more())
      if (one.node->is_string()) named.push_back({std::string(trim(one.node->as_string()->get())), one.place()});
  }
  return named;
}

class Gathering {
 public:
  Gathering(const SourceFile& profile, const ParentFinder& find) : find_(find), bytes_(profile.text.size()) {
    visit(profile);
    weakest_first.pop_back();
  }

  // A file comes after all that it extends.
  std::vector<SourceFile> weakest_first;

 private:
  void visit(const SourceFile& file) {
    chain_.push_back(file.name);
    for (const auto& [name, place] : parents_named_in(file.text)) {
      if (const auto parent = new_parent(name, file, place)) visit(*parent);
    }
    chain_.pop_back();
    weakest_first.push_back(file);
  }

  // Nothing for one that has been gathered already.
  std::optional<SourceFile> new_parent(const std::string& name, const SourceFile& child, const Place& place) {
    const auto refuse = [&](std::string message, std::string hint) {
      ConfigError::check({{place, std::move(message), std::move(hint)}}, child.text, child.name);
    };
    SourceFile parent;
    try {
      parent = find_(name, child);
    } catch (const Failure& failure) {
      refuse(failure.what(), R"(extends takes a profile's name, or a path from this file, as in "./base.toml")");
    }
    if (const auto first = std::ranges::find(chain_, parent.name); first != chain_.end())
      refuse(fmt::format("extends goes in a circle: {} -> {}", join({first, chain_.end()}, " -> "), parent.name),
             "move the lines that they share into a profile that extends neither");
    if (std::ranges::count(weakest_first, parent.name, &SourceFile::name) > 0) return std::nullopt;

    bytes_ += parent.text.size();
    if (chain_.size() > kMaxExtendsDepth)
      refuse(fmt::format("extends goes deeper than the limit of {} profiles", kMaxExtendsDepth), "merge some of them");
    if (++count_ > kMaxParents)
      refuse(fmt::format("the profile extends more than the limit of {} others", kMaxParents), "merge some of them");
    if (bytes_ > kMaxProfileBytes) refuse(too_large_together(), "remove some lines");
    return parent;
  }

  const ParentFinder& find_;
  std::vector<std::string> chain_;
  std::size_t count_ = 0;
  std::size_t bytes_;
};

}  // namespace

std::vector<SourceFile> gather_parents(const SourceFile& profile, const ParentFinder& find) {
  std::vector<SourceFile> parents = std::move(Gathering(profile, find).weakest_first);
  std::ranges::reverse(parents);
  return parents;
}

}  // namespace stickmap
