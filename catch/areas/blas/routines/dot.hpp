#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x^T y, of real vectors.
inline Declaration dot() {
  return {.name = "dot",
          .types = with_f16(real_types()),
          .sizes = {n},
          .operands = {{'x', input, vector, row},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{.terms = {times('x', 'y')}}};
}

}  // namespace mathcts::blas::declared
