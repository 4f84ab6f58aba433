// The real functions in f32 and f64.
#include <math.h>

#include "launch.hpp"

namespace mathcts::gpu {
namespace {

// F names a function of the math library in the row's precision.
#define ONE(ROW, name) ROW(name, BOTH, F(name)(x))
#define TWO(ROW, name) ROW(name, BOTH, F(name)(x, y))

// clang-format off
#define FOR_EACH_FUNCTION(R)                                                                       \
  ONE(R, sin) ONE(R, cos) ONE(R, tan) ONE(R, asin) ONE(R, acos) ONE(R, atan) TWO(R, atan2)         \
  ONE(R, sinh) ONE(R, cosh) ONE(R, tanh) ONE(R, asinh) ONE(R, acosh) ONE(R, atanh) ONE(R, exp)     \
  ONE(R, exp2) ONE(R, exp10) ONE(R, expm1) ONE(R, log) ONE(R, log2) ONE(R, log10) ONE(R, log1p)    \
  TWO(R, pow) ONE(R, sqrt) ONE(R, cbrt) TWO(R, hypot) ONE(R, erf) ONE(R, erfc) ONE(R, tgamma)      \
  ONE(R, lgamma) ONE(R, j0) ONE(R, j1) ONE(R, y0) ONE(R, y1) ONE(R, floor) ONE(R, ceil)            \
  ONE(R, trunc) ONE(R, round) ONE(R, rint) ONE(R, nearbyint) ONE(R, lrint) ONE(R, lround)          \
  TWO(R, fmod) TWO(R, remainder) TWO(R, fdim) TWO(R, fmax) TWO(R, fmin) TWO(R, copysign)           \
  TWO(R, nextafter) ONE(R, fabs) ONE(R, logb) ONE(R, ilogb)                                        \
  R(sinpi, EXTRAS, F(sinpi)(x)) R(cospi, EXTRAS, F(cospi)(x)) R(rsqrt, EXTRAS, F(rsqrt)(x))        \
  R(erfinv, EXTRAS, F(erfinv)(x))                                                                  \
  R(add, BOTH, x + y) R(sub, BOTH, x - y) R(mul, BOTH, x * y) R(div, BOTH, x / y)                  \
  R(rcp, BOTH, 1 / x) R(fma, BOTH, F(fma)(x, y, z))                                                \
  R(ldexp, BOTH, F(ldexp)(x, int(y))) R(scalbn, BOTH, F(scalbn)(x, int(y)))                        \
  R(frexp, BOTH, F(frexp)(x, &n)) R(frexp_exp, BOTH, (F(frexp)(x, &n), n))                         \
  R(remquo, BOTH, F(remquo)(x, y, &n)) R(remquo_quo, BOTH, (F(remquo)(x, y, &n), n % 8))           \
  R(modf, BOTH, F(modf)(x, &y)) R(modf_int, BOTH, (F(modf)(x, &y), y))                             \
  R(sincos, BOTH, (F(sincos)(x, &y, &z), y)) R(sincos_cos, BOTH, (F(sincos)(x, &y, &z), z))

#define FOR_EACH_FAST_FORM(R)                                                                      \
  R(sin, DEVICE, __sinf(x)) R(cos, DEVICE, __cosf(x)) R(exp, DEVICE, __expf(x))                    \
  R(exp10, DEVICE, __exp10f(x)) R(log, DEVICE, __logf(x)) R(log2, DEVICE, __log2f(x))              \
  R(log10, DEVICE, __log10f(x)) R(div, DEVICE, __fdividef(x, y)) FAST_TANH(R)                      \
  R(sincos, DEVICE, (__sincosf(x, &y, &z), y)) R(sincos_cos, DEVICE, (__sincosf(x, &y, &z), z))
// clang-format on

#if defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ >= 13
#define FAST_TANH(R) R(tanh, DEVICE, __tanhf(x))
#else
#define FAST_TANH(R)
#endif

MATHCTS_BOTH_SIDES float from_bits(std::uint32_t bits) {
  float x = 0;
  __builtin_memcpy(&x, &bits, sizeof x);
  return x;
}

#define DEFINE(name, side, expression)                                                \
  struct name##_call {                                                                \
    SPACE(side) static void at(const Launch& launch, std::size_t i) {                 \
      const T x = launch.x == nullptr ? T(from_bits(launch.first + std::uint32_t(i))) \
                                      : element<T>(launch.x, i);                      \
      [[maybe_unused]] T y = element<T>(launch.y, i);                                 \
      [[maybe_unused]] T z = element<T>(launch.z, i);                                 \
      [[maybe_unused]] int n = 0;                                                     \
      static_cast<T*>(launch.out)[i] = T(expression);                                 \
    }                                                                                 \
  };

namespace f32 {
using T = float;
#define F(name) ::name##f
FOR_EACH_FUNCTION(DEFINE)
#undef F
}  // namespace f32

namespace f64 {
using T = double;
#define F(name) ::name
FOR_EACH_FUNCTION(DEFINE)
#undef F
}  // namespace f64

namespace fast {
using T = float;
FOR_EACH_FAST_FORM(DEFINE)
}  // namespace fast

#define LIST(name, side, expression)                     \
  all["f32/" #name] = ROUTINE(side)<f32::name##_call>(); \
  all["f64/" #name] = ROUTINE(side)<f64::name##_call>();
#define LIST_FAST(name, side, expression) \
  all["f32/" #name "/fast"] = device_only<fast::name##_call>();

}  // namespace

Routines real_routines() {
  Routines all;
  FOR_EACH_FUNCTION(LIST)
  FOR_EACH_FAST_FORM(LIST_FAST)
  return all;
}

}  // namespace mathcts::gpu
