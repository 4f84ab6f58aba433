#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// y = alpha x + beta y.
inline Declaration axpby() {
  return {.name = "axpby",
          .sizes = {n},
          .options = {alpha, beta},
          .operands = {{'x', input, vector, column}, {'y', updated, vector, column}},
          .meaning = Product{.terms = {alpha_times('x')}}};
}

}  // namespace mathcts::blas::declared
