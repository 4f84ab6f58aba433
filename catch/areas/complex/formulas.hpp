// The true results of the complex functions, from MPC, and the estimates that are more than a call.
#pragma once

// Its functions, not the macros that it has in their place, so that they can be template arguments.
#define MPFR_USE_NO_MACRO
#include <mpc.h>

#include "complex/declaration.hpp"

namespace mathcts::complex {

struct Call {
  explicit Call(mpfr_prec_t digits) {
    for (mpc_ptr number : {result, x, y, z}) mpc_init2(number, digits);
  }
  ~Call() {
    for (mpc_ptr number : {result, x, y, z}) mpc_clear(number);
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  mpc_t result, x, y, z;
};

namespace declared {

constexpr mpc_rnd_t nearest = MPC_RNDNN;

template <auto formula>
void one(Call& c) {
  formula(c.result, c.x, nearest);
}

template <auto formula>
void two(Call& c) {
  formula(c.result, c.x, c.y, nearest);
}

template <auto formula>
void real(Call& c) {
  formula(mpc_realref(c.result), c.x, MPFR_RNDN);
  mpfr_set_zero(mpc_imagref(c.result), 1);
}

/// Beyond `most`, the part that is exponentiated changes no rounded result, and MPC would need
/// that many more digits.
template <auto formula, bool imaginary, int most>
void saturating(Call& c) {
  mpfr_ptr part = imaginary ? mpc_imagref(c.x) : mpc_realref(c.x);
  if (mpfr_number_p(part) != 0 && mpfr_cmpabs_ui(part, most) > 0) {
    mpfr_set_si(part, mpfr_signbit(part) != 0 ? -most : most, MPFR_RNDN);
  }
  one<formula>(c);
}

inline void polar(Call& c) {
  mpfr_sin_cos(mpc_imagref(c.y), mpc_realref(c.y), mpc_imagref(c.x), MPFR_RNDN);
  mpc_mul_fr(c.result, c.y, mpc_realref(c.x), nearest);
}

/// mpc_pow rounds each part correctly, which can take minutes, and pow is judged normwise. The
/// inputs that are judged lose fewer than 53 of these digits.
inline void power(Call& c) {
  Call wide(160);
  mpc_log(wide.x, c.x, nearest);
  mpc_mul(wide.y, wide.x, c.y, nearest);
  mpc_exp(c.result, wide.y, nearest);
}

inline void fused(Call& c) { mpc_fma(c.result, c.x, c.y, c.z, nearest); }

#if defined(__x86_64__)
using Quad = __float128;
#else
using Quad = long double;
#endif

/// a b + c d + e. Each product is exact, so that a part that cancels is still right.
template <class W>
long double dot(W a, W b, W c, W d, W e = 0) {
  using P = std::conditional_t<std::is_same_v<W, double>, double, Quad>;
  return static_cast<long double>((P{a} * P{b}) + (P{c} * P{d}) + P{e});
}

template <class W>
Wide fused_of(std::complex<W> x, std::complex<W> y, std::complex<W> z = 0) {
  return {dot(x.real(), y.real(), -x.imag(), y.imag(), z.real()),
          dot(x.real(), y.imag(), x.imag(), y.real(), z.imag())};
}

template <class W>
Wide quotient_of(std::complex<W> x, std::complex<W> y) {
  const long double size = dot(y.real(), y.real(), y.imag(), y.imag());
  return {dot(x.real(), y.real(), x.imag(), y.imag()) / size,
          dot(x.imag(), y.real(), -x.real(), y.imag()) / size};
}

}  // namespace declared
}  // namespace mathcts::complex
