#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// Solves op(A) y = x for a triangular band, and puts y in the place of x.
inline Declaration tbsv() {
  return {.name = "tbsv",
          .sizes = {n},
          .options = {order, uplo, trans_a, diag, band},
          .operands = {{'a', input, matrix, banded(triangular)}, {'x', updated, vector, column}},
          .meaning = Solve{}};
}

}  // namespace mathcts::blas::declared
