#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// Where |Re x| + |Im x| is largest.
inline Declaration iamax() {
  return {.name = "iamax",
          .types = with_f16(),
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single, Holds::index}},
          .meaning = Search{.largest = true},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
