#pragma once

#include <complex>
#include <vector>

#include "mathcts/fft/problem.hpp"

namespace mathcts::fft {

/// The R2R transform of every batch, in the real parts. It goes through the complex reference, so
/// it shares no R2R code with any library.
template <class W>
std::vector<std::complex<W>> r2r_reference(const Problem& problem,
                                           std::vector<std::complex<W>> field);

}  // namespace mathcts::fft
