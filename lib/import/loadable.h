#pragma once

#include "import/report.h"

namespace stickmap {

// Rounds every number, brings it into its setting's range, and settles what a profile may not say together.
// Each change that a player could notice is reported, so the importers need not know the limits.
void make_loadable(Profile& profile, Report& report);

}  // namespace stickmap
