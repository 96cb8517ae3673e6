#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

struct sd_bus;

// The user's desktop, over D-Bus. Where there is none, these do nothing.
namespace stickmap::cli {

// Whether someone would see an error message. Under a game launcher nobody does.
bool has_terminal();

// Complains. With no terminal, also shows a notification and writes to the journal.
void tell_player(std::string_view summary, std::string_view details);

// Notifications with one button.
class Questions {
 public:
  Questions();
  Questions(const Questions&) = delete;
  Questions& operator=(const Questions&) = delete;

  // Returns its number, or nothing if there is nobody to show it.
  std::optional<std::uint32_t> ask(std::string_view summary, std::string_view details, const char* yes);
  // Readable when there may be an answer. Negative before the first question.
  int fd() const;
  // The numbers of those whose button has been pressed since the last call.
  std::vector<std::uint32_t> take_yeses();

 private:
  std::unique_ptr<sd_bus, sd_bus* (*)(sd_bus*)> bus_;
  std::vector<std::uint32_t> yeses_;
};

// Hears from logind and from the desktop's screen saver when the screen locks.
class LockListener {
 public:
  LockListener();
  LockListener(const LockListener&) = delete;
  LockListener& operator=(const LockListener&) = delete;

  // Readable when there may be news.
  std::vector<int> fds() const;
  // Whether the screen has locked since the last call.
  bool take_lock();

 private:
  std::vector<std::unique_ptr<sd_bus, sd_bus* (*)(sd_bus*)>> buses_;
  bool locked_ = false;
};

}  // namespace stickmap::cli
