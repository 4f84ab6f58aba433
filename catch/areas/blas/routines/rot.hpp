#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x = c x + s y and y = c y - s x, for the real c and s of Case::of. In a complex type it is csrot
// and zdrot.
inline Declaration rot() {
  return {
      .name = "rot",
      .sizes = {n},
      .operands = {{'x', updated, vector, column}, {'y', updated, vector, column}},
      .meaning = Rotation{[](const Case& c) { return Turn{c.of[0], c.of[1], -c.of[1], c.of[0]}; }}};
}

}  // namespace mathcts::blas::declared
