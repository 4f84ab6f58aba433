#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// B = alpha op(A) B, or from the right alpha B op(A), for a triangular A.
inline Declaration trmm() {
  return {.name = "trmm",
          .sizes = {m, n},
          .options = {order, side, uplo, trans_a, diag, alpha},
          .batched = {listed, strided},
          .operands = {{'a', input, matrix, triangular}, {'b', updated, matrix, beside_it}},
          .meaning = Product{.terms = {alpha_times('a', 'b')}}};
}

}  // namespace mathcts::blas::declared
