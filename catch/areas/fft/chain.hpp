// Cases in which the runtime's own output goes back through the opposite transform.
#pragma once

#include "fft/sample.hpp"

namespace mathcts::fft {

constexpr bool is_chain(Lifecycle life) {
  return life == Lifecycle::round_trip || life == Lifecycle::convolve;
}

/// The transform that takes this one's output, where it lies, back to its input.
Problem opposite_of(const Problem& problem);

/// One transform as the runtime did it, in packed order.
template <class T>
struct Leg {
  std::vector<T> input;
  std::vector<T> output;
  Wide<T> factor;
};

// Each gives the sample for the opposite transform. No FFT goes into its answer.

template <class T>
Sample<T> round_trip(const Problem& problem, const Leg<T>& leg);

template <class T>
Sample<T> convolution(const Problem& problem, const Leg<T>& x, const Leg<T>& y);

}  // namespace mathcts::fft
