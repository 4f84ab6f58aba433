#pragma once

#include "blas/routines/words.hpp"

namespace mathcts::blas::declared {

// x^H y.
inline Declaration dotc() {
  const auto conjugated = [](const Case& c) { return Shape{1, c.n, Op::c}; };
  return {.name = "dotc",
          .types = complex_types(),
          .sizes = {n},
          .operands = {{'x', input, vector, conjugated},
                       {'y', input, vector, column},
                       {'r', output, result, single}},
          .meaning = Product{.terms = {times('x', 'y')}}};
}

}  // namespace mathcts::blas::declared
