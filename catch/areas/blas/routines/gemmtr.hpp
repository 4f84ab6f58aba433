#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(B) + beta C, in one triangle of C. Several libraries call it gemmt.
inline Declaration gemmtr() {
  return {.name = "gemmtr",
          .sizes = {n, k},
          .options = {order, uplo, trans_a, trans_b, alpha, beta},
          .operands = {{'a', input, matrix, general(n, k, &Case::op_a)},
                       {'b', input, matrix, general(k, n, &Case::op_b)},
                       {'c', updated, matrix, triangle}},
          .meaning = Product{.terms = {alpha_times('a', 'b')}}};
}

}  // namespace mathcts::blas::declared
