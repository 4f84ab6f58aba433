#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// x = alpha x.
Declaration scal() {
  return {.name = "scal",
          .sizes = {n},
          .options = {alpha},
          .operands = {{'x', updated, vector, column}},
          .meaning = Product{.reads_at_zero = true},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
