#pragma once

#include "math/block.hpp"
#include "math/worst_results.hpp"
#include "mathcts/format.hpp"

namespace mathcts::math {

/// False only if no result of the block can change the record that gave the cutoff. The format is
/// f32 or narrower.
bool any_above(const Cutoff& cutoff, const Format& format, const float* got, const Block& truth);

}  // namespace mathcts::math
