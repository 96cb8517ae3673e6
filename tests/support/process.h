#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

#include "core/units.h"
#include "system/fd.h"
#include "system/files.h"

namespace stickmap::test {

// How long a test waits for something that should happen. Only a failure takes this long.
inline constexpr Duration kPatience = 30s;

// A shell command in a session of its own, which ends with this object. `stickmap` in it is the one just built,
// unless the tests are of an installed package.
class Process {
 public:
  explicit Process(const std::string& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return pid_; }
  void signal(int number) const;
  void type(std::string_view text) const;
  // Waits for text on standard output or error, after whatever was awaited before.
  bool says(std::string_view text);
  // The exit status, or 128 plus the signal.
  int wait();
  const std::string& output() const { return output_; }

 private:
  bool read_more(Time limit);

  pid_t pid_ = 0;
  int status_ = -1;
  Fd from_;
  Fd to_;
  std::string output_;
  std::size_t awaited_until_ = 0;
};

struct Result {
  int status = 0;
  // Standard output and error together.
  std::string output;
};
Result shell(const std::string& command);
// Throws unless it succeeds.
void must(const std::string& command);

// For what has no event to wait on.
bool eventually(const std::function<bool()>& condition, Duration limit = kPatience);

// Where this test program and the rest of the build are.
Path build_folder();
// An empty folder that is removed with this object.
struct Scratch {
  Scratch();
  ~Scratch();
  Path write(const std::string& name, std::string_view text) const;
  Path folder;
};

}  // namespace stickmap::test
