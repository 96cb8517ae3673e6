#include "support/kernel_devices.h"

#include <fmt/core.h>
#include <linux/uinput.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>

namespace stickmap::test {

PluggedPad::PluggedPad(const DeviceDescription& description, const std::string& port, const RawState& initial)
    : device_(description, port, initial), stop_(eventfd(0, EFD_CLOEXEC)) {
  if (description.effects.any()) thread_ = std::thread([this] { serve_rumble(); });
}

PluggedPad::~PluggedPad() {
  stalled_ = false;
  eventfd_write(stop_.get(), 1);
  if (thread_.joinable()) thread_.join();
}

void PluggedPad::send(const Frame& frame) const {
  const Frame whole = finished(frame);
  checked(write(device_.fd(), whole.data(), whole.size() * sizeof(input_event)), "cannot write to the pad");
}

Path PluggedPad::js_node() const {
  for (const Path& handler : list_folder(device_.syspath().parent_path()))
    if (handler.filename().string().starts_with("js")) return "/dev/input" / handler.filename();
  return {};
}

MotorSpeeds PluggedPad::motors() {
  const std::scoped_lock lock(mutex_);
  return motors_;
}

bool PluggedPad::motors_become(const std::function<bool(MotorSpeeds)>& wanted) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, kPatience, [&] { return wanted(motors_); });
}

bool PluggedPad::motors_become(MotorSpeeds wanted) {
  return motors_become([&](MotorSpeeds now) { return now == wanted; });
}

Time PluggedPad::motors_changed_at() {
  const std::scoped_lock lock(mutex_);
  return changed_at_;
}

std::vector<ff_effect> PluggedPad::playing() {
  const std::scoped_lock lock(mutex_);
  std::vector<ff_effect> effects;
  effects.reserve(started_.size());
  for (const int id : started_) effects.push_back(effects_[id]);
  return effects;
}

Time PluggedPad::uploaded_at() {
  const std::scoped_lock lock(mutex_);
  return uploaded_at_;
}

void PluggedPad::serve_rumble() {
  std::array<pollfd, 2> fds{{{device_.fd(), POLLIN, 0}, {stop_.get(), POLLIN, 0}}};
  while (poll(fds.data(), fds.size(), -1) < 0 || fds[1].revents == 0)
    for (input_event event{}; read(device_.fd(), &event, sizeof event) > 0;) answer(event);
}

void PluggedPad::answer(const input_event& event) {
  if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
    for (upload_waiting_ = true; stalled_;) std::this_thread::sleep_for(5ms);
    upload_waiting_ = false;
    uinput_ff_upload upload{.request_id = static_cast<__u32>(event.value)};
    ioctl(device_.fd(), UI_BEGIN_FF_UPLOAD, &upload);
    const std::scoped_lock lock(mutex_);
    effects_[upload.effect.id] = upload.effect;
    uploaded_at_ = time_of(event);
    ++uploads_;
    ioctl(device_.fd(), UI_END_FF_UPLOAD, &upload);
  } else if (event.type == EV_UINPUT) {
    uinput_ff_erase erase{.request_id = static_cast<__u32>(event.value)};
    ioctl(device_.fd(), UI_BEGIN_FF_ERASE, &erase);
    ioctl(device_.fd(), UI_END_FF_ERASE, &erase);
  } else if (event.type == EV_FF && event.code == FF_GAIN) {
    gain_ = event.value;
  } else if (event.type == EV_FF && event.code != FF_AUTOCENTER) {
    const std::scoped_lock lock(mutex_);
    if (event.value != 0) {
      const ff_rumble_effect& rumble = effects_[event.code].u.rumble;
      motors_ = {rumble.strong_magnitude, rumble.weak_magnitude};
      started_.insert(event.code);
    } else {
      motors_ = {};
      started_.erase(event.code);
    }
    changed_at_ = time_of(event);
    changed_.notify_all();
  }
}

std::string Reader::next(Duration limit) {
  std::vector<std::string> parts;
  const Time end = std::chrono::steady_clock::now() + limit;
  for (;;) {
    const Duration left = std::max(end - std::chrono::steady_clock::now(), Duration::zero());
    pollfd readable{fd(), POLLIN, 0};
    input_event event{};
    if (poll(&readable, 1, static_cast<int>(left / 1ms)) <= 0 || read(fd(), &event, sizeof event) <= 0) return "";
    if (ends_frame(event) && !parts.empty()) {
      last_frame_time_ = time_of(event);
      return join(parts, ", ");
    }
    const bool is_repeat = event.type == EV_KEY && event.value == 2;
    if (is_repeat) ++repeats_;
    if (is_repeat || event.type == EV_FF || ends_frame(event)) continue;
    int& value = values_[{event.type, event.code}];
    value = event.type == EV_REL ? value + event.value : event.value;
    parts.push_back(fmt::format("{} {}", code_name(event.type, event.code), event.value));
  }
}

bool Reader::until(const std::function<bool()>& condition, Duration limit) {
  const Time end = std::chrono::steady_clock::now() + limit;
  while (!condition())
    if (std::chrono::steady_clock::now() > end || next(end - std::chrono::steady_clock::now()).empty()) return false;
  return true;
}

bool Reader::sees(int type, int code, int wanted) {
  return until([&] { return value(type, code) == wanted; });
}

int Reader::value(int type, int code) const {
  const auto found = values_.find({type, code});
  return found != values_.end() ? found->second : 0;
}

int Reader::upload(MotorSpeeds speeds, int milliseconds, int id) const {
  ff_effect effect{
      .type = FF_RUMBLE, .id = static_cast<__s16>(id), .replay = {.length = static_cast<__u16>(milliseconds)}};
  effect.u.rumble = {speeds.strong, speeds.weak};
  return upload(effect);
}

int Reader::upload(ff_effect effect) const {
  checked(ioctl(fd(), EVIOCSFF, &effect), "cannot upload an effect");
  return effect.id;
}

void Reader::send(int code, int value) const {
  const input_event event = make_event(EV_FF, code, value);
  checked(write(fd(), &event, sizeof event), "cannot play an effect");
}

}  // namespace stickmap::test
