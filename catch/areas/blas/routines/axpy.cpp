#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// y = alpha x + y.
Declaration axpy() {
  return {.name = "axpy",
          .sizes = {n},
          .options = {alpha},
          .operands = {{'x', input, vector, column}, {'y', updated, vector, column}},
          .meaning = Product{.adds = true}};
}

}  // namespace mathcts::blas::declared
