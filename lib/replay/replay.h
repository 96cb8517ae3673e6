#pragma once

#include <deque>
#include <istream>

#include "devices/recording.h"
#include "nodes/node_feed.h"
#include "protocol/request.h"
#include "replay/output_log.h"

namespace stickmap {

// What a recording cannot say about its pad, and the service would have read from its folders.
struct StoredLayouts {
  std::function<Calibration(const DeviceId&)> calibration = [](const DeviceId& /*id*/) { return Calibration{}; };
  std::string database;
};

// The decoder that the service would use for the recorded pad. Throws Failure if it is not a pad.
Decoder decoder_for(const RecordingReader& recording, const StoredLayouts& stored);

// Runs recordings through the service's own engine. Time counts from the first recorded event.
class Replay {
 public:
  Replay(std::shared_ptr<const Profile> profile, LoggedRemapper::Listener listener)
      : profile_(std::move(profile)), output_(std::move(listener)) {}

  // Each pad is the next player. A motion node or a touchpad belongs to the pad before it.
  void add(RecordingReader& recording, const StoredLayouts& stored = {});
  // Aim targets for the first player: lines of JSON, in order of time.
  void add_targets(std::istream& lines, std::string name);

  // Plays at most this many events. At the end, runs on until nothing is pending (a second at most), unplugs the
  // pads and returns false.
  bool play(std::size_t events);

 private:
  struct Track {
    Track(RecordingReader& source, const NodeFeed::AnyDecoder& decoder) : recording(source), feed(decoder) {}

    RecordingReader& recording;
    NodeFeed feed;
    std::optional<input_event> next;
  };

  void read_targets();
  void send_targets_until(Time now);
  void finish();

  std::shared_ptr<const Profile> profile_;
  LoggedRemapper output_;
  std::deque<Track> tracks_;
  int pads_ = 0;
  Time first_event_ = kNever;
  Time last_event_;
  std::istream* target_lines_ = nullptr;
  std::string targets_name_;
  std::size_t target_line_number_ = 0;
  std::optional<TimedTargets> next_targets_;
};

}  // namespace stickmap
