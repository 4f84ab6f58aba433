#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x = op(A) x, for a packed triangular matrix.
inline Declaration tpmv() {
  return {.name = "tpmv",
          .sizes = {n},
          .options = {order, uplo, trans_a, diag},
          .operands = {{'a', input, matrix, packed(triangular)}, {'x', updated, vector, column}},
          .meaning = Product{.terms = {times('a', 'x')}}};
}

}  // namespace mathcts::blas::declared
