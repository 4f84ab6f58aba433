#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// The sum of |Re x| + |Im x|.
Declaration asum() {
  return {.name = "asum",
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single}},
          .meaning = SumOfMagnitudes{},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
