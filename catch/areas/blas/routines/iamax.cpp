#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// Where |Re x| + |Im x| is largest.
Declaration iamax() {
  return {.name = "iamax",
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single}},
          .meaning = Search{.largest = true},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
