#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/failure.h"

namespace stickmap {

struct SourceFile {
  std::string name;
  std::string text;
  bool operator==(const SourceFile&) const = default;
};

// Counted from 1, in characters. Line 0 is for what came from no file, such as the value of a `set`.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
  std::size_t length = 1;
  // The name of a file that the one being read extends. Null for that one itself.
  std::shared_ptr<const std::string> file;
  bool operator==(const Place&) const = default;
};

struct Diagnostic {
  Place place;
  std::string message;
  std::string hint;
  bool operator==(const Diagnostic&) const = default;
};

// Each with an excerpt, in the order of the files. `kind` is "error" or "warning".
std::string report_of(std::vector<Diagnostic>& found, std::string_view kind, std::string_view text,
                      std::string_view file_name, std::span<const SourceFile> parents = {});

// Everything that is wrong with one file. Its text has each problem with an excerpt.
class ConfigError : public Failure {
 public:
  // Throws unless `problems` is empty.
  static void check(std::vector<Diagnostic> problems, std::string_view text, std::string_view file_name,
                    std::span<const SourceFile> parents = {});

  const std::vector<Diagnostic>& problems() const { return problems_; }
  const std::string& file_name() const { return file_name_; }

 private:
  ConfigError(const std::string& report, std::vector<Diagnostic> problems, std::string_view file_name)
      : Failure(report), problems_(std::move(problems)), file_name_(file_name) {}

  std::vector<Diagnostic> problems_;
  std::string file_name_;
};

// Reporting stops here: past it, the file is not what it was taken for.
inline constexpr std::size_t kMaxDiagnostics = 100;

}  // namespace stickmap
