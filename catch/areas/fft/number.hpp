// The types in which a precision is held, judged and compared bit for bit. T is double for f64, and
// float for the others.
#pragma once

#include <bit>
#include <complex>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

namespace mathcts::fft {

template <class T>
using Wide = std::conditional_t<std::is_same_v<T, float>, double, long double>;

template <class T>
using Bits = std::conditional_t<std::is_same_v<T, float>, std::uint32_t, std::uint64_t>;

template <class T>
std::vector<T> numbers_of(const std::vector<Bits<T>>& bits) {
  std::vector<T> numbers(bits.size());
  for (std::size_t i = 0; i < bits.size(); ++i) numbers[i] = std::bit_cast<T>(bits[i]);
  return numbers;
}

/// A whole array of complex numbers, row-major, in the reference's precision.
template <class T>
using Field = std::vector<std::complex<Wide<T>>>;

static_assert(std::numeric_limits<long double>::digits >= 64 &&
                  std::numeric_limits<long double>::max_exponent >= 16384,
              "judging f64 needs a long double with more digits and more range than double");

}  // namespace mathcts::fft
