#include "matmul/arithmetic.hpp"

namespace mathcts::matmul {
namespace {

double epsilon_of(Type type) { return static_cast<double>(format_of(type).epsilon); }

}  // namespace

Type multiplied_as(const Case& c, Type input) {
  if (c.mode == Mode::via_f16) return Type::f16;
  return c.mode == Mode::via_bf16 ? Type::bf16 : input;
}

int exact_digits(const Case& c) {
  const auto digits = [](Type type) { return format_of(type).digits - (is_integer(type) ? 1 : 0); };
  int least = digits(c.types.sum);
  if (is_small(c.types.a)) least = std::min(least, digits_of_small_units);
  return c.mode == Mode::narrow_sums ? std::min(least, digits(c.types.out)) : least;
}

double room_for_sums(const Case& c) {
  return std::min(std::ldexp(1, exact_digits(c) - 1),
                  static_cast<double>(format_of(c.types.out).max));
}

double relative_bound(const Case& c) {
  // A term may lose one last place as it is aligned, and the sum another as it is normalised.
  const auto truncated = [](std::int64_t terms, double epsilon) {
    return 2 * static_cast<double>(terms) * epsilon;
  };
  // The scales, the scalars, C and the bias take no more than eight operations.
  double bound = truncated(c.k + 4, epsilon_of(c.types.sum));
  if (is_small(c.types.a)) {
    bound += truncated(c.mode == Mode::fast_sums ? c.k : std::min(c.k, longest_small_sum),
                       std::ldexp(1, 1 - digits_of_small_units));
  }
  if (const Type seen = multiplied_as(c, c.types.a); seen != stored_as(c.types.a))
    bound += (2 + epsilon_of(seen)) * epsilon_of(seen);
  return bound;
}

}  // namespace mathcts::matmul
