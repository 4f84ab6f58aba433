// The reference that decides every verdict: MPFR.
#pragma once

#include <array>

#include "math/declaration.hpp"

namespace mathcts::math {

struct Truth {
  long double value;     ///< The true result, to 64 bits.
  double rounded;        ///< Correctly rounded to the case's precision, in the case's mode.
  long double rest = 0;  ///< What `value` lacks. Without it, just 1 ULP could seem more.
};

/// Thread-safe.
Truth exact_result(const Case& c, const Input& input);

}  // namespace mathcts::math
