#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(B) + beta C.
inline Declaration gemm() {
  return {.name = "gemm",
          .types = with_f16(),
          .sizes = {m, n, k},
          .options = {order, trans_a, trans_b, alpha, beta},
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, general(m, k, &Case::op_a)},
                       {'b', input, matrix, general(k, n, &Case::op_b)},
                       {'c', updated, matrix, general(m, n)}},
          .meaning = Product{.terms = {alpha_times('a', 'b')}}};
}

}  // namespace mathcts::blas::declared
