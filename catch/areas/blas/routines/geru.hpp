#pragma once

#include "blas/routines/ger.hpp"

namespace mathcts::blas::declared {

// A = alpha x y^T + A, in a complex type.
inline Declaration geru() {
  Declaration routine = ger();
  routine.name = "geru";
  routine.types = complex_types();
  return routine;
}

}  // namespace mathcts::blas::declared
