#include "mathcts/symptom.hpp"

#include <cmath>

namespace mathcts {
namespace {

using Number = std::complex<long double>;

bool has_nan(Number z) { return std::isnan(z.real()) || std::isnan(z.imag()); }
bool has_infinity(Number z) { return std::isinf(z.real()) || std::isinf(z.imag()); }
long double square(Number z) { return (z.real() * z.real()) + (z.imag() * z.imag()); }

}  // namespace

Symptom symptom_of_squares(long double expected, long double got, long double difference) {
  if (difference <= expected / 4) return Symptom::inaccurate;
  if (got == 0) return Symptom::zeros;
  // By the parallelogram law, this is the square of got + expected.
  const long double sum = (2 * got) + (2 * expected) - difference;
  return sum <= expected / 256 ? Symptom::sign : Symptom::wrong;
}

Symptom symptom_of(Number expected, Number got) {
  if (has_nan(got)) return has_nan(expected) ? Symptom::inaccurate : Symptom::nan;
  if (got == expected) {
    return std::signbit(got.real()) == std::signbit(expected.real()) ? Symptom::inaccurate
                                                                     : Symptom::sign;
  }
  if (has_infinity(got)) {
    if (got == -expected) return Symptom::sign;
    const bool real = got.imag() == 0 && expected.imag() == 0;
    return real && got.real() * expected.real() < 0 ? Symptom::wrong : Symptom::infinity;
  }
  if (has_nan(expected) || has_infinity(expected))
    return got == 0.0L ? Symptom::zeros : Symptom::finite;
  return symptom_of_squares(square(expected), square(got), square(got - expected));
}

Symptom symptom_of_write(double value) {
  if (std::isnan(value)) return Symptom::nan;
  return value == 0 ? Symptom::zeros : Symptom::wrong;
}

}  // namespace mathcts
