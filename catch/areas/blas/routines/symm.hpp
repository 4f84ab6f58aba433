#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha A B + beta C, or from the right alpha B A + beta C, for a symmetric A.
inline Declaration symm() {
  return {.name = "symm",
          .sizes = {m, n},
          .options = {order, side, uplo, alpha, beta},
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, symmetric},
                       {'b', input, matrix, beside_it},
                       {'c', updated, matrix, beside_it}},
          .meaning = Product{.terms = {alpha_times('a', 'b')}}};
}

}  // namespace mathcts::blas::declared
