#include "replay/replay.h"

#include <fmt/core.h>

#include "config/calibration_file.h"
#include "config/sensor_file.h"
#include "core/failure.h"
#include "core/text.h"
#include "devices/classify.h"

namespace stickmap {

Decoder decoder_for(const RecordingReader& recording, const StoredLayouts& stored) {
  const DeviceDescription& device = recording.device();
  // Only the service writes notes, and it may have been told to take a device that looks like no pad.
  const bool self_contained = !recording.notes().empty();
  if (const NodeKind kind = classify(device); kind != NodeKind::pad && !self_contained)
    throw Failure(fmt::format("{}: {} is not a pad ({}); `stickmap record` records one", printable(recording.name()),
                              in_quotes(device.name), name_of(kind)));
  const Calibration calibration =
      self_contained ? parse_calibration(recording.notes(), recording.name()) : stored.calibration(device.id);
  return {device, resolve_layout(device, calibration, self_contained ? "" : stored.database), calibration};
}

void Replay::add(RecordingReader& recording, const StoredLayouts& stored) {
  const NodeKind kind = classify(recording.device());
  SensorState sensor;
  if (kind == NodeKind::motion && !recording.notes().empty())
    sensor = parse_sensor_state(recording.notes(), recording.name());
  const auto companion = NodeFeed::companion_decoder(kind, recording.device(), sensor);
  if (!companion && pads_ == kMaxPads) throw Failure(fmt::format("there are more pads than the limit of {}", kMaxPads));
  const int player = companion ? std::max(0, pads_ - 1) : pads_++;
  Track& track = tracks_.emplace_back(recording, companion ? *companion : decoder_for(recording, stored));
  output_.set_device(player, recording.device());
  output_.use(player, profile_, {});
  track.feed.connect(output_.remapper(), player, {});
  track.next = recording.next();
  if (track.next) first_event_ = std::min(first_event_, time_of(*track.next));
}

void Replay::add_targets(std::istream& lines, std::string name) {
  target_lines_ = &lines;
  targets_name_ = std::move(name);
  read_targets();
}

bool Replay::play(std::size_t events) {
  for (; events > 0; --events) {
    Track* track = nullptr;
    for (Track& other : tracks_)
      if (other.next && (track == nullptr || time_of(*other.next) < time_of(*track->next))) track = &other;
    if (track == nullptr) {
      finish();
      return false;
    }
    const input_event event = *std::exchange(track->next, track->recording.next());
    last_event_ = std::max(last_event_, Time{time_of(event) - first_event_});
    if (!track->feed.decode(event)) continue;
    send_targets_until(last_event_);
    track->feed.deliver(last_event_);
  }
  return true;
}

void Replay::read_targets() {
  next_targets_.reset();
  std::array<char, 16384> line{};
  while (!next_targets_ && !target_lines_->eof()) {
    ++target_line_number_;
    try {
      if (!target_lines_->getline(line.data(), line.size()) && !target_lines_->eof())
        throw Failure("the line cannot be read, or is too long");
      if (!trim(without_bom(line.data())).empty()) next_targets_ = parse_timed_targets(line.data());
    } catch (const Failure& failure) {
      throw Failure(fmt::format("{}:{}: {}", printable(targets_name_), target_line_number_, failure.what()));
    }
  }
}

void Replay::send_targets_until(Time now) {
  for (; next_targets_ && Time{next_targets_->at} <= now; read_targets())
    output_.remapper().set_targets(0, AimTargets(next_targets_->targets), Time{next_targets_->at});
}

void Replay::finish() {
  Remapper& remapper = output_.remapper();
  const Time limit = last_event_ + 1s;
  send_targets_until(limit);
  remapper.advance(last_event_);
  while (remapper.deadline() != kNever && remapper.now() < limit)
    remapper.advance(std::min(remapper.deadline(), limit));
  for (int player = 0; player < std::max(pads_, 1); ++player) output_.use(player, nullptr, remapper.now());
  remapper.advance(remapper.now() + kShortestPress);
}

}  // namespace stickmap
