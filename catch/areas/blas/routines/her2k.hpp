#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle of C.
inline Declaration her2k() {
  return {.name = "her2k",
          .types = complex_types(),
          .sizes = {n, k},
          .options = {order, uplo, trans_a, alpha, beta},
          .real_scalars = {beta},
          .complex_lacks = Op::t,
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, general(n, k, &Case::op_a)},
                       {'b', input, matrix, general(n, k, &Case::op_a)},
                       {'c', updated, matrix, hermitian}},
          .meaning = Product{
              .terms = {alpha_times('a', adjoint('b')), conjugate_alpha_times('b', adjoint('a'))}}};
}

}  // namespace mathcts::blas::declared
