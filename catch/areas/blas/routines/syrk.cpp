#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(A)^T + beta C, in one triangle of C.
Declaration syrk() {
  return {.name = "syrk",
          .sizes = {n, k},
          .options = {order, trans_a, uplo, alpha, beta},
          .conjugates = false,
          .operands = {{'a', input, matrix, general(n, k, &Case::op_a)},
                       {'c', updated, matrix, symmetric(n)}},
          .meaning = Product{.by = 'a', .transposed = true}};
}

}  // namespace mathcts::blas::declared
