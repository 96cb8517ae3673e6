#include "cli/terminal_keys.h"

#include <map>

#include "core/text.h"

namespace stickmap::cli {
namespace {

// xterm's and the Linux console's, from after the Esc and without their modifiers.
const std::map<std::string_view, std::string_view>& keys_by_sequence() {
  static const std::map<std::string_view, std::string_view> kKeys{
      {"[A", "up"},      {"[B", "down"},  {"[C", "right"},   {"[D", "left"},      {"[H", "home"},  {"[F", "end"},
      {"[P", "f1"},      {"[Q", "f2"},    {"[R", "f3"},      {"[S", "f4"},        {"[1~", "home"}, {"[2~", "insert"},
      {"[3~", "delete"}, {"[4~", "end"},  {"[5~", "pageup"}, {"[6~", "pagedown"}, {"[11~", "f1"},  {"[12~", "f2"},
      {"[13~", "f3"},    {"[14~", "f4"},  {"[15~", "f5"},    {"[17~", "f6"},      {"[18~", "f7"},  {"[19~", "f8"},
      {"[20~", "f9"},    {"[21~", "f10"}, {"[23~", "f11"},   {"[24~", "f12"},     {"[[A", "f1"},   {"[[B", "f2"},
      {"[[C", "f3"},     {"[[D", "f4"},   {"[[E", "f5"},     {"[Z", "shift+tab"}};
  return kKeys;
}

// As in "[1;5A", where 5 is one more than the sum of Shift (1), Alt (2) and Ctrl (4).
std::string target_of_sequence(std::string sequence) {
  sequence.front() = '[';
  int modifiers = 0;
  if (const std::size_t at = sequence.find(';'); at != std::string::npos && at + 2 < sequence.size()) {
    modifiers = parse_number<int>(sequence.substr(at + 1, sequence.size() - at - 2)).value_or(1) - 1;
    sequence = sequence.substr(0, sequence.ends_with('~') ? at : 1) + sequence.back();
  }
  const auto found = keys_by_sequence().find(sequence);
  if (found == keys_by_sequence().end()) return {};
  std::string target;
  for (const auto& [bit, name] : {std::pair{4, "ctrl+"}, {2, "alt+"}, {1, "shift+"}})
    if ((modifiers & bit) != 0) target += name;
  return target.append(found->second);
}

}  // namespace

std::string target_of_key(std::string_view sent) {
  constexpr char kEsc = '\033';
  if (sent.size() > 2 && sent[0] == kEsc && (sent[1] == '[' || sent[1] == 'O'))
    return target_of_sequence(std::string(sent.substr(1)));
  if (sent.size() > 1 && sent[0] == kEsc) {
    const std::string with_alt = target_of_key(sent.substr(1));
    return with_alt.empty() ? "" : "alt+" + with_alt;
  }
  if (characters(sent).size() != 1) return {};
  static const std::map<char, std::string> kNamed{{' ', "space"}, {'\r', "enter"},       {'\n', "enter"},
                                                  {'\t', "tab"},  {'\x7f', "backspace"}, {'\b', "backspace"},
                                                  {kEsc, "esc"},  {'\0', "ctrl+space"}};
  const char first = sent.front();
  if (kNamed.contains(first)) return kNamed.at(first);
  if (first >= 1 && first <= 26) return std::string("ctrl+") + static_cast<char>('a' + first - 1);
  if (first >= 'A' && first <= 'Z') return "shift+" + lower(sent);
  return printable(sent) == sent ? std::string(sent) : "";
}

}  // namespace stickmap::cli
