#pragma once

#include <list>
#include <map>

#include "client/presses.h"
#include "editor/service/session.h"

namespace stickmap::editor {

// The pads as they move.
class LivePads : public QObject {
 public:
  enum class Mode : std::uint8_t {
    asleep,
    watching,
    // They drive no profile meanwhile, so they type nothing into the editor.
    muted,
  };

  explicit LivePads(Session& session);
  ~LivePads() override;

  void set_mode(Mode mode);
  // The one that was used last. Null if there is none.
  const PadStatus* pad() const;
  const PadState& state() const { return state_; }

  Notice<> moved;
  Notice<> pad_changed;
  Notice<const PressReader::Press&> pressed;

 private:
  class MutedPad;

  void follow_status();
  void take_frames(const std::deque<Json>& events);
  void take(const std::string& node, const PadState& state);

  Session& session_;
  Mode mode_ = Mode::asleep;
  std::optional<desktop::ServiceLink> monitor_;
  // By node.
  std::map<std::string, std::unique_ptr<MutedPad>> muted_;
  std::map<std::string, PressReader> presses_;
  std::string node_;
  std::vector<std::string> controls_;
  PadState state_;
};

}  // namespace stickmap::editor
