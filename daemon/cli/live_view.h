#pragma once

#include <string>
#include <vector>

#include "cli/terminal.h"
#include "protocol/replies.h"

namespace stickmap::cli {

// A piece of text at its place on a screen of 80 by 24.
struct Stroke {
  int row = 0;
  int column = 0;
  std::string text;
  Tone tone = Tone::plain;
};

// What `monitor` shows for the latest status and frame, and the frame before it. Later strokes cover earlier ones.
std::vector<Stroke> draw_live_view(int player, const Status& status, const Json& frame, const Json& earlier_frame);

}  // namespace stickmap::cli
