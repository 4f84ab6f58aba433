#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// A = alpha x x^T + A, for a packed symmetric matrix.
inline Declaration spr() {
  return {.name = "spr",
          .types = real_types(),
          .sizes = {n},
          .options = {order, uplo, alpha},
          .operands = {{'x', input, vector, column}, {'a', updated, matrix, packed(symmetric)}},
          .meaning = Product{.terms = {alpha_times('x', transposed('x'))}, .adds = true}};
}

}  // namespace mathcts::blas::declared
