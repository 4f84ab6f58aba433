#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(A)^H + beta C, in one triangle of C.
inline Declaration herk() {
  return {.name = "herk",
          .types = complex_types(),
          .sizes = {n, k},
          .options = {order, uplo, trans_a, alpha, beta},
          .real_scalars = {alpha, beta},
          .complex_lacks = Op::t,
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, general(n, k, &Case::op_a)},
                       {'c', updated, matrix, hermitian}},
          .meaning = Product{.terms = {alpha_times('a', adjoint('a'))}}};
}

}  // namespace mathcts::blas::declared
