#pragma once

#include <cstddef>

namespace stickmap {

inline constexpr std::size_t kMaxProfileBytes = std::size_t{256} * 1024;
inline constexpr std::size_t kMaxSocketLineBytes = std::size_t{1024} * 1024;
inline constexpr std::size_t kMaxImportBytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t kMaxLayers = 64;
inline constexpr std::size_t kMaxMacroSteps = 1024;
// Of a menu, and also a lever's zones.
inline constexpr std::size_t kMaxMenuEntries = 16;
// In characters.
inline constexpr std::size_t kMaxTextLength = 1000;
inline constexpr std::size_t kMaxLabelLength = 60;
// How many times in a row one profile may extend another, and how many it may extend in all.
inline constexpr std::size_t kMaxExtendsDepth = 8;
inline constexpr std::size_t kMaxParents = 16;
inline constexpr std::size_t kMaxMotors = 32;
// Held, latched or playing, for one player.
inline constexpr std::size_t kMaxBindingsAtWork = 100;
// The kernel splits a longer frame of the keyboard in two.
inline constexpr int kMaxKeysAtOnce = 8;
inline constexpr std::size_t kMaxClients = 64;
inline constexpr std::size_t kMaxAimTargets = 64;
// Also the number of players.
inline constexpr int kMaxPads = 16;

}  // namespace stickmap
