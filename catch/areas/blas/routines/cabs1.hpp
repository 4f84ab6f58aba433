#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// |Re x| + |Im x|, of one number.
inline Declaration cabs1() {
  return {.name = "cabs1",
          .types = complex_types(),
          .operands = {{'x', input, numbers, single}, {'r', output, result, single, Holds::real}},
          .meaning = SumOfMagnitudes{}};
}

}  // namespace mathcts::blas::declared
