#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x = op(A) x, for a triangular band.
inline Declaration tbmv() {
  return {.name = "tbmv",
          .sizes = {n},
          .options = {order, uplo, trans_a, diag, band},
          .operands = {{'a', input, matrix, banded(triangular)}, {'x', updated, vector, column}},
          .meaning = Product{.terms = {times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
