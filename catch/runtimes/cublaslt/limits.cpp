#include "limits.hpp"

#include "plan.hpp"

namespace mathcts::lt {
namespace {

using matmul::Case;
using matmul::Scaling;
using matmul::Type;

std::optional<std::string> limit_of_scales(const Case& c, int capability) {
  const bool in_tiles = c.scaling == Scaling::run32 || c.scaling == Scaling::run16;
  if ((c.types.a == Type::e2m1) != (c.scaling == Scaling::run16))
    return "e2m1 goes with scales for runs of 16, and no other format does";
  if (c.scaling <= Scaling::tensor) return std::nullopt;
  if (!LT_HAS_SCALE_MODES || cublasLtGetVersion() < 120900) return "such scales need cuBLAS 12.9";
  if (in_tiles ? capability < 100 : capability != 90) return "this GPU does not have such scales";
  if (is_small(c.types.out))
    return "with such scales a small output is refused, or gets scales of its own";
  if (!in_tiles && c.scaling != Scaling::row && (c.m % 4 != 0 || c.n % 4 != 0))
    return "such scales need m and n to be multiples of 4";
  return std::nullopt;
}

std::optional<std::string> limit_of_small_formats(const Case& c, int capability) {
  const matmul::Types& t = c.types;
  if (capability < 89) return "this GPU has no unit for small formats";
  const bool has_e5m2 = t.a == Type::e5m2 || t.b == Type::e5m2;
  const bool outputs =
      is_small(t.out) ? bits_of(t.c) == 16 && (t.out == Type::e4m3 || has_e5m2) : t.c == t.out;
  if ((t.a == Type::e5m2 && t.b == Type::e5m2) || (t.a == Type::e2m1) != (t.b == Type::e2m1) ||
      !outputs)
    return "the runtime has no product of these formats";
  if ((!c.trans_a || c.trans_b || c.row_major) &&
      (capability / 10 == 12 || capability < 100 || t.a == Type::e2m1))
    return "small formats need trans=tn, by columns";
  if (!std::ranges::all_of(matmul::matrices,
                           [&c](matmul::Part part) { return is_aligned(layout_of(c, part), 16); }))
    return "small formats need every line to be aligned to 16 bytes";
  return limit_of_scales(c, capability);
}

}  // namespace

std::optional<std::string> documented_limit(const Case& c, int capability) {
  if (auto reason = gpu::lacks_names(c)) return reason;
  const matmul::Types& t = c.types;
  if (c.activation == matmul::Activation::relu && c.auxiliary == matmul::Auxiliary::values)
    return "the auxiliary output of relu is a mask";
  if (is_small(t.a)) return limit_of_small_formats(c, capability);
  if (t.c != t.out || (t.out != t.sum && t.out != t.a) || (t.out == Type::i8 && t.sum != Type::i32))
    return "the runtime has no product of these formats";
  if (c.amax || (t.a == Type::i8 && c.has_epilogue())) return "these formats have no such epilogue";
  if (t.out == Type::i32 && ((c.alpha != 0 && c.alpha != 1) || (c.beta != 0 && c.beta != 1)))
    return "in a sum of integers, alpha and beta are 0 or 1";
  if (c.mode == matmul::Mode::emulated && cublasLtGetVersion() < 130100)
    return "emulation needs cuBLAS 13.1";
  return std::nullopt;
}

bool is_documented(const Case& c) {
  if (c.auxiliary != matmul::Auxiliary::none || c.workspace == matmul::Workspace::none)
    return false;
  // Factors that change along k need the promotion that fast sums leave out.
  if (c.mode == matmul::Mode::fast_sums && c.scaling > Scaling::row) return false;
  if (c.types.a == Type::i8)
    return c.types.sum == Type::i32 && gpu::suits_integer_units(c) && !c.broadcast &&
           c.mode == matmul::Mode::strict;
  return !is_small(c.types.a) ||
         (c.activation == matmul::Activation::none && !c.amax && !c.broadcast);
}

}  // namespace mathcts::lt
