#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x^T y of vectors in f32, summed in f64 and given in it.
inline Declaration dsdot() {
  return {.name = "dsdot",
          .types = {Type::f32},
          .sizes = {n},
          .operands = {{'x', input, vector, row},
                       {'y', input, vector, column},
                       {'r', output, result, single, Holds::f64}},
          .meaning = Product{.terms = {times('x', 'y')}, .in_f64 = true}};
}

}  // namespace mathcts::blas::declared
