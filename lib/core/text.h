#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stickmap {

std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
std::string lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
// Each character of UTF-8 text.
std::vector<std::string_view> characters(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// A name as it is compared: lower case, with no spaces at its ends or around `+` and `.`.
std::string fold_name(std::string_view name);

// Replaces control characters and broken UTF-8, so that the text cannot drive a terminal or forge a log line.
std::string printable(std::string_view text);
// Printable, cut to a readable length, in double quotes.
std::string in_quotes(std::string_view text);

// The candidate that `word` is most likely a misspelling of.
std::optional<std::string> closest(std::string_view word, const std::vector<std::string>& candidates);

// `*` stands for any run of characters.
bool matches_wildcard(std::string_view pattern, std::string_view text);

// The whole text as one number.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, auto... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace stickmap
