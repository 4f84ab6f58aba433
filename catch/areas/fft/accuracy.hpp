#pragma once

#include <span>

#include "fft/sample.hpp"
#include "mathcts/observation.hpp"

namespace mathcts::fft {

/// The sample's answer, times the factor.
template <class T>
struct Expectation {
  const Sample<T>& sample;
  Wide<T> factor;
};

/// u times the square root of the number of stages.
double rounding_unit_of(const Problem& problem);

/// Holds an output, as bits in packed order, against what is expected, batch by batch.
/// `unwritten` is the packed number of the first element that was never written, or -1.
template <class T>
void check_output(const Problem& problem, const Expectation<T>& expected,
                  std::span<const Bits<T>> got, std::int64_t unwritten, Observation& seen);

}  // namespace mathcts::fft
