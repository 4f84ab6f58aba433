// One row of a matrix product, in more precision than the case has.
#pragma once

#include <algorithm>

#include "blas/comparer.hpp"

namespace mathcts::blas {

/// True if its rows lie whole in a table, which is the quickest to read.
inline bool is_table(View b) {
  return !b.turned() && b.of->stored == Stored::all && b.of->packing == Packing::full &&
         !b.of->values.empty();
}

/// They allow for any order of summing, and for alpha and beta.
inline std::int64_t roundings_of(std::int64_t terms, Type type) {
  return (terms + 2) * width_of(type);
}

/// Real is double for f16 and f32, and long double for f64. Its error is then at most 2^-11 of the
/// bound, and nothing with whole numbers.
template <class Real>
class RowProduct {
 public:
  explicit RowProduct(Type type) : complex_(is_complex(type)) {}

  /// A zero of `a` gives no term, so sparse operands are quick and their bounds are tight.
  void compute(View a, std::int64_t row, View b) {
    sums_.assign(b.columns(), {});
    terms_ = 0;
    const bool table = is_table(b);
    const Range own = a.band().across(row, {0, a.columns()});
    for (std::int64_t l = own.begin; l < own.end; ++l) {
      const Scalar factor = a.at(row, l);
      if (factor == 0.0) continue;
      ++terms_;
      const Real re = factor.real();
      const Real im = factor.imag();
      const Real size = std::abs(re) + std::abs(im);
      const Scalar* line = table ? b.of->values.data() + (l * std::ssize(sums_)) : nullptr;
      for (std::int64_t j = 0; j < std::ssize(sums_); ++j) {
        const Scalar z = table ? line[j] : b.at(l, j);
        Partial& sum = sums_[j];
        sum.re += complex_ ? (re * z.real()) - (im * z.imag()) : re * z.real();
        if (complex_) sum.im += (re * z.imag()) + (im * z.real());
        sum.magnitude += size * magnitude(z);
      }
    }
  }

  [[nodiscard]] std::int64_t terms() const { return terms_; }
  [[nodiscard]] Sum at(std::int64_t column) const {
    const Partial& sum = sums_[column];
    return {{sum.re, sum.im}, sum.magnitude};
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
