#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// x^H y.
Declaration dotc() {
  const auto conjugated = [](const Case& c) { return Shape{1, c.n, Op::c}; };
  return {.name = "dotc",
          .types = {Type::c32, Type::c64},
          .sizes = {n},
          .operands = {{'x', input, vector, conjugated},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{.by = 'y'}};
}

}  // namespace mathcts::blas::declared
