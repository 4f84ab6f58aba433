#pragma once

#include "rotation.hpp"

namespace mathcts::bench {

/// Repeats the call on its first slot for the stopwatch's soak_seconds, and breaks "flipped" if an
/// output ever differs from the first. It leaves the first in place, to be judged.
Timing soak(const Work& work, Stopwatch& stopwatch, const Calls& calls);

}  // namespace mathcts::bench
