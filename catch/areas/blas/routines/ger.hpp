#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// A = alpha x y^T + A, in a real type.
inline Declaration ger() {
  return {.name = "ger",
          .types = real_types(),
          .sizes = {m, n},
          .options = {order, alpha},
          .operands = {{'x', input, vector, as_long_as_m},
                       {'y', input, vector, column},
                       {'a', updated, matrix, general(m, n)}},
          .meaning = Product{.terms = {alpha_times('x', transposed('y'))}, .adds = true}};
}

}  // namespace mathcts::blas::declared
