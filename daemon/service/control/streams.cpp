#include "service/control/streams.h"

#include "config/calibration_file.h"
#include "config/sensor_file.h"
#include "devices/recording.h"
#include "protocol/frame_event.h"

namespace stickmap {
namespace {

// Movement is sent at about 120 frames a second. Presses and releases are all sent.
constexpr Duration kStreamPace = 8ms;

// Some pads put their serial number in their name.
DeviceDescription without_serial(DeviceDescription device, const std::string& serial) {
  if (const auto at = lower(device.name).find(lower(serial)); serial.size() > 3 && at != std::string::npos)
    device.name.erase(at, serial.size());
  if (device.name.starts_with("Stadia") && device.id.bus == BUS_BLUETOOTH) device.name = "Stadia";
  return device;
}

// The layout travels with the recording where it came from a file that another machine would lack.
std::string notes_for(const Pad& pad) {
  Calibration calibration = pad.calibration();
  if (pad.layout().source == LayoutSource::user_database) calibration.layout = pad.layout().mapping;
  return write_calibration(calibration);
}

// The member of a reply or an event that holds a node's lines.
const char* member_for(NodeKind node) {
  if (node == NodeKind::motion) return "motion";
  return node == NodeKind::touchpad ? "touchpad" : "text";
}

std::string event_line(const input_event& event, Time began) {
  return write_event(stamped(event, Time{std::max(Duration::zero(), time_of(event) - began)}));
}

}  // namespace

Streams::Streams(EventLoop& loop, ControlServer& server, Rig& rig)
    : server_(server),
      rig_(rig),
      refresh_(loop, [this] { rig_.input().set_monitored(demands().monitored_players); }),
      drain_(loop, [this] { drain(); }) {
  loop.on_readable(rig.input().taps().doorbell.fd(), [this] {
    rig_.input().taps().doorbell.hush();
    drain_.set(drained_at_ + kStreamPace);
  });
}

void Streams::add_monitor(std::uint64_t client, std::optional<int> player) {
  monitors_[client] = {player, clock_now()};
  rig_.set_demands(demands());
}

Json Streams::add_recorder(std::uint64_t client, const Pad& pad, bool exclusive) {
  recorders_[client] = {pad.key(), exclusive, kNever};
  rig_.set_demands(demands());
  if (!pad.controls().is_read() || (exclusive && pad.is_contested())) {
    const std::string problem = pad.problem().empty() ? "stickmap.toml says to ignore it" : pad.problem();
    remove(client);
    throw Failure(in_quotes(pad.description().name) + " cannot be read: " + problem);
  }
  // First, so that no sample is both in it and in the recording.
  const std::optional<SensorState> sensor = pad.sensor_state();
  const Time began = recorders_[client].began = clock_now();
  Json start;
  for (const PadNode* node : pad.nodes_being_read()) {
    const bool has_controls = node == &pad.controls();
    const NodeKind kind = has_controls ? NodeKind::pad : node->node().kind;
    std::string notes;
    if (has_controls) notes = notes_for(pad);
    if (kind == NodeKind::motion && sensor) notes = write_sensor_state(*sensor);
    std::string text = write_description(without_serial(node->description(), pad.node().identity.serial), notes);
    // A sensor's state is in its notes.
    if (kind != NodeKind::motion)
      for (const input_event& event : node->current_frame()) text += event_line(stamped(event, began), began);
    start[member_for(kind)] = text;
  }
  return start;
}

void Streams::remove(std::uint64_t client) {
  if (monitors_.erase(client) + recorders_.erase(client) > 0) rig_.set_demands(demands());
}

void Streams::follow_rig() {
  std::erase_if(recorders_, [&](const auto& entry) {
    const bool gone = rig_.roster().find(entry.second.pad) == nullptr;
    if (gone) server_.send_event(entry.first, to_text({{"event", "end"}, {"reason", "the pad was unplugged"}}));
    return gone;
  });
  if (!monitors_.empty()) refresh_.set(clock_now());
}

Demands Streams::demands() const {
  Demands demands;
  for (const auto& [client, monitor] : monitors_)
    demands.monitored_players |= monitor.player ? 1U << *monitor.player : (1U << kMaxPads) - 1;
  for (const auto& [client, recorder] : recorders_) {
    demands.recorded.insert(recorder.pad);
    if (recorder.exclusive) demands.exclusive.insert(recorder.pad);
  }
  return demands;
}

void Streams::drain() {
  Taps& taps = rig_.input().taps();
  taps.doorbell.answer();
  drained_at_ = clock_now();
  std::map<int, Taps::Frame> latest;
  Taps::Frame frame;
  for (std::size_t left = taps.frames.read_available(); left > 0 && taps.frames.pop(frame); --left) {
    const std::pair levels{buttons_down(frame.snapshot.pad), frame.snapshot.output.held};
    const bool has_edge = std::exchange(last_levels_[index_of(frame.player)], levels) != levels;
    latest.erase(frame.player);
    if (has_edge) {
      send_frame(frame, true);
    } else {
      latest.emplace(frame.player, frame);
    }
  }
  for (const auto& [player, last] : latest) send_frame(last, false);
  if (taps.lost_frames.exchange(false)) refresh_.set(clock_now());

  std::vector<Taps::RawEvent> events(taps.events.read_available());
  taps.events.pop(events.data(), events.size());
  send_events(events, taps.lost_events.exchange(false));
}

void Streams::send_frame(const Taps::Frame& frame, bool has_edge) {
  const Engine* engine = rig_.players().engine(frame.player);
  const Pad* pad = rig_.roster().first_pad_of(frame.player);
  SnapshotNames names{.device = pad != nullptr ? &pad->description() : nullptr};
  if (engine != nullptr) names = {engine->layer_names(frame.snapshot.layers), engine->motor_names(), names.device};
  for (auto& [client, monitor] : monitors_) {
    const bool wanted = monitor.player ? *monitor.player == frame.player : pad != nullptr || has_edge;
    if (!wanted) continue;
    if (!has_edge && server_.is_behind(client)) {
      refresh_.set(clock_now() + 250ms);
      continue;
    }
    Buttons& down = monitor.down[index_of(frame.player)];
    const double ms = std::max(0.0, milliseconds(frame.time - monitor.began));
    server_.send_event(client, to_text(frame_event(frame.player, ms, frame.snapshot, frame.raw, down, names)));
    down = buttons_down(frame.snapshot.pad);
  }
}

void Streams::send_events(const std::vector<Taps::RawEvent>& events, bool lost) {
  for (const auto& [client, recorder] : recorders_) {
    std::map<std::string, std::string> lines;
    for (const auto& [pad, node, event] : events)
      if (pad == recorder.pad && event.type != EV_FF && time_of(event) >= recorder.began)
        lines[member_for(node)] += event_line(event, recorder.began);
    Json message{{"event", "recording"}, {"text", ""}, {"motion", ""}};
    for (const auto& [member, text] : lines) message[member] = text;
    if (!lines.empty()) server_.send_event(client, to_text(message));
    if (lost)
      server_.send_event(client, to_text({{"event", "end"}, {"reason", "the service fell behind and lost events"}}));
  }
}

}  // namespace stickmap
