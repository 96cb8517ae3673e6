#pragma once

#include <array>
#include <atomic>

namespace stickmap {

// Hands the newest value from one thread to another, and neither ever waits. Of its three copies the writer has one,
// the reader has one, and the third lies between them.
template <typename Value>
class Latest {
 public:
  // For the writer: fill in the whole draft, then publish it.
  Value& draft() { return copies_[writers_]; }
  void publish() { writers_ = between_.exchange(writers_ | kFresh) & ~kFresh; }

  // For the reader. It stays as it is until the next call.
  const Value& newest() {
    if ((between_.load() & kFresh) != 0) readers_ = between_.exchange(readers_) & ~kFresh;
    return copies_[readers_];
  }

 private:
  static constexpr unsigned kFresh = 4;

  std::array<Value, 3> copies_{};
  unsigned writers_ = 0;
  std::atomic<unsigned> between_ = 1;
  unsigned readers_ = 2;
};

}  // namespace stickmap
