#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x^T y + alpha, summed in f64 and given in f32.
inline Declaration sdsdot() {
  return {.name = "sdsdot",
          .types = {Type::f32},
          .sizes = {n},
          .options = {alpha},
          .operands = {{'x', input, vector, row},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{
              .terms = {times('x', 'y'), alpha_times({})}, .reads_at_zero = true, .in_f64 = true}};
}

}  // namespace mathcts::blas::declared
