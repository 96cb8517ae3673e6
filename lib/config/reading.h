#pragma once

#include <toml++/toml.h>

#include <functional>
#include <string>
#include <vector>

#include "config/diagnostic.h"
#include "config/keyboard_layout.h"
#include "profile/settings.h"

namespace stickmap {

// What one pass over a file has gathered.
struct Reading {
  std::vector<Diagnostic> problems;
  std::vector<std::pair<std::string, Place>> layers_used;
  // Null if the profile names one that does not exist. No character is blamed for that.
  std::shared_ptr<const KeyboardLayout> keyboard = std::make_shared<const KeyboardLayout>();
  // The files that this one extends, the strongest first.
  std::span<const SourceFile> parents;

  // The same problem at the same place is reported once.
  void report(const Place& place, std::string message, std::string hint = {});
  bool gave_up() const { return problems.size() >= kMaxDiagnostics; }
};

// One `name = value` of a file.
struct Entry {
  Reading* reading;
  // Folded.
  std::string name;
  // Its path, for messages.
  std::string path;
  Place name_place;
  const toml::node* node;
  Range range;

  Place place() const;
  // Both return false, for the caller to pass on.
  bool reject(std::string message, std::string hint = {}) const;
  bool reject_name(std::string message, std::string hint = {}) const;
  // Says that the value must be `expected`.
  bool expect(std::string_view expected, std::string hint = {}) const;

  // The folded value, if it is a string.
  std::optional<std::string> word() const;
  // In the order of the file. Reports names that differ only in case or spaces.
  std::vector<Entry> children() const;
  // Of a list. A long one is better read one `element` at a time.
  std::vector<Entry> elements() const;
  // The elements of a list, or else this entry alone.
  std::vector<Entry> one_or_more() const;
  std::size_t element_count() const;
  Entry element(std::size_t index) const;
  bool has_child(std::string_view child) const;
};

// Parses a file and hands its top table to `read`. Throws ConfigError with every problem that either found.
// The table has the lines that it inherits from `parents` too.
void read_document(std::string_view text, std::string_view file_name,
                   const std::function<void(const Entry&, toml::table&)>& read,
                   std::span<const SourceFile> parents = {});

// "did you mean ...?" if a candidate is close, otherwise `fallback`.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates, std::string fallback);

}  // namespace stickmap
