#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// C = alpha op(A) op(B) + beta C.
Declaration gemm() {
  return {.name = "gemm",
          .sizes = {m, n, k},
          .options = {order, trans_a, trans_b, alpha, beta},
          .operands = {{'a', input, matrix, general(m, k, &Case::op_a)},
                       {'b', input, matrix, general(k, n, &Case::op_b)},
                       {'c', updated, matrix, general(m, n)}},
          .meaning = Product{.by = 'b'}};
}

}  // namespace mathcts::blas::declared
