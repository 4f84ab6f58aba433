// What one call of a case does, by the conventions of docs/bench.md.
#pragma once

#include "mathcts/blas/case.hpp"
#include "mathcts/fft/case.hpp"
#include "mathcts/lapack/case.hpp"
#include "mathcts/math/case.hpp"
#include "mathcts/matmul/case.hpp"
#include "mathcts/result.hpp"

namespace mathcts::bench {

struct Work {
  Timing counts;         ///< With no phase yet.
  double touched = 0;    ///< The distinct bytes of its operands.
  double allocated = 0;  ///< With their gaps.
  bool spoils = false;   ///< It writes over an input, so a second call would get other numbers.
};

/// The bytes of one side's elements.
double side_bytes(const fft::Problem& problem, fft::Side side);

Work work_of(const fft::Case& c);
Work work_of(const blas::Case& c);
Work work_of(const matmul::Case& c);
Work work_of(const lapack::Case& c);
Work work_of(const math::Case& c, std::size_t values);

}  // namespace mathcts::bench
