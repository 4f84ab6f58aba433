#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha A x + beta y, for a packed symmetric matrix.
inline Declaration spmv() {
  return {.name = "spmv",
          .types = real_types(),
          .sizes = {n},
          .options = {order, uplo, alpha, beta},
          .operands = {{'a', input, matrix, packed(symmetric)},
                       {'x', input, vector, column},
                       {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
