#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// The square root of x^H x.
inline Declaration nrm2() {
  return {.name = "nrm2",
          .types = with_f16(),
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single, Holds::real}},
          .meaning = Norm{}};
}

}  // namespace mathcts::blas::declared
