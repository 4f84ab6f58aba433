#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = x.
inline Declaration copy() {
  return {.name = "copy",
          .types = with_f16(),
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'y', output, vector, column}},
          .meaning = Move{.from = "x", .to = "y"}};
}

}  // namespace mathcts::blas::declared
