#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x holds the weights d1 and d2, and the pair x1 and y1. All but y1 get new values, and p gets the
// parameters of rotm.
inline Declaration rotmg() {
  return {.name = "rotmg",
          .types = real_types(),
          .operands = {{'x', updated, numbers, fixed(4)}, {'p', output, result, fixed(5)}},
          .meaning = ModifiedGivens{}};
}

}  // namespace mathcts::blas::declared
