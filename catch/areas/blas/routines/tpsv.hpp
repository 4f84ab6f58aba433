#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// Solves op(A) y = x for a packed triangular matrix, and puts y in the place of x.
inline Declaration tpsv() {
  return {.name = "tpsv",
          .sizes = {n},
          .options = {order, uplo, trans_a, diag},
          .operands = {{'a', input, matrix, packed(triangular)}, {'x', updated, vector, column}},
          .meaning = Solve{}};
}

}  // namespace mathcts::blas::declared
