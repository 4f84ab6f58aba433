#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// A = alpha x y^H + conj(alpha) y x^H + A, for a packed Hermitian matrix.
inline Declaration hpr2() {
  return {.name = "hpr2",
          .types = complex_types(),
          .sizes = {n},
          .options = {order, uplo, alpha},
          .operands = {{'x', input, vector, column},
                       {'y', input, vector, column},
                       {'a', updated, matrix, packed(hermitian)}},
          .meaning = Product{
              .terms = {alpha_times('x', adjoint('y')), conjugate_alpha_times('y', adjoint('x'))},
              .adds = true}};
}

}  // namespace mathcts::blas::declared
