#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha A x + beta y, for a symmetric band.
inline Declaration sbmv() {
  return {.name = "sbmv",
          .types = real_types(),
          .sizes = {n},
          .options = {order, uplo, band, alpha, beta},
          .operands = {{'a', input, matrix, banded(symmetric)},
                       {'x', input, vector, column},
                       {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
