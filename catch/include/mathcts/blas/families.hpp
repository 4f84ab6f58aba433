// The families of BLAS cases. Each is a pure function of its scope. catch/unit/blas has each beside
// its test.
#pragma once

#include "mathcts/blas/case.hpp"
#include "mathcts/level.hpp"

namespace mathcts::blas {

/// What one Catch2 test case covers.
struct Scope {
  Routine routine = Routine::axpy;
  Type type = Type::f32;
  Level level = Level::standard;
  std::uint64_t seed = 0;
};

using Cases = std::vector<Case>;

Cases sizes(const Scope& scope);
Cases layouts(const Scope& scope);
Cases values(const Scope& scope);
Cases misuses(const Scope& scope);

Cases given_numbers(const Scope& scope);
Cases large_sizes(const Scope& scope);
Cases vast_sizes(const Scope& scope);
Cases far_layouts(const Scope& scope);
Cases wide_integers(const Scope& scope);
Cases page_edges(const Scope& scope);
Cases extreme_values(const Scope& scope);
Cases concurrent_calls(const Scope& scope);
Cases kernel_samples(const Scope& scope);

}  // namespace mathcts::blas
