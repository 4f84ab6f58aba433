#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// Solves op(A) X = alpha B, or from the right X op(A) = alpha B, and puts X in the place of B.
Declaration trsm() {
  const auto a = [](const Case& c) {
    const std::int64_t size = c.right ? c.n : c.m;
    const bool transposed = (c.op_a != Op::n) != c.right;
    return Shape{size, size, c.op_a, c.right, Stored::triangle, c.upper == transposed, c.unit};
  };
  const auto b = [](const Case& c) {
    return c.right ? Shape{c.n, c.m, Op::n, true} : Shape{c.m, c.n};
  };
  return {.name = "trsm",
          .types = {Type::f32, Type::f64, Type::c32, Type::c64},  // No library solves in 16 bits.
          .sizes = {m, n},
          .options = {order, trans_a, side, uplo, diag, alpha},
          .operands = {{'a', input, matrix, a}, {'b', updated, matrix, b}},
          .meaning = Solve{}};
}

}  // namespace mathcts::blas::declared
