#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// A = alpha x y^T + alpha y x^T + A, for a packed symmetric matrix.
inline Declaration spr2() {
  return {.name = "spr2",
          .types = real_types(),
          .sizes = {n},
          .options = {order, uplo, alpha},
          .operands = {{'x', input, vector, column},
                       {'y', input, vector, column},
                       {'a', updated, matrix, packed(symmetric)}},
          .meaning = Product{
              .terms = {alpha_times('x', transposed('y')), alpha_times('y', transposed('x'))},
              .adds = true}};
}

}  // namespace mathcts::blas::declared
