#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// A = alpha x x^H + A, for a packed Hermitian matrix.
inline Declaration hpr() {
  return {.name = "hpr",
          .types = complex_types(),
          .sizes = {n},
          .options = {order, uplo, alpha},
          .real_scalars = {alpha},
          .operands = {{'x', input, vector, column}, {'a', updated, matrix, packed(hermitian)}},
          .meaning = Product{.terms = {alpha_times('x', adjoint('x'))}, .adds = true}};
}

}  // namespace mathcts::blas::declared
