// A model of the instructions that AMD's math library uses, from the CDNA 3 instruction set's
// reference. Where that allows an error, the model's is smaller than the hardware's may be.
#include <mpfr.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "thread.hpp"

namespace {

float flushed(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x; }

/// These take no subnormal number, and give none.
template <class Function>
float approximate(float x, Function function) {
  return flushed(static_cast<float>(function(static_cast<double>(flushed(x)))));
}

/// In f64 they only start an iteration, so they keep 26 bits.
double first_guess(double x) {
  if (!std::isnormal(x)) return x;
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) & ~std::uint64_t{0x7ffffff});
}

}  // namespace

#define INSTRUCTION(name, type, function, ...)                                           \
  __attribute__((visibility("default"))) type function(__VA_ARGS__) asm("amdgcn." name); \
  type function(__VA_ARGS__)

INSTRUCTION("rcp.f32", float, rcp_f32, float x) {
  return approximate(x, [](double y) { return 1 / y; });
}
INSTRUCTION("rsq.f32", float, rsq_f32, float x) {
  return approximate(x, [](double y) { return 1 / std::sqrt(y); });
}
INSTRUCTION("sqrt.f32", float, sqrt_f32, float x) {
  return approximate(x, [](double y) { return std::sqrt(y); });
}
INSTRUCTION("exp2.f32", float, exp2_f32, float x) {
  return approximate(x, [](double y) { return std::exp2(y); });
}
INSTRUCTION("log.f32", float, log_f32, float x) {
  return approximate(x, [](double y) { return std::log2(y); });
}
INSTRUCTION("rcp.f64", double, rcp_f64, double x) { return first_guess(1 / x); }
INSTRUCTION("rsq.f64", double, rsq_f64, double x) { return first_guess(1 / std::sqrt(x)); }

/// Older compilers for the CPU go through f32, and so round twice.
INSTRUCTION("fma.f16", _Float16, fma_f16, _Float16 x, _Float16 y, _Float16 z) {
  return static_cast<_Float16>((static_cast<double>(x) * static_cast<double>(y)) +
                               static_cast<double>(z));
}

/// 53 bits of 2/pi, from as far along as the size of x and the segment ask.
INSTRUCTION("trig.preop.f64", double, trig_preop, double x, int segment) {
  const auto exponent = static_cast<int>(std::bit_cast<std::uint64_t>(x) >> 52U & 0x7ffU);
  const int shift = (53 * (segment & 31)) + std::max(exponent - 1077, 0);
  MPFR_DECL_INIT(bits, 1200);
  mpfr_const_pi(bits, MPFR_RNDN);
  mpfr_ui_div(bits, 2, bits, MPFR_RNDZ);
  mpfr_mul_2si(bits, bits, shift, MPFR_RNDZ);
  mpfr_frac(bits, bits, MPFR_RNDZ);
  mpfr_mul_2si(bits, bits, 53, MPFR_RNDZ);
  return std::ldexp(std::floor(mpfr_get_d(bits, MPFR_RNDZ)),
                    (exponent >= 1968 ? 128 : 0) - 53 - shift);
}

INSTRUCTION("workitem.id.x", unsigned, thread_number, ) { return stand_in_thread.thread.x; }
INSTRUCTION("workgroup.id.x", unsigned, block_number, ) { return stand_in_thread.block.x; }

/// A kernel's hidden arguments begin with the grid's three sizes, and then the block's.
INSTRUCTION("implicitarg.ptr", const void*, hidden_arguments, ) {
  thread_local std::array<std::uint32_t, 4> hidden;
  hidden = {stand_in_thread.grid_size.x, 1, 1, stand_in_thread.block_size.x};
  return hidden.data();
}
