#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x = alpha x, for a complex x and a real alpha: csscal and zdscal.
inline Declaration rscal() {
  return {.name = "rscal",
          .types = complex_types(),
          .sizes = {n},
          .options = {alpha},
          .real_scalars = {alpha},
          .operands = {{'x', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('x')}, .reads_at_zero = true},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
