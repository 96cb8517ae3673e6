#include "hardware/g29.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>

#include "system/sysfs.h"

namespace stickmap::test {
namespace {

constexpr std::string_view kWheelDescriptor =
    "05 01 09 04 a1 01 "
    "09 39 15 00 25 07 75 04 95 01 81 42 "                    // the hat
    "05 09 19 01 29 19 25 01 75 01 95 19 81 02 95 03 81 01 "  // 25 buttons, and padding
    "05 01 09 30 27 ff ff 00 00 75 10 95 01 81 02 "           // the wheel
    "09 32 09 35 09 31 26 ff 00 75 08 95 03 81 02 "           // accelerator, brake and clutch
    "06 00 ff 09 02 95 07 91 02 c0";                          // seven bytes out, for forces

const Path kGadget = "/sys/kernel/config/usb_gadget/g29";

void describe_gadget() {
  const Bytes descriptor = from_hex(kWheelDescriptor);
  // The driver tells its wheels apart by bcdDevice.
  const std::map<std::string, std::string> settings{
      {"idVendor", "0x046d"},
      {"idProduct", "0xc24f"},
      {"bcdDevice", "0x8900"},
      {"strings/0x409/manufacturer", "Logitech"},
      {"strings/0x409/product", "G29 Driving Force Racing Wheel"},
      {"functions/hid.0/report_length", "16"},
      {"functions/hid.0/report_desc", {descriptor.begin(), descriptor.end()}}};
  for (const auto& [name, value] : settings) {
    std::filesystem::create_directories((kGadget / name).parent_path());
    if (const int error = write_attribute(kGadget / name, value); error != 0) throw SystemFailure(name, error);
  }
  std::filesystem::create_directory(kGadget / "configs/c.1");
  std::filesystem::create_symlink(kGadget / "functions/hid.0", kGadget / "configs/c.1/hid.0");
}

}  // namespace

G29::G29() {
  must("modprobe -a dummy_hcd libcomposite usb_f_hid usbhid hid-logitech");
  must("mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config");
  if (!is_present(kGadget)) describe_gadget();
  write_attribute(kGadget / "UDC", "dummy_udc.0");
  gadget_ = Fd(checked(open("/dev/hidg0", O_RDWR | O_CLOEXEC), "/dev/hidg0"));
  thread_ = std::jthread([this](const std::stop_token& stop) { take_forces(stop); });
  nodes.wait_for("Racing Wheel");
}

G29::~G29() {
  thread_ = {};
  write_attribute(kGadget / "UDC", "\n");
  eventually([&] { return node().empty(); });
}

void G29::send(const Report& report) const {
  constexpr std::uint32_t kHatCentered = 8;
  Bytes bytes(9, 255);
  put(bytes, 0, 4, kHatCentered | report.buttons << 4);
  put(bytes, 4, 2, report.wheel);
  bytes[6] = report.accelerator;
  bytes[7] = report.brake;
  bytes[8] = report.clutch;
  checked(write(gadget_.get(), bytes.data(), bytes.size()), "cannot write to the wheel");
}

std::string G29::forces() const {
  const std::scoped_lock lock(mutex_);
  return force_ + "; " + centering_;
}

void G29::take_forces(const std::stop_token& stop) {
  Bytes command(16);
  while (!stop.stop_requested()) {
    pollfd readable{gadget_.get(), POLLIN, 0};
    if (poll(&readable, 1, 50) <= 0) continue;
    const ssize_t size = read(gadget_.get(), command.data(), command.size());
    if (size > 0) obey({command.begin(), command.begin() + size});
  }
}

void G29::obey(Bytes command) {
  while (command.size() > 1 && command.back() == 0) command.pop_back();
  const std::string text = fmt::format("{:02x}", fmt::join(command, " "));
  const std::scoped_lock lock(mutex_);
  if (command[0] == 0x11 || command[0] == 0x13) force_ = text;
  if (command[0] == 0xfe) spring_ = text;
  if (command[0] == 0x14) centering_ = spring_ + ", " + text;
  if (command[0] == 0xf5) centering_ = text;
}

}  // namespace stickmap::test
