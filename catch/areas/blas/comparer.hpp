// Holds a call's outputs, one by one, against what they should be.
#pragma once

#include <set>

#include "blas/matrix.hpp"
#include "mathcts/executor.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {

using Exact = std::complex<long double>;

struct Where {
  std::size_t operand = 0;
  std::int64_t batch = 0;
  std::int64_t row = 0;
  std::int64_t column = 0;
  const char* formula = nullptr;  ///< In place of those, for what is no element.
};

/// With the sign of a zero. Any NaN is as any other.
inline bool same(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}
inline bool same(Scalar a, Scalar b) {
  return same(a.real(), b.real()) && same(a.imag(), b.imag());
}

/// A sum of terms, each of which has been rounded at most so many times on its way.
struct Sum {
  Exact value;
  long double magnitude = 0;  ///< The sum of the terms' magnitudes.
  std::int64_t roundings = 0;
  long double slack = 0;  ///< What the scalars may cost even a sum of whole numbers.
};

class Comparer {
 public:
  Comparer(const Case& c, const Job& job, Observation& seen);

  /// It must be that very number, with its sign if it is a zero.
  void expect_same(const Where& where, Scalar expected, Scalar got) {
    compared_ = true;
    ++elements_;
    if (!same(expected, got)) count(false, where, expected, got);
  }

  /// It must be exact if every partial sum is a representable integer, but for its slack, and
  /// within the bound if not.
  void expect_sum(const Where& where, const Sum& sum, Scalar got);

  /// `got` is what a solution gives when it is put back into its equation.
  void expect_residual(const Where& where, const Sum& sum, Exact got) {
    measure("residual", where, sum, got);
  }

  /// Holds finite numbers to the sum's bound.
  void measure(std::string_view check, const Where& where, const Sum& sum, Exact got);

  /// Checks NaN and infinity. True if neither has any, so that more can be said.
  bool both_finite(const Where& where, Exact expected, Scalar got);

  /// Reference BLAS does nothing with a negative increment in asum and scal. Other makers document
  /// that they walk the vector, so a call that did something is noted, and then judged as that.
  void note_walk();

  /// The other way round, for nrm2: reference BLAS walks the vector, and until 3.10 it gave 0.
  void note_no_walk();

  /// Counts elements that a checksum has shown to be right.
  void note_right(std::int64_t elements) { elements_ += static_cast<std::uint64_t>(elements); }

  /// So many were wrong that the rest of an output was not compared.
  void note_early_end() { ended_early_ = true; }

  /// Says that the judging goes on, so that it is not taken for a hang.
  void advance(std::int64_t work, double share);

  /// True if the inputs and the scalars are all whole numbers.
  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] bool found_wrong() const { return wrong_ || !seen_.breaches.empty(); }

  [[nodiscard]] long double unit_roundoff() const { return format_.epsilon / 2; }
  void finish();

  [[nodiscard]] std::string text(Exact value) const;

 private:
  [[nodiscard]] Evidence show(const Where& where, Exact expected, Exact got) const;
  void count(bool right, const Where& where, Exact expected, Scalar got);

  const Case& c_;
  const Job& job_;
  Observation& seen_;
  Format format_;
  bool whole_;
  bool hermitian_ = shape_of(c_, c_.about().operands.size() - 1).stored == Stored::hermitian;
  std::set<std::tuple<std::string_view, Symptom, bool>> noted_;
  std::int64_t work_ = 0;
  std::uint64_t elements_ = 0;  ///< That had to be exact.
  bool compared_ = false;
  bool ended_early_ = false;
  bool wrong_ = false;
  std::int64_t gamma_of_ = -1;
  long double gamma_ = 0;
};

}  // namespace mathcts::blas
