// What the matrix holds.
#include "family.hpp"

namespace mathcts::lapack {
namespace {

/// Powers of two: at the ends of the range, where a square is just within it or just outside, and
/// where a test against epsilon itself would take a whole matrix for nothing.
std::vector<std::int64_t> scales(Type type) {
  const Format& format = format_of(type);
  const std::int64_t half = format.max_exponent / 2;
  std::vector<std::int64_t> all{0, most_scale(type), -most_scale(type)};
  if (level() == Level::smoke) return all;
  const std::int64_t margin = format.digits / 5;
  all.insert(all.end(), {half - margin, margin - half, half + (2 * margin), -half - (2 * margin),
                         -format.digits - 8});
  for (std::int64_t step = 1; step < 12 && level() == Level::full; ++step)
    all.insert(all.end(), {most_scale(type) * step / 12, -most_scale(type) * step / 12});
  return all;
}

/// The first, the last, one at the edge of a block, and any.
std::int64_t place(Family& family, std::int64_t size) {
  return std::min(
      size, family.random.pick(std::array<std::int64_t, 6>{
                1, size, 33, 65, family.random.between(1, size), family.random.between(1, size)}));
}

}  // namespace

// Every kind of matrix, at every norm.
LAPACK_TEST_CASE(Unit_Lapack_KindsAndNorms, "[accuracy]") {
  for (std::size_t kind = 0; kind < names(Kind{}).size(); ++kind) {
    for (const std::int64_t scale : scales(family.type)) {
      if (level() == Level::smoke && !family.random.one_in(8)) continue;
      const std::int64_t most =
          family.random.pick(std::array{10, 40, 40, 70, 70, count(10, 140, 300)});
      Case c = family.any(family.random.between(most / 3, most));
      c.matrix = static_cast<Kind>(kind);
      c.scale = scale;
      if (!flaw(c).empty() || family.random.one_in(2)) c = Family::with_vectors(c);
      c.unit = c.unit && scale == 0;
      family.offer_in_any_form(c);
    }
  }
}

// `info` says where a matrix is singular or not definite. In a batch, the others are not affected.
LAPACK_TEST_CASE(Unit_Lapack_SingularAndIndefinite, "[singular]") {
  for (const Defect defect : {Defect::zero_column, Defect::zero_row, Defect::indefinite}) {
    for (int i = 0; i < count(1, family.iterates() ? 4 : 10, 60); ++i) {
      Case c = Family::with_vectors(family.any(family.random.between(
          1, std::array{8, 40, 140, 290}.at(i % (family.iterates() ? 3 : 4)))));
      c.unit = false;
      c.defect = defect;
      c.row = place(family, c.m);
      c.column = place(family, c.n);
      family.offer_in_any_form(c);
    }
    // The very last pivot, where a block ends.
    for (const int n : {16, 32, 64, 128}) {
      Case c{.routine = family.about.routine,
             .type = family.type,
             .m = n,
             .n = n,
             .defect = defect,
             .row = n,
             .column = n};
      c.upper = family.about.takes("uplo") && family.random.one_in(2);
      if (level() != Level::smoke && (!family.iterates() || defect == Defect::indefinite))
        family.offer_in_any_form(c);
    }
  }
}

// A NaN or an infinity neither hangs it nor vanishes.
LAPACK_TEST_CASE(Unit_Lapack_SpecialValues, "[special]") {
  for (int i = 0; i < count(1, 6, 60); ++i) {
    Case c = family.any(family.random.between(1, std::array{4, 30, 70}.at(i % 3)));
    c.defect = i % 2 == 0 ? Defect::nan : Defect::inf;
    c.row = place(family, c.m);
    c.column = family.random.one_in(3) ? c.row : place(family, c.n);
    if (family.about.takes("uplo") && c.upper != (c.row < c.column)) std::swap(c.row, c.column);
    family.offer_in_any_form(c);
  }
}

}  // namespace mathcts::lapack
