#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x = alpha x.
inline Declaration scal() {
  return {.name = "scal",
          .types = with_f16(),
          .sizes = {n},
          .options = {alpha},
          .operands = {{'x', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('x')}, .reads_at_zero = true},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
