// One row of a matrix product, in more precision than the case has.
#pragma once

#include <algorithm>

#include "blas/comparer.hpp"

namespace mathcts::blas {

/// Real is double for f16 and f32, and long double for f64. Its error is then at most 2^-11 of the
/// bound, and nothing with whole numbers.
template <class Real>
class RowProduct {
 public:
  explicit RowProduct(Type type) : complex_(is_complex(type)) {}

  /// A zero of `a` gives no term, so sparse operands are quick and their bounds are tight.
  void compute(const Matrix& a, std::int64_t row, const Matrix& b) {
    sums_.assign(b.columns, {});
    terms_ = 0;
    for (std::int64_t l = 0; l < a.columns; ++l) {
      if (a.at(row, l) == 0.0) continue;
      ++terms_;
      const Real re = a.at(row, l).real();
      const Real im = a.at(row, l).imag();
      const Real size = std::abs(re) + std::abs(im);
      for (std::int64_t j = 0; j < b.columns; ++j) {
        const Scalar z = b.at(l, j);
        Partial& sum = sums_[j];
        sum.re += complex_ ? (re * z.real()) - (im * z.imag()) : re * z.real();
        if (complex_) sum.im += (re * z.imag()) + (im * z.real());
        sum.magnitude += size * magnitude(z);
      }
    }
  }

  /// The roundings allow for any order of summing, and for alpha and beta.
  [[nodiscard]] Sum at(std::int64_t column) const {
    const Partial& sum = sums_[column];
    return {{sum.re, sum.im}, sum.magnitude, (terms_ + 2) * (complex_ ? 2 : 1)};
  }

 private:
  struct Partial {
    Real re = 0;
    Real im = 0;
    Real magnitude = 0;
  };

  bool complex_;
  std::int64_t terms_ = 0;
  std::vector<Partial> sums_;
};

/// The textbook product, which for a real type has no imaginary part to turn an infinity into NaN.
inline Exact times(Type type, Exact a, Exact b) {
  if (!is_complex(type)) return a.real() * b.real();
  return {(a.real() * b.real()) - (a.imag() * b.imag()),
          (a.real() * b.imag()) + (a.imag() * b.real())};
}

}  // namespace mathcts::blas
