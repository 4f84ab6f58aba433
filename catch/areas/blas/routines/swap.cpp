#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// x and y change places.
Declaration swap() {
  return {.name = "swap",
          .sizes = {n},
          .operands = {{'x', updated, vector, column}, {'y', updated, vector, column}},
          .meaning = Move{.from = "yx", .to = "xy"}};
}

}  // namespace mathcts::blas::declared
