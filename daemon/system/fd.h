#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/failure.h"
#include "core/text.h"

namespace stickmap {

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd() {
    if (fd_ >= 0) close(fd_);
  }

  int get() const { return fd_; }
  int release() { return std::exchange(fd_, -1); }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_ = -1;
};

struct SystemFailure : Failure {
  explicit SystemFailure(std::string_view what, int error = errno)
      : Failure(printable(what) + ": " + std::generic_category().message(error)), code(error) {}
  int code;
};

// Passes on the result of a system call, unless it failed.
template <typename Result>
Result checked(Result result, std::string_view what) {
  if (result < 0) throw SystemFailure(what);
  return result;
}

}  // namespace stickmap
