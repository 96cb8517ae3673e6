#include "system/sysfs.h"

#include <fcntl.h>

#include <array>

#include "system/fd.h"

namespace stickmap {

std::string read_attribute(const Path& file) {
  std::array<char, 4096> text{};
  const Fd attribute(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  const ssize_t size = read(attribute.get(), text.data(), text.size());
  if (size <= 0) return {};
  return std::string(trim({text.data(), static_cast<std::size_t>(size)}));
}

int write_attribute(const Path& file, std::string_view value) {
  const Fd attribute(open(file.c_str(), O_WRONLY | O_CLOEXEC));
  if (!attribute || write(attribute.get(), value.data(), value.size()) < 0) return errno;
  return 0;
}

Path resolved(const Path& link) {
  std::error_code gone;
  return std::filesystem::canonical(link, gone);
}

bool is_hidraw(const Path& node) { return node.filename().string().starts_with("hidraw"); }

Path device_file_of(const Path& node) { return Path(is_hidraw(node) ? "/dev" : "/dev/input") / node.filename(); }

Path folder_of_node(const Path& node) {
  return resolved(Path(is_hidraw(node) ? "/sys/class/hidraw" : "/sys/class/input") / node.filename());
}

std::vector<Path> handlers_beside(const Path& node) {
  std::vector<Path> handlers = list_folder(node.parent_path());
  std::erase_if(handlers, [](const Path& child) {
    const std::string name = child.filename();
    return !name.starts_with("event") && !name.starts_with("js") && !name.starts_with("mouse");
  });
  return handlers;
}

}  // namespace stickmap
