#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// x^T y, of complex vectors.
Declaration dotu() {
  return {.name = "dotu",
          .types = {Type::c32, Type::c64},
          .sizes = {n},
          .operands = {{'x', input, vector, row},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{.by = 'y'}};
}

}  // namespace mathcts::blas::declared
