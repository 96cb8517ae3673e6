#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

#include "support/process.h"
#include "support/test_devices.h"
#include "system/evdev_node.h"
#include "system/uinput_device.h"

// Both ends of a test on a real kernel: a pad to play, and a reader in the game's place.
namespace stickmap::test {

class PluggedPad {
 public:
  explicit PluggedPad(const DeviceDescription& description = xbox_pad(), const std::string& port = "usb-1/input0",
                      const RawState& initial = {});
  ~PluggedPad();

  void send(const Frame& frame) const;
  Path node() const { return device_.node(); }
  Path js_node() const;

  // What its motors have last been told.
  MotorSpeeds motors();
  bool motors_become(const std::function<bool(MotorSpeeds)>& wanted);
  bool motors_become(MotorSpeeds wanted);
  Time motors_changed_at();
  // For a wheel: the effects that have been started and not stopped, and when it last got an upload.
  std::vector<ff_effect> playing();
  Time uploaded_at();
  int uploads() const { return uploads_; }
  int gain() const { return gain_; }
  // While stalled, it answers no upload, as a hung driver would. Stalling returns once an upload is waiting.
  void stall(bool stalled) { stalled_ = stalled; }
  bool upload_is_waiting() const { return upload_waiting_; }

 private:
  void serve_rumble();
  void answer(const input_event& event);

  UinputDevice device_;
  Fd stop_;
  std::atomic<bool> stalled_ = false;
  std::atomic<bool> upload_waiting_ = false;
  std::atomic<int> uploads_ = 0;
  std::atomic<int> gain_ = kFullGain;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<int, ff_effect> effects_;
  std::set<int> started_;
  Time uploaded_at_;
  MotorSpeeds motors_;
  Time changed_at_;
  std::thread thread_;
};

class Reader {
 public:
  explicit Reader(const Path& node) : node_(node) {}

  int fd() const { return node_.fd(); }
  // The next frame, as "KEY_UP 1, KEY_RIGHT 1". Empty if none comes in time.
  std::string next(Duration limit = kPatience);
  // Takes frames until the condition holds.
  bool until(const std::function<bool()>& condition, Duration limit = kPatience);
  bool sees(int type, int code, int wanted);

  // Of the frames taken so far: the last value, or for relative axes the sum.
  int value(int type, int code) const;
  // The kernel's repeats of a held key, which are left out of frames.
  int repeats() const { return repeats_; }
  Time last_frame_time() const { return last_frame_time_; }
  // Asked of the kernel, which also forgets the frames not yet taken.
  RawState state() { return node_.resync(); }
  Codes keys_down() { return state().keys; }
  DeviceDescription describe() const { return node_.describe(); }

  // As a game would. Returns the effect's id.
  int upload(MotorSpeeds speeds, int milliseconds = 0, int id = -1) const;
  int upload(ff_effect effect) const;
  void send(int code, int value) const;

 private:
  EvdevNode node_;
  std::map<std::pair<int, int>, int> values_;
  int repeats_ = 0;
  Time last_frame_time_;
};

}  // namespace stickmap::test
