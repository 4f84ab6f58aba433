#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha A x + beta y, for a Hermitian band.
inline Declaration hbmv() {
  return {.name = "hbmv",
          .types = complex_types(),
          .sizes = {n},
          .options = {order, uplo, band, alpha, beta},
          .operands = {{'a', input, matrix, banded(hermitian)},
                       {'x', input, vector, column},
                       {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
