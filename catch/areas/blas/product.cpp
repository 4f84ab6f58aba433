// The routines that mean a sum of products: alpha A B + beta C and its relatives, and rotations.
#include "blas/checks.hpp"
#include "blas/equation.hpp"

namespace mathcts::blas {
namespace {

bool is_unchanged(const Matrix& old, const Matrix& got) {
  for (std::int64_t i = 0; i < got.rows; ++i) {
    if (!same(old.at(i, 0), got.at(i, 0))) return false;
  }
  return true;
}

/// The same equation with the factors of each product in the other order.
Equation transposed(Equation e) {
  for (Equation::Part& part : e.parts) part = {part.weight, {part.b.of, Op::t}, {part.a.of, Op::t}};
  e.got.op = e.old.op = Op::t;
  return e;
}

}  // namespace

void check_product(const Case& c, const Operands& in, const Operands& out, Comparer& comparer,
                   std::optional<Scalar> for_nan) {
  const auto taken = [for_nan](Scalar scalar) {
    return is_finite(scalar) ? scalar : for_nan.value_or(scalar);
  };
  const std::size_t last = c.about().operands.size() - 1;
  const Product& meaning = *meaning_of<Product>(c);
  for (std::int64_t batch = 0; batch < c.batch; ++batch) {
    const auto input = [&](std::size_t i) -> const Matrix& {
      return in.at(i)[c.storage.at(i).shared ? 0 : batch];
    };
    const auto view = [&](Factor factor) {
      return View{factor.operand == 0 ? &one() : &input(c.about().operands.find(factor.operand)),
                  factor.op};
    };
    const Matrix& got = out.at(last)[batch];
    if (c.about().declared->does_nothing(c)) {
      if (c.empty() || is_unchanged(input(last), got)) {
        for (std::int64_t i = 0; i < got.rows; ++i)
          comparer.expect_same({last, 0, i}, input(last).at(i, 0), got.at(i, 0));
        continue;
      }
      comparer.note_walk();
    }
    Equation e{{}, {&got}, {last, batch}, meaning.adds ? 1 : taken(c.beta_of(batch))};
    if (e.beta != 0.0) e.old = {&input(last)};
    const Scalar alpha = taken(c.alpha_of(batch));
    for (const Term& term : meaning.terms) {
      const Scalar weight = term.weight == Term::Weight::one     ? 1
                            : term.weight == Term::Weight::alpha ? alpha
                                                                 : std::conj(alpha);
      if (weight != 0.0 || meaning.reads_at_zero)
        e.parts.push_back({weight, view(term.left), view(term.right)});
    }
    // The sparse operand must come first.
    check_equation(c, c.input == Input::permutation_b ? transposed(e) : e, comparer);
  }
}

void check_rotation(const Case& c, const Operands& in, const Operands& out, Comparer& comparer) {
  const Turn h = meaning_of<Rotation>(c)->matrix(c);
  for (std::size_t i = 0; i < 2; ++i) {
    check_equation(
        c,
        {{{h.at(2 * i), {in[0].data()}, {&one()}}, {h.at((2 * i) + 1), {in[1].data()}, {&one()}}},
         {out.at(i).data()},
         {i}},
        comparer);
  }
}

}  // namespace mathcts::blas
