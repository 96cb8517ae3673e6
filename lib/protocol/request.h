#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/diagnostic.h"
#include "core/output_state.h"
#include "core/units.h"
#include "shaping/aim.h"

// What a client can ask of the service. docs/socket.md has the details.
namespace stickmap {

enum class Command : std::uint8_t {
  status,
  subscribe,
  use,
  release,
  off,
  reload,
  get,
  set,
  rumble,
  shake,
  targets,
  monitor,
  record,
  calibrate,
  swap,
  let_go,
  window,
  overlay,
};

// Why a profile is active. `run` and `watch` last only as long as their connection.
enum class HoldKind : std::uint8_t { by_default, use, run, watch };
std::string_view name_of(HoldKind kind);

// What a client that holds a profile knows of its game's window.
struct GameWindow {
  // False only if it surely is not.
  bool focused = true;
  std::optional<Viewport> viewport;
  bool operator==(const GameWindow&) const = default;
};

struct Request {
  Command command = Command::status;
  // From 0.
  std::optional<int> player;
  std::optional<int> other_player;
  std::optional<int> pad;

  std::string name;
  std::optional<std::string> text;
  // A label for where the text came from. The service never opens it.
  std::string origin;
  std::vector<SourceFile> parents;
  // Why a saved file cannot be sent.
  std::string problem;
  HoldKind hold = HoldKind::use;
  GameWindow window;

  std::string path;
  std::string value;

  Rumble rumble{1, 1};
  Duration length = 500ms;
  double amount = 1;
  std::vector<Vec2> targets;
  bool exclusive = false;
  bool force = false;
};

// Throws Failure, naming what is wrong.
Request parse_request(std::string_view line);

// A line of `replay --targets`: the members of a `targets` request, with "ms" in place of "command".
struct TimedTargets {
  Duration at;
  std::vector<Vec2> targets;
};
TimedTargets parse_timed_targets(std::string_view line);

}  // namespace stickmap
