#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x and y change places.
inline Declaration swap() {
  return {.name = "swap",
          .types = with_f16(),
          .sizes = {n},
          .operands = {{'x', updated, vector, column}, {'y', updated, vector, column}},
          .meaning = Move{.from = "yx", .to = "xy"}};
}

}  // namespace mathcts::blas::declared
