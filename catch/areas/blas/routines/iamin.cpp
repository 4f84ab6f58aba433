#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// Where |Re x| + |Im x| is least. Reference BLAS does not have it, but most libraries do.
Declaration iamin() {
  return {.name = "iamin",
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single}},
          .meaning = Search{.largest = false},
          .does_nothing = runs_backwards};
}

}  // namespace mathcts::blas::declared
