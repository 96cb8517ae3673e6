#include "service/devices/virtual_pad_device.h"

#include <fmt/core.h>
#include <sys/mman.h>

#include "service/timer.h"

namespace stickmap {
namespace {

std::string effects_name_of(const std::string& pad) { return pad + "-effects"; }

DeviceDescription describe(const PadDesign& design) {
  DeviceDescription pad = model_of(design.kind).describe();
  if (model_of(design.kind).feedback == Feedback::forces) {
    pad.effects = design.forces.effects;
    pad.effect_slots = design.forces.slots;
  }
  return pad;
}

}  // namespace

VirtualPadDevice::VirtualPadDevice(InputThread& input, FdStore& store, OpenerCount& openers, const PadDesign& design,
                                   int player)
    : input_(input),
      store_(store),
      openers_(openers),
      kind_(design.kind),
      device_(describe(design), fmt::format("{}pad{}", kOwnPhysPrefix, player + 1), model_of(kind_).rest) {
  map_effects();
  effects_->offer = design.forces;
  store_.add(name(), device_.fd());
  watch_for_closes(true);
}

VirtualPadDevice::VirtualPadDevice(InputThread& input, FdStore& store, OpenerCount& openers, VirtualPad kind,
                                   const std::string& name)
    : input_(input), store_(store), openers_(openers), kind_(kind), device_(store.take(name)) {
  map_effects();
  served().feedback().answer_lost_requests(clock_now());
  come_to_rest();
  watch_for_closes(false);
}

VirtualPadDevice::~VirtualPadDevice() {
  if (watch_) openers_.forget(*watch_);
  input_.forget_virtual_pad(device_.fd());
}

void VirtualPadDevice::unplug(std::unique_ptr<VirtualPadDevice> pad) {
  const Path node = pad->device_.syspath();
  pad->store_.remove(pad->name());
  pad->store_.remove(effects_name_of(pad->name()));
  pad->store_.flush();
  pad.reset();
  // systemd closes its copy on a thread of its own, and the next pad should get this one's js number.
  for (const Time limit = clock_now() + 200ms; is_present(node) && clock_now() < limit;)
    std::this_thread::sleep_for(1ms);
}

void VirtualPadDevice::connect(std::optional<int> player) {
  player_ = player;
  input_.serve_virtual_pad(served());
  if (!player) come_to_rest();
}

bool VirtualPadDevice::holds_forces() const {
  bool holds = false;
  if (served().feedback().forces() != nullptr) input_.run([&] { holds = effects_->forces.has_effects(); });
  return holds;
}

void VirtualPadDevice::watch_for_closes(bool counts_every_opener) {
  if (served().feedback().forces() == nullptr) return;
  watch_ = openers_.watch(device_.node(), [this, counts_every_opener](bool was_the_last) {
    input_.note_close(served(), was_the_last && counts_every_opener);
  });
}

// The kernel numbers its input devices once and for all.
std::string VirtualPadDevice::name() const { return "pad-" + device_.syspath().parent_path().filename().string(); }

void VirtualPadDevice::map_effects() {
  const char* const what = "cannot keep a virtual pad's effects";
  Fd memory = store_.take(effects_name_of(name()));
  if (!memory) memory = Fd(checked(memfd_create("effects", MFD_CLOEXEC), what));
  checked(ftruncate(memory.get(), sizeof(UploadedEffects)), what);
  void* address =
      mmap(nullptr, sizeof(UploadedEffects), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, memory.get(), 0);
  if (address == MAP_FAILED) throw SystemFailure(what);
  effects_.reset(static_cast<UploadedEffects*>(address));
  store_.add(effects_name_of(name()), memory.get());
}

void VirtualPadDevice::Unmap::operator()(UploadedEffects* effects) const { munmap(effects, sizeof *effects); }

// The kernel drops whatever is no change.
void VirtualPadDevice::come_to_rest() const {
  const DeviceDescription pad = describe_virtual(OutputDevice::pad, kind_);
  std::vector<input_event> frame;
  pad.keys.for_each([&](int code) { frame.push_back(make_event(EV_KEY, code, 0)); });
  for (const auto& [code, range] : pad.axes)
    frame.push_back(make_event(EV_ABS, code, model_of(kind_).rest.axes[index_of(code)]));
  frame.push_back(make_event(EV_SYN, SYN_REPORT, 0));
  std::ignore = write(device_.fd(), frame.data(), frame.size() * sizeof(input_event));
}

}  // namespace stickmap
