#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x = op(A) x, for a triangular matrix.
inline Declaration trmv() {
  return {.name = "trmv",
          .sizes = {n},
          .options = {order, uplo, trans_a, diag},
          .operands = {{'a', input, matrix, triangular}, {'x', updated, vector, column}},
          .meaning = Product{.terms = {times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
