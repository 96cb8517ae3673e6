#include "hardware/uhid_device.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>

#include <algorithm>

#include "support/held_pad.h"
#include "system/sysfs.h"

namespace stickmap::test {
namespace {

std::vector<Path> hid_folders(const DeviceId& id) {
  std::vector<Path> folders = list_folder("/sys/bus/hid/devices");
  const std::string name = fmt::format("{:04X}:{:04X}:{:04X}", id.bus, id.vendor, id.product);
  std::erase_if(folders, [&](const Path& folder) { return folder.stem() != name; });
  return folders;
}

}  // namespace

Bytes from_hex(std::string_view text) {
  Bytes bytes;
  for (const std::string_view word : words(text)) bytes.push_back(parse_number<std::uint8_t>(word, 16).value());
  return bytes;
}

void put(Bytes& bytes, std::size_t offset, std::size_t size, std::int64_t value) {
  for (std::size_t i = 0; i < size; ++i) bytes.at(offset + i) = static_cast<std::uint8_t>(value >> (8 * i));
}

void put_words(Bytes& bytes, std::size_t offset, std::initializer_list<long> values) {
  for (const long value : values) {
    put(bytes, offset, 2, value);
    offset += 2;
  }
}

Path HidNodes::event_node(std::string_view name_ends_in) const {
  for (const Path& device : hid_folders(id))
    for (const Path& input : list_folder(device / "input"))
      for (const Path& child : list_folder(input))
        if (child.filename().string().starts_with("event") && read_attribute(input / "name").ends_with(name_ends_in))
          return device_file_of(child);
  return {};
}

Path HidNodes::hidraw_node() const {
  for (const Path& device : hid_folders(id))
    if (const auto nodes = list_folder(device / "hidraw"); !nodes.empty()) return device_file_of(nodes.front());
  return {};
}

void HidNodes::wait_for(std::string_view name_ends_in) const {
  if (!eventually([&] { return !event_node(name_ends_in).empty() && !hidraw_node().empty(); }))
    throw Failure(fmt::format("the driver made no node that ends in \"{}\"", name_ends_in));
  must("udevadm settle");
}

UhidDevice::UhidDevice(const std::string& driver, Model model)
    : model_(std::move(model)), fd_(checked(open("/dev/uhid", O_RDWR | O_CLOEXEC), "/dev/uhid")) {
  must("modprobe " + driver);
  const Bytes descriptor = from_hex(model_.descriptor);
  uhid_event create{.type = UHID_CREATE2};
  create.u.create2 = {.rd_size = static_cast<__u16>(descriptor.size()),
                      .bus = model_.id.bus,
                      .vendor = model_.id.vendor,
                      .product = model_.id.product,
                      .version = model_.id.version};
  std::ranges::copy(model_.name, create.u.create2.name);
  std::ranges::copy(descriptor, create.u.create2.rd_data);
  send(create);
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

// After a stall it catches up, as a radio link does.
void UhidDevice::serve(const std::stop_token& stop) const {
  Time due = std::chrono::steady_clock::now();
  while (!stop.stop_requested()) {
    const Duration left = std::max(due - std::chrono::steady_clock::now(), Duration::zero());
    const timespec wait{0, left.count()};
    pollfd readable{fd_.get(), POLLIN, 0};
    uhid_event event{};
    if (ppoll(&readable, 1, &wait, nullptr) > 0 && read(fd_.get(), &event, sizeof event) > 0) {
      answer(event);
      due = std::max(due, std::chrono::steady_clock::now() - model_.period);
    } else {
      send_input(model_.report());
      due += model_.period;
    }
  }
}

void UhidDevice::answer(const uhid_event& event) const {
  if (event.type == UHID_OUTPUT) {
    send_input(model_.hear({event.u.output.data, event.u.output.data + event.u.output.size}));
  } else if (event.type == UHID_SET_REPORT) {
    model_.hear({event.u.set_report.data, event.u.set_report.data + event.u.set_report.size});
    uhid_event reply{.type = UHID_SET_REPORT_REPLY};
    reply.u.set_report_reply = {.id = event.u.set_report.id};
    send(reply);
  } else if (event.type == UHID_GET_REPORT) {
    const Bytes feature = model_.feature(event.u.get_report.rnum);
    uhid_event reply{.type = UHID_GET_REPORT_REPLY};
    reply.u.get_report_reply = {.id = event.u.get_report.id, .size = static_cast<__u16>(feature.size())};
    std::ranges::copy(feature, reply.u.get_report_reply.data);
    send(reply);
  }
}

void UhidDevice::send_input(const Bytes& report) const {
  if (report.empty()) return;
  uhid_event input{.type = UHID_INPUT2};
  input.u.input2 = {.size = static_cast<__u16>(report.size())};
  std::ranges::copy(report, input.u.input2.data);
  send(input);
}

void UhidDevice::send(const uhid_event& event) const { std::ignore = write(fd_.get(), &event, sizeof event); }

void put_vector(Bytes& bytes, std::size_t offset, Vec3 counts) {
  put_words(bytes, offset, {std::lround(counts.x), std::lround(counts.y), std::lround(counts.z)});
}

void Turn::make(double degrees_a_second, int reports) {
  rate_ = degrees_a_second;
  reports_left_ = reports;
  if (!eventually([&] { return reports_left_ == 0; })) throw Failure("the pad has stopped reporting");
}

Turn::Reading Turn::take_reading() {
  tremor_side_ = -tremor_side_;
  double rightward = tremor * tremor_side_;
  if (reports_left_ > 0) {
    rightward += rate_;
    --reports_left_;
  }
  const Vec3 up = up_when_held(raised, leaned);
  return {up, up * -rightward - Vec3{0, bias, 0}};
}

}  // namespace stickmap::test
