#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// y = alpha op(A) x + beta y, where A itself is m by n.
Declaration gemv() {
  const auto a = [](const Case& c) {
    return c.op_a == Op::n ? Shape{c.m, c.n} : Shape{c.n, c.m, c.op_a};
  };
  return {.name = "gemv",
          .sizes = {m, n},
          .options = {order, trans_a, alpha, beta},
          .operands = {{'a', input, matrix, a},
                       {'x', input, vector, [a](const Case& c) { return Shape{a(c).columns}; }},
                       {'y', updated, vector, [a](const Case& c) { return Shape{a(c).rows}; }}},
          .meaning = Product{.by = 'x'},
          .does_nothing = [](const Case& c) { return c.empty(); }};
}

}  // namespace mathcts::blas::declared
