#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(A)^T + beta C, in one triangle of C.
inline Declaration syrk() {
  return {.name = "syrk",
          .types = with_f16(),
          .sizes = {n, k},
          .options = {order, uplo, trans_a, alpha, beta},
          .complex_lacks = Op::c,
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, general(n, k, &Case::op_a)},
                       {'c', updated, matrix, symmetric}},
          .meaning = Product{.terms = {alpha_times('a', transposed('a'))}}};
}

}  // namespace mathcts::blas::declared
