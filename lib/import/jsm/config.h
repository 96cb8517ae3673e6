#pragma once

#include <tuple>

#include "import/jsm/settings.h"
#include "import/report.h"

// A JoyShockMapper file is a list of commands that run in order. This runs them, and keeps what they leave.
namespace stickmap::jsm {

struct Config {
  Lines plain;
  // By the button that is held first. A button that is chorded with itself has a double press.
  std::map<std::string, Lines> chorded;
  // Two buttons in sorted order, and the + or * between them.
  std::map<std::tuple<std::string, std::string, char>, Line> together;
  bool operator==(const Config&) const = default;
};

// A line without its comment, taken apart: "L,W = R" is chord, joint, name and value.
struct Command {
  std::string chord;
  char joint = 0;
  std::string name;
  bool assigns = false;
  std::string value;

  explicit Command(std::string_view text);
  bool is_known() const;
};
std::string_view without_comment(std::string_view line);

class Interpreter {
 public:
  Interpreter(std::filesystem::path file, const ReadInclude& read_include, Report& report);

  // Both throw Failure for a circle of includes, or for too many. A line that is wrong is only reported.
  void run_first_file(std::string_view text, Config& config);
  void run_command(std::string_view text, Config& config);

 private:
  void run_file(const std::filesystem::path& file, std::string_view text, Config& config);
  void count_file(std::size_t bytes);
  void run_known(const Command& command, Config& config);
  void bind(const Command& command, Config& config);
  void set(const Command& command, Config& config);
  void include(std::string_view name, Config& config);
  const std::optional<std::string>& text_of(const std::filesystem::path& file);

  std::filesystem::path first_file_;
  const ReadInclude& read_include_;
  Report& report_;
  // The files that are being run, the outermost first.
  std::vector<std::filesystem::path> open_files_;
  std::map<std::filesystem::path, std::optional<std::string>> texts_;
  std::size_t files_run_ = 0;
  std::size_t bytes_run_ = 0;
};

}  // namespace stickmap::jsm
