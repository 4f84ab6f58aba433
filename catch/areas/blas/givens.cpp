// rotg and rotmg, which make rotations.
#include "blas/checks.hpp"

namespace mathcts::blas {
namespace {

/// Scaling, squaring, adding, the root, scaling back, a quotient and its reciprocal round 7 times,
/// where the root halves what came before it. A complex modulus and a product at most double that.
constexpr std::int64_t real_roundings = 8;
constexpr std::int64_t complex_roundings = 16;

/// An entry of H rounds 3 times, and a weight 8. A term has a weight and two entries.
constexpr std::int64_t modified_roundings = 16;

struct Made {
  Exact r;
  Exact z;
  Exact c;
  Exact s;
};

Made real_rotation(long double a, long double b) {
  if (b == 0) return {a, 0, 1, 0};
  const bool first = std::abs(a) > std::abs(b);
  const long double r = std::copysign(std::hypot(a, b), first ? a : b);
  return {r, first ? b / r : a == 0 ? 1 : r / a, a / r, b / r};
}

Made complex_rotation(Exact a, Exact b, Scalar got_s) {
  // Reference BLAS gave this until 3.10. It is a rotation to (r, 0) too.
  if (a == 0.0L && got_s == 1.0) return {b, 0, 0, 1};
  if (b == 0.0L) return {a, 0, 1, 0};
  const long double norm = std::hypot(std::abs(a), std::abs(b));
  const Exact sign = a == 0.0L ? 1 : a / std::abs(a);
  return {sign * norm, 0, std::abs(a) / norm, sign * std::conj(b) / norm};
}

}  // namespace

void check_givens(const Case& c, const Operands& in, const Operands& out, Comparer& comparer) {
  const Scalar a = in[0].front().at(0, 0);
  const Scalar b = in[0].front().at(1, 0);
  const bool complex = is_complex(c.type);
  const Made right =
      complex ? complex_rotation(a, b, out[2].front().at(0, 0)) : real_rotation(a.real(), b.real());
  const Format format(precision_of(c.type));
  const auto expect = [&](std::size_t operand, std::int64_t row, Exact value) {
    // What is too small to be a normal number may be flushed.
    const long double size = std::max(magnitude(value), format.min / comparer.unit_roundoff());
    comparer.expect_sum({operand, 0, row},
                        {value, size, complex ? complex_roundings : real_roundings},
                        out.at(operand).front().at(row, 0));
  };
  expect(0, 0, right.r);
  expect(1, 0, right.c);
  expect(2, 0, right.s);
  // BLAS defines no complex z. Nor can there be a reciprocal of a c that has underflowed.
  if (!complex && (a == 0.0 || magnitude(right.c) >= format.min)) expect(0, 1, right.z);
}

// How H and the weights share the scale is the library's choice. What must hold is that H takes the
// pair to (x1, 0), and that H^T D H is the old D.
void check_modified_givens(const Case& c, const Operands& out, Comparer& comparer) {
  std::array<double, 5> p{};
  for (std::int64_t i = 0; i < 5; ++i) p.at(i) = out[1].front().at(i, 0).real();
  const std::optional<Turn> turn = modified_rotation(p);
  if (!turn) return comparer.expect_same({1}, -1, p[0]);
  const auto [h11, h12, h21, h22] = *turn;
  const long double d1 = out[0].front().at(0, 0).real();
  const long double d2 = out[0].front().at(1, 0).real();
  const long double x = c.of[2];
  const long double y = c.of[3];
  const auto expect = [&comparer](const char* what, long double first, long double second,
                                  long double right) {
    const Where where{.formula = what};
    if (comparer.both_finite(where, right, static_cast<double>(first + second)))
      comparer.measure("bound", where,
                       {right, std::abs(first) + std::abs(second), modified_roundings},
                       first + second);
  };
  expect("h11 x1 + h12 y1, which is the new x1", h11 * x, h12 * y, out[0].front().at(2, 0).real());
  if (d2 != 0) expect("h21 x1 + h22 y1", h21 * x, h22 * y, 0);
  expect("the old d1, from H and the new weights", d1 * h11 * h11, d2 * h21 * h21, c.of[0]);
  expect("the old d2, from H and the new weights", d1 * h12 * h12, d2 * h22 * h22, c.of[1]);
  expect("the weighted product of H's columns", d1 * h11 * h12, d2 * h21 * h22, 0);
}

}  // namespace mathcts::blas
