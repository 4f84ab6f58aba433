// Elements at the ends of the range and beyond them, and exponents that span it.
#include "family.hpp"

namespace mathcts::blas {
namespace {

/// Huge, tiny, NaN and infinite elements in one operand.
void add_each_extreme(Family& family, const Case& c, double share) {
  const auto [least, most] = scale_range(c);
  for (const int scale : {least, most}) {
    Case scaled = c;
    scaled.scale = scale;
    if (family.sample(share / 8, share)) family.add(scaled, Input::random);
  }
  const Shape shape = shape_of(c, c.holder());
  const std::int64_t last = (shape.rows * shape.columns) - 1;
  for (const Input input : {Input::nan, Input::inf}) {
    // The last elements are those that the vector code leaves over.
    const std::int64_t place = family.random.one_in(2) ? last : family.random.between(0, last);
    if (family.sample(share / 8, share)) family.add(c, input, {stored_place(c, place)});
  }
}

void scalars_with_extremes(Family& family) {
  const Descriptor& about = family.about;
  const std::vector<Scalar> scalars = family.telling_scalars();
  for (const Sizes sizes : {Sizes{3, 2, 5}, {37, 19, 21}}) {
    for (const Scalar scalar : std::span(scalars).first(about.scalars > 0 ? scalars.size() : 1)) {
      for (std::size_t operand = 0; operand < about.operands.size(); ++operand) {
        Case c = family.varied(sizes);
        c.row_major = c.each = false;
        // Beta multiplies only the output, and alpha only the rest.
        const bool of_beta = about.takes(Option::beta) && about.writes(operand);
        if (about.takes(Option::alpha)) c.alpha = of_beta ? family.random.pick(scalars) : scalar;
        if (about.takes(Option::beta)) c.beta = of_beta ? scalar : family.random.pick(scalars);
        if (operand != c.holder()) c.in = about.operands[operand];
        if (about.is_vector(operand) && sizes[0] == 3 && family.random.one_in(2))
          c.storage.at(operand).inc = 2;
        if (!about.is_result(operand))
          add_each_extreme(family, c, about.on_vectors() || sizes[0] > 3 ? 1 : 0.3);
      }
    }
  }
}

/// A library turns to fixed point, or to Strassen's method, only when a product is large.
void spread_exponents(Family& family) {
  std::vector<std::int64_t> sides{9, 70};
  if (family.scope.level != Level::smoke) sides.push_back(family.about.on_vectors() ? 20011 : 264);
  const bool heavy = family.about.level() == 3 && !family.batched() &&
                     (family.about.name() == "gemm" || !is_complex(family.scope.type) ||
                      family.scope.level == Level::full);
  if (heavy && family.scope.level != Level::smoke) sides.push_back(1032);
  if (heavy && family.scope.level == Level::full) sides.insert(sides.end(), {2056, 4104});
  for (const std::int64_t side : sides) {
    for (int i = 0; i < (side < 1000 ? 2 : 1); ++i) {
      Case c = family.large({side, side, side});
      c.spread = true;
      if (i == 0) c.beta = 0;
      family.add(c, Input::random);
    }
  }
}

}  // namespace

// A scalar with code of its own is right for huge, tiny and non-finite elements too. And each
// element of a product is as accurate as its own terms allow, whatever the sizes of the others.
BLAS_CASES(Unit_Blas_Extremes, "[special][range]", extreme_values) {
  const Form form = family.about.form;
  if (form != Form::product && form != Form::solve && form != Form::rotation) return;
  scalars_with_extremes(family);
  spread_exponents(family);
}

}  // namespace mathcts::blas
