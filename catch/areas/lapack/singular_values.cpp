// Singular values and their vectors, by the ratios of LAPACK's xBDT01 and xORT01.
#include <algorithm>

#include "lapack/examination.hpp"

namespace mathcts::lapack {
namespace {

/// As columns. Nothing if the case has none on that side, or if they are not finite.
std::optional<Operator> vectors_of(const Examination& e, Part side) {
  const Case& c = e.c;
  const bool left = side == Part::left;
  const char job = left ? c.left_job() : c.right_job();
  if (job == 'n') return std::nullopt;
  const std::int64_t count = std::min(c.m, c.n);
  Matrix got =
      job == 'o' ? e.got[Part::a].part(left ? c.m : count, left ? count : c.n) : e.got[side];
  if (!e.is_finite(side, got)) return std::nullopt;
  Operator vectors(std::move(got));
  if (!left && c.routine != Routine::gesvdj) vectors = vectors.adjoint();
  e.orthogonality(left ? "U" : "V", vectors);
  return vectors * identity(vectors.columns, count);
}

}  // namespace

void check_singular_values(const Examination& e) {
  const Case& c = e.c;
  const std::vector<Entry>& values = e.got[Part::values].entries;
  if (!e.expect_info(0) || values.empty() || !e.is_finite(Part::values, e.got[Part::values]))
    return;
  const auto real = [](Entry z) { return z.real(); };
  check_order(e, values, false);
  if (const auto least = std::ranges::min_element(values, {}, real); least->real() < 0)
    e.breach("signs", "no singular value may be negative", "value ", least - values.begin(),
             "at least 0", *least);
  if (const std::vector<Entry>& all = e.problem.spectrum; !all.empty())
    check_spectrum(e, values, {all.rbegin(), all.rend()});

  const Operator a(e.given(Part::a));
  const Operator s = diagonal({values.begin(), values.end()});
  const std::optional<Operator> u = vectors_of(e, Part::left);
  const std::optional<Operator> v = vectors_of(e, Part::right);
  const auto longest = static_cast<Wide>(std::max(c.m, c.n));
  if (u && v)
    return e.ratio("backward-error", "A - U S V^H", norm_of(a - (*u * s * v->adjoint())),
                   e.problem.norm, longest);
  // One side alone holds the eigenvectors of A A^H, or of A^H A.
  const Wide square = e.problem.norm * e.given(Part::a).adjoint().norm();
  const Operator scaled = diagonal(Vector(values.size(), square == 0 ? 1 : 1 / square));
  if (u)
    e.ratio("backward-error", "A A^H U - U S^2",
            norm_of(((a * a.adjoint() * *u) - (*u * s * s)) * scaled), 1, longest);
  if (v)
    e.ratio("backward-error", "A^H A V - V S^2",
            norm_of(((a.adjoint() * a * *v) - (*v * s * s)) * scaled), 1, longest);
}

}  // namespace mathcts::lapack
