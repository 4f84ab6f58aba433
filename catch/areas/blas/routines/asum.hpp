#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// The sum of |Re x| + |Im x|.
inline Declaration asum() {
  return {.name = "asum",
          .types = with_f16(),
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single, Holds::real}},
          .meaning = SumOfMagnitudes{},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
