#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x^T y, of complex vectors.
inline Declaration dotu() {
  return {.name = "dotu",
          .types = complex_types(),
          .sizes = {n},
          .operands = {{'x', input, vector, row},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{.terms = {times('x', 'y')}}};
}

}  // namespace mathcts::blas::declared
