#include "import/import.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "core/failure.h"
#include "core/limits.h"
#include "core/text.h"
#include "import/formats.h"

namespace stickmap {
namespace {

// In lower case, and past any comments.
std::string first_word(std::string_view text) {
  constexpr std::size_t kLongestWord = 40;
  text = trim(text);
  while (text.starts_with('#') || text.starts_with("//"))
    text = trim(text.substr(std::min(text.size(), text.find_first_of("\r\n"))));
  if (text.starts_with('"')) text.remove_prefix(1);
  return lower(text.substr(0, std::min(kLongestWord, text.find_first_of(" \t\r\n\"{"))));
}

std::filesystem::path in_any_letter_case(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path found;
  for (const std::filesystem::path& part : path) {
    std::filesystem::path next = found / part;
    if (!std::filesystem::exists(next, error)) {
      for (std::filesystem::directory_iterator entry(found / ".", error), end; entry != end; entry.increment(error))
        if (lower(entry->path().filename().string()) == lower(part.string())) next = found / entry->path().filename();
    }
    found = next;
  }
  return found;
}

Failure too_large(std::string_view file_name) {
  return Failure(fmt::format("{} is larger than the limit of {} MiB", printable(file_name), kMaxImportBytes >> 20));
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  lines.push_back(text);
  return lines;
}

std::optional<std::string> read_include_from_disk(const std::filesystem::path& path) {
  const std::filesystem::path file = in_any_letter_case(path);
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error)) return std::nullopt;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (!error && size > kMaxImportBytes) throw too_large(file.string());
  std::string text(error ? 0 : size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(text.data(), static_cast<std::streamsize>(text.size())))
    throw Failure(fmt::format("cannot read {}", printable(file.string())));
  return text;
}

Imported import_file(std::string_view text, std::string_view file_name, const ReadInclude& read_include) {
  if (text.size() > kMaxImportBytes) throw too_large(file_name);
  const std::string_view plain = without_bom(text);
  const std::string word = first_word(plain);
  if (word.starts_with('<')) return import_antimicrox(text, file_name);
  if (word == "controller_mappings") return import_steam(plain, file_name);
  if (word == "joystick") return import_qjoypad(plain, file_name);
  if (looks_like_joyshockmapper(plain)) return import_joyshockmapper(plain, file_name, read_include);

  // Where the text does not tell, the name says whose error will help most.
  const std::string name = lower(file_name);
  if (name.ends_with(".amgp") || name.ends_with(".xml")) return import_antimicrox(text, file_name);
  if (plain.find('\0') != std::string_view::npos)
    throw Failure(fmt::format("{} is not UTF-8 text; if an editor saved it as UTF-16 (\"Unicode\"), save it as UTF-8",
                              printable(file_name)));
  if (name.ends_with(".vdf")) return import_steam(plain, file_name);
  if (name.ends_with(".lyt")) return import_qjoypad(plain, file_name);
  if (word.empty()) throw Failure(fmt::format("{} is empty, or has only comments", printable(file_name)));
  throw Failure(fmt::format("{} is not a file of Steam, JoyShockMapper, AntiMicroX or QJoyPad; it begins with {}",
                            printable(file_name), in_quotes(word)));
}

}  // namespace stickmap
