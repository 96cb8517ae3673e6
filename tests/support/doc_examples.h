#pragma once

#include "core/failure.h"
#include "core/text.h"
#include "support/folders.h"
#include "system/profile_text.h"

namespace stickmap::test {

struct Example {
  Path page;
  std::string language;
  std::string text;
};

inline std::vector<Example> examples_in(const Path& page) {
  std::vector<Example> examples;
  const std::string text = text_of(page);
  bool inside = false;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) examples.push_back({page, std::string(line.substr(3))});
    } else if (inside) {
      examples.back().text.append(line).append("\n");
    }
  }
  return examples;
}

// By the name in its first line.
inline std::string recipe(const std::string& name) {
  for (const Example& example : examples_in(source_folder() / "docs/recipes.md"))
    if (example.text.starts_with("# " + name + ".toml\n")) return example.text;
  throw Failure("there is no recipe " + name);
}

// As a user's file, which may extend the shipped profiles.
inline ProfileText as_a_users_file(std::string text) {
  return with_parents({(source_folder() / "docs/example.toml").string(), std::move(text)},
                      {source_folder() / "profiles"});
}

}  // namespace stickmap::test
