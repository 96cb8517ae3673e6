#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stickmap::steam {

// One entry of Valve's KeyValues text: a key with a string, or with a list of entries. Keys repeat, and order counts.
struct Node {
  // In lower case.
  std::string key;
  std::string value;
  std::vector<Node> children;

  // The first of that key, or else an empty one.
  const Node& operator[](std::string_view child) const;
  bool exists() const { return !key.empty(); }
};

// Returns a node that holds the file's entries. Throws Failure, with the line.
Node parse_vdf(std::string_view text, std::string_view file_name);

}  // namespace stickmap::steam
