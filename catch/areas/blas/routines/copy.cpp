#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// y = x.
Declaration copy() {
  return {.name = "copy",
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'y', output, vector, column}},
          .meaning = Move{.from = "x", .to = "y"}};
}

}  // namespace mathcts::blas::declared
