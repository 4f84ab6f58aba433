#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle of C.
inline Declaration syr2k() {
  return {.name = "syr2k",
          .sizes = {n, k},
          .options = {order, uplo, trans_a, alpha, beta},
          .complex_lacks = Op::c,
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, general(n, k, &Case::op_a)},
                       {'b', input, matrix, general(n, k, &Case::op_a)},
                       {'c', updated, matrix, symmetric}},
          .meaning = Product{
              .terms = {alpha_times('a', transposed('b')), alpha_times('b', transposed('a'))}}};
}

}  // namespace mathcts::blas::declared
