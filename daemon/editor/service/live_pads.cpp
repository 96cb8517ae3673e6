#include "editor/service/live_pads.h"

#include "client/live_recording.h"
#include "devices/events.h"
#include "replay/replay.h"

namespace stickmap::editor {

// A pad that the editor has to itself. The service sends no frames for such a one, but its raw events.
class LivePads::MutedPad {
 public:
  MutedPad(const Path& socket, std::size_t index, std::function<void(const PadState&)> on_frame)
      : number(index + 1),
        on_frame_(std::move(on_frame)),
        link_(socket, {{"command", "record"}, {"pad", number}, {"exclusive", true}},
              {.on_connect = [this](const Json& reply) { start(reply); },
               .on_events = [this](const std::deque<Json>& events) { take(events); }}) {}

  bool is_being_read() const { return recording_.has_value(); }

  const std::size_t number;

 private:
  void start(const Json& reply) {
    decoder_.emplace(decoder_for(recording_.emplace(reply).reader(), {}));
    play();
  }

  void take(const std::deque<Json>& events) try {
    if (!recording_) return;
    recording_->add(events);
    play();
  } catch (const Failure&) {
    // It was unplugged, which the status tells too.
    recording_.reset();
  }

  void play() {
    while (const auto event = recording_->next()) {
      decoder_->feed(*event);
      if (ends_frame(*event)) on_frame_(decoder_->state());
    }
  }

  std::function<void(const PadState&)> on_frame_;
  std::optional<LiveRecording> recording_;
  std::optional<Decoder> decoder_;
  desktop::ServiceLink link_;
};

LivePads::LivePads(Session& session) : session_(session) {
  session.changed.listen(this, [this] { follow_status(); });
}

LivePads::~LivePads() = default;

void LivePads::set_mode(Mode mode) {
  if (mode == mode_) return;
  mode_ = mode;
  // A press may be what changed the mode, and its connection is still being read.
  QMetaObject::invokeMethod(
      this, [this] { follow_status(); }, Qt::QueuedConnection);
}

const PadStatus* LivePads::pad() const {
  const PadStatus* first = nullptr;
  for (const PadStatus& pad : session_.status().pads) {
    if (pad.node == node_) return &pad;
    if (pad.player && (first == nullptr || pad.player < first->player)) first = &pad;
  }
  return first;
}

void LivePads::follow_status() {
  const std::vector<PadStatus>& pads = session_.status().pads;
  if (mode_ == Mode::asleep || pads.empty()) {
    monitor_.reset();
  } else if (!monitor_) {
    monitor_.emplace(session_.socket(), Json{{"command", "monitor"}},
                     desktop::ServiceLink::Handlers{.on_events = [this](const auto& events) { take_frames(events); }});
  }

  std::map<std::string, std::unique_ptr<MutedPad>> muted;
  for (std::size_t index = 0; index < pads.size(); ++index) {
    const std::string& node = pads[index].node;
    if (mode_ != Mode::muted || !pads[index].profile) continue;
    std::unique_ptr<MutedPad>& pad = muted[node] = std::move(muted_[node]);
    if (pad == nullptr || pad->number != index + 1)
      pad = std::make_unique<MutedPad>(session_.socket(), index, [this, node](const auto& now) { take(node, now); });
  }
  muted_ = std::move(muted);
  std::erase_if(presses_,
                [&](const auto& entry) { return std::ranges::count(pads, entry.first, &PadStatus::node) == 0; });

  const PadStatus* current = pad();
  const PadStatus none;
  const PadStatus& now = current != nullptr ? *current : none;
  if (now.node == node_ && now.controls == controls_) return;
  if (now.node != node_) state_ = {};
  node_ = now.node;
  controls_ = now.controls;
  pad_changed();
  moved();
}

void LivePads::take_frames(const std::deque<Json>& events) {
  const std::vector<PadStatus>& pads = session_.status().pads;
  for (const Json& event : events) {
    const std::optional<PadFrame> frame = parse_frame(event);
    if (!frame) continue;
    const auto pad = std::ranges::find(pads, std::optional(frame->player), &PadStatus::player);
    if (pad == pads.end()) continue;
    const auto muted = muted_.find(pad->node);
    if (muted != muted_.end() && muted->second->is_being_read()) continue;
    // Frames count until the recording starts, so that no press is lost. The one that mutes a pad centers all its
    // axes, which would look like a lever being moved.
    const bool is_being_muted = muted != muted_.end() && frame->pad.axes == PadState{}.axes;
    if (!is_being_muted || frame->pad.buttons.any()) take(pad->node, frame->pad);
  }
}

void LivePads::take(const std::string& node, const PadState& state) {
  const std::vector<PadStatus>& pads = session_.status().pads;
  const auto pad = std::ranges::find(pads, node, &PadStatus::node);
  if (pad == pads.end()) return;
  const std::optional<PressReader::Press> press = presses_[node].take(state, pad->controls);
  if (press && node != node_) {
    node_ = node;
    controls_ = pad->controls;
    pad_changed();
  }
  if (node == node_ && (state.buttons != state_.buttons || state.axes != state_.axes)) {
    state_.buttons = state.buttons;
    state_.axes = state.axes;
    moved();
  }
  if (press) pressed(*press);
}

}  // namespace stickmap::editor
