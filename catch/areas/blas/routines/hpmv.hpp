#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha A x + beta y, for a packed Hermitian matrix.
inline Declaration hpmv() {
  return {.name = "hpmv",
          .types = complex_types(),
          .sizes = {n},
          .options = {order, uplo, alpha, beta},
          .operands = {{'a', input, matrix, packed(hermitian)},
                       {'x', input, vector, column},
                       {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
