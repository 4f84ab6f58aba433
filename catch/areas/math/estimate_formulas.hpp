// The estimates that are more than one call of the C library. W is double or long double.
#pragma once

#include <cmath>
#include <numbers>

#include "mathcts/format.hpp"

namespace mathcts::math::declared {

inline double by_type(double x, double (*narrow)(double), long double (* /*wide*/)(long double)) {
  return narrow(x);
}
inline long double by_type(long double x, double (* /*narrow*/)(double),
                           long double (*wide)(long double)) {
  return wide(x);
}

template <class W>
W log_gamma_of(W x) {
  int sign = 0;
  if constexpr (std::is_same_v<W, double>) return lgamma_r(x, &sign);
  return static_cast<W>(lgammal_r(x, &sign));
}

template <class W>
W significand_of(W x) {
  int power = 0;
  return std::frexp(x, &power);
}

// Both reduce their argument exactly, so that they keep their accuracy near each zero.
template <class W>
W sin_pi(W x) {
  W turn = x - (2 * std::rint(x / 2));
  if (std::abs(turn) > W{0.5}) turn = std::copysign(W{1}, turn) - turn;
  return turn == 0 ? std::copysign(W{0}, x) : std::sin(std::numbers::pi_v<W> * turn);
}

template <class W>
W cos_pi(W x) {
  return std::sin(std::numbers::pi_v<W> * (W{0.5} - std::abs(x - (2 * std::rint(x / 2)))));
}

/// Halley's method from Winitzki's approximation, which is within 0.4%.
template <class W>
W inverse_erf_of(W x) {
  const W size = std::abs(x);
  if (!(size < 1)) return size == 1 ? x * INFINITY : NAN;
  const W logarithm = std::log1p(-size) + std::log1p(size);
  const W t = (2 / (std::numbers::pi_v<W> * W{0.147})) + (logarithm / 2);
  W y = size < W{0.001} ? size : std::sqrt(std::sqrt((t * t) - (logarithm / W{0.147})) - t);
  for (int step = 0; step < 4; ++step) {
    const W off = size < W{0.5} ? std::erf(y) - size : (1 - size) - std::erfc(y);
    y -= off / ((2 * std::numbers::inv_sqrtpi_v<W> * std::exp(-y * y)) + (y * off));
  }
  return std::copysign(y, x);
}

inline double remainder_of(const Format& /*format*/, double x, double y) {
  return std::remainder(x, y);
}

/// C promises the quotient's sign and its last three bits.
inline double quotient_bits_of(const Format& /*format*/, double x, double y) {
  int quotient = 0;
  std::remquo(x, y, &quotient);
  return quotient % 8;
}

inline double neighbour_of(const Format& format, double x, double y) {
  const double towards = std::nextafter(x, y);
  if (std::isnan(towards) || x == y) return towards;
  return format.stepped(std::copysign(x, towards), std::abs(towards) > std::abs(x) ? 1 : -1);
}

}  // namespace mathcts::math::declared
