#pragma once

#include "blas/routines/dot.hpp"

namespace mathcts::blas::declared {

// x^T y, of complex vectors.
inline Declaration dotu() {
  Declaration routine = dot();
  routine.name = "dotu";
  routine.types = complex_types();
  return routine;
}

}  // namespace mathcts::blas::declared
