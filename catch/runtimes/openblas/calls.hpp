// Calls a routine of CBLAS or of Fortran's BLAS, or one of the batched calls that makers add to
// them.
#pragma once

#include "mathcts/blas/backend.hpp"
#include "symbols.hpp"

namespace mathcts::cblas {

/// What the names do not say of how a routine is called.
struct Convention {
  Language language = Language::c;
  bool wide_arrays = false;  ///< The integers in a batched call's arrays have 64 bits.
  // Fortran's functions are as gfortran makes them, unless these say otherwise.
  bool complex_by_address = false;  ///< A complex result goes where a hidden first argument points.
  bool single_as_double = false;    ///< An f32 result is returned as an f64.
};

void invoke(Symbol function, const Convention& convention, const blas::Call& call);

}  // namespace mathcts::cblas
