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

}  // namespace mathcts::blas
