#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// Solves op(A) X = alpha B, or from the right X op(A) = alpha B, and puts X in the place of B.
inline Declaration trsm() {
  return {.name = "trsm",
          .sizes = {m, n},
          .options = {order, side, uplo, trans_a, diag, alpha},
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, triangular}, {'b', updated, matrix, beside_it}},
          .meaning = Solve{}};
}

}  // namespace mathcts::blas::declared
