#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// x^T y, of real vectors.
Declaration dot() {
  return {.name = "dot",
          .types = {Type::f16, Type::f32, Type::f64},
          .sizes = {n},
          .operands = {{'x', input, vector, row},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{.by = 'y'}};
}

}  // namespace mathcts::blas::declared
