#include "service/control/handover.h"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "system/files.h"

namespace stickmap {
namespace {

constexpr std::string_view kStatePrefix = "state-";

// They sort in the order that they were made.
std::string state_name(std::uint64_t serial) { return fmt::format("{}{:020}", kStatePrefix, serial); }

}  // namespace

Json Handover::take() {
  for (const std::string& name : store_.inherited_names())
    if (name.starts_with(kStatePrefix))
      serial_ = parse_number<std::uint64_t>(name.substr(kStatePrefix.size())).value_or(0);
  const Fd file = store_.take(state_name(serial_));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) return {};
  std::string text(static_cast<std::size_t>(status.st_size), '\0');
  checked(pread(file.get(), text.data(), text.size(), 0), "cannot read the last service's state");
  return Json::parse(text);
}

void Handover::leave(const Json& state) {
  const Fd file(checked(memfd_create("state", MFD_CLOEXEC), "cannot keep the service's state"));
  write_all(file.get(), to_text(state), "the service's state");
  ++serial_;
  store_.add(state_name(serial_), file.get());
  store_.remove(state_name(serial_ - 1));
}

}  // namespace stickmap
