// All that the suite knows of one complex function. functions.hpp has the rows.
#pragma once

#include <cmath>
#include <complex>
#include <type_traits>

#include "mathcts/complex/catalogue.hpp"

namespace mathcts::complex {

using Wide = std::complex<long double>;

template <class T>
bool is_finite(std::complex<T> z) {
  return std::isfinite(z.real()) && std::isfinite(z.imag());
}

struct Call;

using Estimator = Wide (*)(const Input&);

/// A fast reference in a wider type than the case's, for finite arguments. It only picks the inputs
/// that MPC then judges. An exact function has none, since it could get the last bit wrong.
struct Estimate {
  constexpr Estimate() = default;
  /// From a generic lambda of the function's arguments.
  template <class Formula>
  constexpr Estimate(Formula /*formula*/)
      : for_f32(apply<Formula, std::complex<double>>), for_f64(apply<Formula, Wide>) {}

  template <class Formula, class Z>
  static Wide apply(const Input& v) {
    if constexpr (std::is_invocable_v<Formula, Z>) {
      return Formula()(Z(v[0]));
    } else if constexpr (std::is_invocable_v<Formula, Z, Z>) {
      return Formula()(Z(v[0]), Z(v[1]));
    } else {
      return Formula()(Z(v[0]), Z(v[1]), Z(v[2]));
    }
  }

  [[nodiscard]] Estimator in(Precision precision) const {
    return precision == Precision::f32 ? for_f32 : for_f64;
  }

  Estimator for_f32 = nullptr;
  Estimator for_f64 = nullptr;
};

/// What a normwise error is relative to.
enum class Scale {
  result,
  terms,     ///< |x| |y| + |z|.
  exponent,  ///< The result, times the size of y log x, by which an error in that grows.
};

struct Notes {
  /// False where neither C nor C++ specifies the result.
  bool (*specified)(const Input&) = [](const Input&) { return true; };
  Scale scale = Scale::result;
  bool signs_zeros = true;       ///< If it is unary, the signs of its zeros are prescribed.
  bool nan_has_no_sign = false;  ///< The sign that it takes from a NaN may be either.
};

struct Declaration {
  Function function;
  void (*exact)(Call&);
  Estimate estimate{};
  Notes notes{};
};

/// Only in a worker, which has MPC.
const Declaration& declaration_of(std::string_view function);

}  // namespace mathcts::complex
