#pragma once

#include <atomic>

#include "nodes/node_feed.h"

namespace stickmap {

class Rumbler;
class WheelDriver;

// Where a node's events go.
struct Routing {
  // From 0.
  int player = 0;
  // False while a client has the pad to itself.
  bool feeds_engine = true;

  bool operator==(const Routing&) const = default;
};

// A node of a pad, as the input thread reads it. The control thread owns it, and once it has handed it over changes
// only the atomics.
struct Source {
  Source(int node, int pad_key, const NodeFeed::AnyDecoder& decoder, Rumbler* motors, Routing to)
      : fd(node), pad(pad_key), feed(decoder), rumbler(motors), routing(to) {}

  int fd;
  int pad;
  NodeFeed feed;
  // Null for a node without motors.
  Rumbler* rumbler;
  // Null for a node without forces.
  WheelDriver* wheel = nullptr;
  Routing routing;

  std::atomic<bool> recorded = false;
  // Set by the input thread, which then stops reading and rings.
  std::atomic<bool> gone = false;
  std::atomic<bool> dropped_events = false;
};

}  // namespace stickmap
