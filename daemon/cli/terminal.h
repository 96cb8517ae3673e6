#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <string>
#include <string_view>

#include "client/environment.h"
#include "core/text.h"

namespace stickmap::cli {

inline bool wants_color(std::FILE* stream) {
  return isatty(fileno(stream)) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

enum class Tone { plain = 0, strong = 1, faint = 2, bad = 31, good = 32, notice = 33 };

// Every line of text for people goes through here, so that no name from a file or a device can drive the terminal.
inline void say_to(std::FILE* stream, std::string_view text, Tone tone = Tone::plain) {
  const bool colored = tone != Tone::plain && wants_color(stream);
  for (const std::string_view line : split(text, '\n'))
    std::fputs((colored && !line.empty() ? fmt::format("\033[{}m{}\033[0m\n", static_cast<int>(tone), printable(line))
                                         : printable(line) + "\n")
                   .c_str(),
               stream);
  std::fflush(stream);
}

inline void say(std::string_view text, Tone tone = Tone::plain) { say_to(stdout, text, tone); }

// A report about a file already starts with that file's name.
inline void complain(std::string_view text) {
  const bool names_its_file = text.find(": error: ") != std::string_view::npos;
  say_to(stderr, names_its_file ? std::string(text) : "stickmap: " + std::string(text));
}

// For output that is data: JSON, TOML or SVG.
inline void emit(std::string_view data) { std::fwrite(data.data(), 1, data.size(), stdout); }

}  // namespace stickmap::cli
