#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha op(A) x + beta y, where A itself is m by n.
inline Declaration gemv() {
  return {.name = "gemv",
          .types = with_f16(),
          .sizes = {m, n},
          .options = {order, trans_a, alpha, beta},
          .operands = {{'a', input, matrix, op_of_m_by_n},
                       {'x', input, vector, along_its_rows},
                       {'y', updated, vector, along_its_columns}},
          .meaning = Product{.terms = {alpha_times('a', 'x')}},
          .does_nothing = has_a_size_of_0};
}

}  // namespace mathcts::blas::declared
