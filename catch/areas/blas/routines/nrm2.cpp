#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// The square root of x^H x.
Declaration nrm2() {
  return {.name = "nrm2",
          .sizes = {n},
          .operands = {{'x', input, vector, column}, {'r', output, result, single}},
          .meaning = Norm{},
          .flaw = [](const Case& c) {
            return runs_backwards(c) ? "versions of BLAS disagree on a negative increment in nrm2"
                                     : nullptr;
          }};
}

}  // namespace mathcts::blas::declared
