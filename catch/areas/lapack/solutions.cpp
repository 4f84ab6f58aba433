// Solutions and inverses, by the ratios of LAPACK's xGET02, xGET03, xTRT01, xQRT16 and xQRT17.
#include <algorithm>

#include "lapack/examination.hpp"

namespace mathcts::lapack {
namespace {

/// xGET02 leaves n out of its ratio, since it stops at this size. Past it, the ratio is held to a
/// limit that grows with n, as the bounds of the theory do.
constexpr Wide largest_tested = 50;

/// A, which may be given as its factors. In a conjugate one every element is conjugated.
Operator matrix_of(const Examination& e, bool conjugate = false) {
  const Case& c = e.c;
  const Matrix a = conjugate ? e.given(Part::a).conjugate() : e.given(Part::a);
  if (c.routine == Routine::gesv) return Operator(a);
  if (c.about().takes("uplo")) {
    Operator t(a.part(c.n, c.n, layout_of(c, Part::a).given));
    if (c.routine == Routine::trtri) return t;
    return c.upper ? t.adjoint() * t : t * t.adjoint();
  }
  return permutation_of(e, e.given(Part::pivots)).value_or(identity(c.n, c.n)) *
         Operator(a.part(c.n, c.n, Region::below)) * Operator(a.part(c.n, c.n, Region::upper));
}

/// Divides each column by its own size, so that a large one cannot hide the error in a small one.
template <class Size>
Operator per_column(std::int64_t columns, Size size) {
  Vector weights(columns);
  for (std::int64_t j = 0; j < columns; ++j) weights[j] = 1 / std::max(size(j), 0x1p-4000L);
  return diagonal(std::move(weights));
}

}  // namespace

void check_solution(const Examination& e) {
  const Case& c = e.c;
  const Matrix& x = e.got[Part::b];
  // With nothing to solve, it need not factor either.
  const bool factors = c.routine == Routine::gesv && (c.nrhs > 0 || !e.seen.untouched);
  if (!(factors ? check_lu(e) : e.expect_info(0)) || !e.is_finite(Part::b, x)) return;
  const Operator a =
      c.trans == Transpose::n ? matrix_of(e) : matrix_of(e, c.trans == Transpose::t).adjoint();
  const Operator weights =
      per_column(c.nrhs, [&](std::int64_t j) { return e.problem.norm * x.norm(j); });
  e.ratio("backward-error", "B - A X",
          norm_of((Operator(e.given(Part::b)) - (a * Operator(x))) * weights), 1,
          static_cast<Wide>(c.n) / largest_tested);
}

void check_inverse(const Examination& e) {
  const Case& c = e.c;
  if (!e.expect_info(e.problem.defect == Defect::none ? 0 : c.column) || e.info() != 0) return;
  const Region region = layout_of(c, Part::a).written;
  const Matrix inverse = e.got[Part::a].part(c.n, c.n, region);
  if (!e.is_finite(Part::a, inverse)) return;
  const Operator a = matrix_of(e);
  const Operator x(inverse);
  // A stable method keeps one of the two small, and which one is its own affair (Du Croz and
  // Higham, 1992).
  const Norm left = norm_of(identity(c.n, c.n) - (x * a));
  const Norm right = norm_of(identity(c.n, c.n) - (a * x));
  const Wide norm =
      c.routine == Routine::trtri ? e.given(Part::a).part(c.n, c.n, region).norm() : e.problem.norm;
  e.ratio("backward-error", "the smaller of I - X A and I - A X",
          left.value < right.value ? left : right, norm * inverse.norm(), static_cast<Wide>(c.n));
}

void check_least_squares(const Examination& e) {
  const Case& c = e.c;
  if (!e.expect_info(0) || std::min(c.m, c.n) == 0) return;
  const Matrix matrix = c.trans == Transpose::n ? e.given(Part::a) : e.given(Part::a).adjoint();
  const Matrix b = e.given(Part::b).part(matrix.rows, c.nrhs);
  const Matrix x = e.got[Part::b].part(matrix.columns, c.nrhs);
  if (!e.is_finite(Part::b, x)) return;
  const Operator a(matrix);
  const Wide norm = matrix.norm();
  const auto longest = static_cast<Wide>(std::max(c.m, c.n));
  const Operator residual =
      (Operator(b) - (a * Operator(x))) *
      per_column(c.nrhs, [&](std::int64_t j) { return (norm * x.norm(j)) + b.norm(j); });
  if (a.rows > a.columns)
    e.ratio("backward-error", "A^H (B - A X)", norm_of(a.adjoint() * residual),
            matrix.adjoint().norm(), longest);
  else
    e.ratio("backward-error", "B - A X", norm_of(residual), 1, longest);

  // The normal equations would square the condition, and a solution of more than the least norm has
  // no residual at all.
  if (e.problem.solution.rows == 0) return;
  Norm error{0, c.nrhs - 1};
  for (std::int64_t i = 0; i < x.rows; ++i)
    error.value += std::abs(Number(x(i, error.column)) - Number(e.problem.solution(i, 0)));
  const Wide condition = Wide{e.problem.spectrum.back().real()} / e.problem.spectrum.front().real();
  e.ratio("forward-error", "X less the solution that B was made from", error,
          e.problem.solution.norm(), longest * condition);
}

}  // namespace mathcts::lapack
