#pragma once

#include "mathcts/executor.hpp"
#include "mathcts/math/backend.hpp"

namespace mathcts::math {

/// Judges all 2^32 inputs of a unary f32 or a binary 16-bit function, on every core. Each thread
/// has a kernel of its own, so one thread's estimateing overlaps another's time on the device.
void sweep(const Case& c, const Job& job, Backend& backend, Observation& seen);

}  // namespace mathcts::math
