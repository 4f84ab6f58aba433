#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x holds a and b, and gets r and z. A real z says what c and s are.
inline Declaration rotg() {
  return {.name = "rotg",
          .operands = {{'x', updated, numbers, fixed(2)},
                       {'c', output, result, single, Holds::real},
                       {'s', output, result, single}},
          .meaning = Givens{}};
}

}  // namespace mathcts::blas::declared
