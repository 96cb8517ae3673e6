#pragma once

#include <linux/input.h>

#include <array>
#include <functional>
#include <span>
#include <utility>
// <utility> must come first: Boost 1.74 forgets it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>

namespace stickmap {

// Reads one descriptor over and over on the input thread, without allocating. It does not own the descriptor, and must
// be idle when it ends.
class FdReader {
 public:
  // Gets what was read, which for a timer or an eventfd is less than one event. `failed` is the last call.
  using Handler = std::function<void(std::span<const input_event> events, bool failed)>;

  explicit FdReader(boost::asio::io_context& context) : descriptor_(context) {}
  FdReader(const FdReader&) = delete;
  FdReader& operator=(const FdReader&) = delete;
  void start(int fd, Handler handler) {
    descriptor_.assign(fd);
    handler_ = std::move(handler);
    read();
  }
  void stop() { descriptor_.release(); }

  int fd() { return descriptor_.native_handle(); }
  // A read that has completed cannot be cancelled, so a stopped reader is busy until its completion has run.
  bool idle() const { return !reading_ && !descriptor_.is_open(); }

 private:
  // Asio keeps one block of handler memory a thread, which several readers would outrun.
  template <typename Value>
  struct OwnMemory {
    using value_type = Value;
    explicit OwnMemory(FdReader* owner) : reader(owner) {}
    template <typename Other>
    OwnMemory(const OwnMemory<Other>& other)
        : reader(other.reader) {}  // NOLINT(google-explicit-constructor): rebinding
    Value* allocate(std::size_t /*count*/) {
      static_assert(sizeof(Value) <= sizeof(reader->memory_));
      return reinterpret_cast<Value*>(reader->memory_.data());
    }
    void deallocate(Value* /*memory*/, std::size_t /*count*/) {}
    bool operator==(const OwnMemory&) const = default;
    FdReader* reader;
  };

  struct Completion {
    using allocator_type = OwnMemory<void*>;
    allocator_type get_allocator() const { return allocator_type(reader); }
    void operator()(const boost::system::error_code& error, std::size_t size) const {
      reader->complete(error.failed(), size);
    }
    FdReader* reader;
  };

  void read() {
    reading_ = true;
    descriptor_.async_read_some(boost::asio::buffer(events_), Completion{this});
  }

  void complete(bool failed, std::size_t size) {
    if (descriptor_.is_open()) handler_({events_.data(), size / sizeof(input_event)}, failed);
    reading_ = false;
    if (descriptor_.is_open()) read();
  }

  boost::asio::posix::basic_stream_descriptor<boost::asio::io_context::executor_type> descriptor_;
  Handler handler_;
  bool reading_ = false;
  alignas(std::max_align_t) std::array<std::byte, 256> memory_{};
  std::array<input_event, 128> events_{};
};

}  // namespace stickmap
