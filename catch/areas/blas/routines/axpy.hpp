#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha x + y.
inline Declaration axpy() {
  return {.name = "axpy",
          .types = with_f16(),
          .sizes = {n},
          .options = {alpha},
          .batched = {listed},
          .operands = {{'x', input, vector, column}, {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('x')}, .adds = true}};
}

}  // namespace mathcts::blas::declared
