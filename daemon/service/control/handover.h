#pragma once

#include "config/json.h"
#include "service/fd_store.h"

namespace stickmap {

// The service's word to its successor: one JSON text in the descriptor store, which a real stop empties.
class Handover {
 public:
  explicit Handover(FdStore& store) : store_(store) {}

  // Null if the last service left none.
  Json take();
  // The new one is stored before the old one goes, so a crash leaves one of them whole.
  void leave(const Json& state);

 private:
  FdStore& store_;
  std::uint64_t serial_ = 0;
};

}  // namespace stickmap
