#pragma once

#include <cmath>

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// The same as rot, for the matrix that p stands for. What its flag implies is not stored.
inline Declaration rotm() {
  return {.name = "rotm",
          .types = real_types(),
          .sizes = {n},
          .operands = {{'x', updated, vector, column},
                       {'y', updated, vector, column},
                       {'p', input, numbers, fixed(5)}},
          .meaning =
              Rotation{[](const Case& c) { return modified_rotation(c.of).value_or(Turn{NAN}); }}};
}

}  // namespace mathcts::blas::declared
