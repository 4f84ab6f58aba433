#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha A x + beta y, for a symmetric matrix.
inline Declaration symv() {
  return {.name = "symv",
          .types = real_types(),
          .sizes = {n},
          .options = {order, uplo, alpha, beta},
          .operands = {{'a', input, matrix, symmetric},
                       {'x', input, vector, column},
                       {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
