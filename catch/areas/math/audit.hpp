#pragma once

#include <cmath>

#include "math/exact.hpp"
#include "mathcts/format.hpp"

namespace mathcts::math {

/// True if the estimate's value is so near MPFR's that it cannot hide an error that matters.
inline bool estimate_is_sound(const Format& format, const Truth& estimated, const Truth& exact) {
  if (!std::isfinite(exact.rounded)) {
    return std::isnan(exact.rounded) ? std::isnan(estimated.rounded)
                                     : estimated.rounded == exact.rounded;
  }
  return std::abs(estimated.value - exact.value) <= format.ulp_at(exact.value) / 32;
}

}  // namespace mathcts::math
