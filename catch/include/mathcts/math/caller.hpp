// What an adapter implements to have reproducers of the area math.
#pragma once

#include "mathcts/element_caller.hpp"
#include "mathcts/math/case.hpp"

namespace mathcts::math {

/// Numbers travel as in a Backend. For the set `screen`, `evaluate` is given a Stretch for each
/// part of it, and gives that part's Suspect. The value "types" then defines those two.
using Caller = repro::ElementCaller<Case>;

}  // namespace mathcts::math
