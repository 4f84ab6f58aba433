// The true results of the real functions, from MPFR.
#pragma once

// Its functions, not the macros that it has in their place, so that they can be template arguments.
#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include <algorithm>
#include <cmath>

#include "math/declaration.hpp"
#include "math/estimate_formulas.hpp"

namespace mathcts::math {

inline constexpr mpfr_prec_t digits = 127;

/// Each formula rounds towards `way`, and gives MPFR's ternary value: 0 if it was exact.
struct Call {
  Call() { mpfr_inits2(digits, result, x, y, z, static_cast<mpfr_ptr>(nullptr)); }
  ~Call() {
    mpfr_clears(result, x, y, z, static_cast<mpfr_ptr>(nullptr));
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  mpfr_t result, x, y, z;
  mpfr_rnd_t way = MPFR_RNDZ;
  mpfr_rnd_t mode = MPFR_RNDN;  ///< The case's own.
  const Format* format = nullptr;
};

namespace declared {

template <auto formula>
int one(Call& c) {
  return formula(c.result, c.x, c.way);
}

template <auto formula>
int two(Call& c) {
  return formula(c.result, c.x, c.y, c.way);
}

inline int fused(Call& c) { return mpfr_fma(c.result, c.x, c.y, c.z, c.way); }
inline int reciprocal(Call& c) { return mpfr_ui_div(c.result, 1, c.x, c.way); }

/// IEEE 754 gives -inf for -0, and MPFR does not.
inline int reciprocal_root(Call& c) {
  return mpfr_zero_p(c.x) != 0 ? reciprocal(c) : one<mpfr_rec_sqrt>(c);
}

inline int log_gamma(Call& c) {
  int sign = 0;
  return mpfr_lgamma(c.result, &sign, c.x, c.way);
}

/// Beyond this much every finite number overflows or underflows, and a long double still does not.
inline int scaled(Call& c) {
  return mpfr_mul_2si(c.result, c.x, std::clamp(mpfr_get_si(c.y, MPFR_RNDN), -5000L, 5000L), c.way);
}

template <mpfr_rnd_t way>
int integer(Call& c) {
  mpfr_rint(c.result, c.x, way);
  return 0;
}

inline int current_integer(Call& c) {
  mpfr_rint(c.result, c.x, c.mode);
  return 0;
}

inline int fraction(Call& c) {
  mpfr_modf(c.z, c.result, c.x, c.way);
  return 0;
}

/// C promises the quotient's sign and its last three bits.
inline int quotient_bits(Call& c) {
  long quotient = 0;
  mpfr_remquo(c.result, &quotient, c.x, c.y, c.way);
  return mpfr_set_si(c.result, quotient % 8, c.way);
}

inline int significand(Call& c) {
  mpfr_exp_t power = 0;
  return mpfr_frexp(&power, c.result, c.x, c.way);
}

inline int frexp_exponent(Call& c) {
  return mpfr_set_si(c.result, mpfr_regular_p(c.x) != 0 ? mpfr_get_exp(c.x) : 0, c.way);
}

inline int exponent(Call& c) {
  if (mpfr_regular_p(c.x) != 0) return mpfr_set_si(c.result, mpfr_get_exp(c.x) - 1, c.way);
  mpfr_abs(c.result, c.x, c.way);
  return mpfr_log2(c.result, c.result, c.way);
}

inline int neighbour(Call& c) {
  if (mpfr_unordered_p(c.x, c.y) != 0) return two<mpfr_add>(c);
  if (mpfr_equal_p(c.x, c.y) != 0) return mpfr_set(c.result, c.y, c.way);
  const double x = mpfr_get_d(c.x, MPFR_RNDN);
  const double y = mpfr_get_d(c.y, MPFR_RNDN);
  const bool outwards = x == 0 || (y > x) == (x > 0);
  return mpfr_set_d(
      c.result, c.format->stepped(x == 0 ? std::copysign(0.0, y) : x, outwards ? 1 : -1), c.way);
}

/// MPFR has none, so this is Newton's method on erf, with digits to spare for where erf is flat.
inline int inverse_erf(Call& c) {
  const long double start = inverse_erf_of(mpfr_get_ld(c.x, MPFR_RNDN));
  if (start == 0 || !std::isfinite(start)) return mpfr_set_ld(c.result, start, c.way);
  MPFR_DECL_INIT(y, 256);
  MPFR_DECL_INIT(step, 256);
  MPFR_DECL_INIT(slope, 256);
  MPFR_DECL_INIT(root, 256);
  mpfr_const_pi(root, MPFR_RNDN);
  mpfr_sqrt(root, root, MPFR_RNDN);
  mpfr_set_ld(y, start, MPFR_RNDN);
  // Each step doubles the digits, so after one of 2^-80 there are more than the result has.
  for (bool near = false; !near;) {
    mpfr_erf(step, y, MPFR_RNDN);
    mpfr_sub(step, step, c.x, MPFR_RNDN);
    mpfr_sqr(slope, y, MPFR_RNDN);
    mpfr_exp(slope, slope, MPFR_RNDN);
    mpfr_mul(step, step, slope, MPFR_RNDN);
    mpfr_mul(step, step, root, MPFR_RNDN);
    mpfr_div_2ui(step, step, 1, MPFR_RNDN);
    mpfr_sub(y, y, step, MPFR_RNDN);
    near = mpfr_regular_p(step) == 0 || mpfr_get_exp(step) < mpfr_get_exp(y) - 80;
  }
  mpfr_set(c.result, y, c.way);
  return 1;
}

}  // namespace declared
}  // namespace mathcts::math
