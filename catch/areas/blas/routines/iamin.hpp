#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// Where |Re x| + |Im x| is least. Reference BLAS does not have it, but most libraries do.
inline Declaration iamin() {
  return {.name = "iamin",
          .types = with_f16(),
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single, Holds::index}},
          .meaning = Search{.largest = false},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
