#include "system/uinput_device.h"

#include <fcntl.h>
#include <linux/uinput.h>
#include <sys/ioctl.h>

namespace stickmap {
namespace {

Fd open_uinput() {
  Fd fd(open("/dev/uinput", O_RDWR | O_NONBLOCK | O_CLOEXEC));
  if (fd) return fd;
  if (errno == EACCES || errno == EPERM)
    throw Failure("access to /dev/uinput is denied; use the system service: sudo systemctl enable --now stickmap");
  throw Failure("/dev/uinput is missing, so no keys can be sent; load the kernel module: sudo modprobe uinput");
}

unsigned long request_for(int type) {
  return type == EV_KEY   ? UI_SET_KEYBIT
         : type == EV_REL ? UI_SET_RELBIT
         : type == EV_MSC ? UI_SET_MSCBIT
                          : UI_SET_FFBIT;
}

}  // namespace

UinputDevice::UinputDevice(const DeviceDescription& description, const std::string& phys, const RawState& initial)
    : fd_(open_uinput()) {
  const std::string what = "cannot create " + description.name;
  const auto control = [&](unsigned long request, auto argument) {
    checked(TEMP_FAILURE_RETRY(ioctl(fd(), request, argument)), what);
  };
  description.properties.for_each([&](int property) { control(UI_SET_PROPBIT, property); });
  for (const auto& [type, codes] : kCodeTypes) {
    if ((description.*codes).any()) control(UI_SET_EVBIT, type);
    (description.*codes).for_each([&, request = request_for(type)](int code) { control(request, code); });
  }
  if (description.repeats) control(UI_SET_EVBIT, EV_REP);
  for (const auto& [code, range] : description.axes) {
    const uinput_abs_setup axis{
        static_cast<__u16>(code),
        {initial.axes[index_of(code)], range.min, range.max, range.fuzz, range.flat, range.resolution}};
    control(UI_SET_EVBIT, EV_ABS);
    control(UI_ABS_SETUP, &axis);
  }
  const DeviceId& id = description.id;
  uinput_setup setup{{id.bus, id.vendor, id.product, id.version},
                     {},
                     description.effects.any() ? static_cast<unsigned>(description.effect_slots) : 0};
  description.name.copy(setup.name, sizeof setup.name - 1);
  if (!phys.empty()) control(UI_SET_PHYS, phys.c_str());
  control(UI_DEV_SETUP, &setup);
  control(UI_DEV_CREATE, 0);
  find_node();
}

UinputDevice::UinputDevice(Fd existing) : fd_(std::move(existing)) { find_node(); }

void UinputDevice::find_node() {
  std::array<char, 64> name{};
  checked(TEMP_FAILURE_RETRY(ioctl(fd(), UI_GET_SYSNAME(sizeof name - 1), name.data())),
          "cannot find a virtual device");
  for (const Path& child : list_folder(Path("/sys/devices/virtual/input") / name.data()))
    if (child.filename().string().starts_with("event")) syspath_ = child;
}

std::optional<std::string> uinput_problem() {
  try {
    open_uinput();
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure.what();
  }
}

}  // namespace stickmap
