#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "core/units.h"

namespace stickmap {

struct UnitName {
  std::string_view text;
  double factor = 1;
};

// How a kind of quantity is spelled. The first unit is the one that it is kept and written in.
struct Spelling {
  std::string_view kind;
  std::array<UnitName, 2> units;
};

inline constexpr Spelling kTimeSpelling{"time", {{{"ms"}, {"s", 1000}}}};
inline constexpr Spelling kRatioSpelling{"sensitivity", {{{"x"}, {"×"}}}};

constexpr Spelling spelling_of(Unit unit) {
  constexpr std::array<Spelling, 6> kSpellings{{{"angle", {{{"deg"}, {"°"}}}},
                                                {"rate of turn", {{{"deg/s"}, {"°/s"}}}},
                                                {"frequency", {{{"Hz"}, {"/s"}}}},
                                                {"distance", {{{"px"}, {"px"}}}},
                                                {"speed", {{{"px/s"}, {"px/s"}}}},
                                                {"sensitivity", {{{"px/deg"}, {"px/°"}}}}}};
  return kSpellings[static_cast<std::size_t>(unit)];
}

// Reads "200ms" or "0.2 s". Throws Failure, naming the cause.
double parse_quantity(std::string_view text, const Spelling& spelling);
// Reads "0.25" or "25%". Throws Failure, naming the cause.
double parse_fraction(std::string_view text);

std::string write_number(double value);
std::string write_quantity(double value, const Spelling& spelling);

}  // namespace stickmap
