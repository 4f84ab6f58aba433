#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// A = alpha x y^T + alpha y x^T + A, for a symmetric matrix.
inline Declaration syr2() {
  return {.name = "syr2",
          .types = real_types(),
          .sizes = {n},
          .options = {order, uplo, alpha},
          .operands = {{'x', input, vector, column},
                       {'y', input, vector, column},
                       {'a', updated, matrix, symmetric}},
          .meaning = Product{
              .terms = {alpha_times('x', transposed('y')), alpha_times('y', transposed('x'))},
              .adds = true}};
}

}  // namespace mathcts::blas::declared
