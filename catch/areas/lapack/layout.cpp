// What each routine takes, and what it may write.
#include "mathcts/lapack/case.hpp"

namespace mathcts::lapack {
namespace {

using enum Routine;
using enum Region;

Region triangle(const Case& c) {
  if (c.unit) return c.upper ? above : below;
  return c.upper ? upper : lower;
}

Layout of_a(const Case& c) {
  if (c.routine == ormqr) return {c.right ? c.n : c.m, c.k, all};
  const Region given = c.about().takes("uplo") ? triangle(c) : all;
  if (c.routine == getrs || c.routine == potrs) return {c.n, c.n, given};
  return {c.m, c.n, given, c.right_job() == 'o' ? all : given};
}

Layout of_b(const Case& c) {
  if (c.routine == ormqr) return {c.m, c.n, all, all};
  if (c.routine == sygvd) return {c.n, c.n, triangle(c), triangle(c)};
  return c.about().takes("nrhs") ? Layout{std::max(c.m, c.n), c.nrhs, all, all} : Layout{};
}

Layout of_pivots(const Case& c) {
  if (c.routine == getrs || c.routine == getri) return {c.n, 1, all, none, Element::integer};
  if (c.routine != getrf && c.routine != gesv && c.routine != sytrf && c.routine != hetrf)
    return {};
  return {std::min(c.m, c.n), 1, none, all, Element::integer};
}

Layout of_tau(const Case& c) {
  if (c.about().takes("k")) return {c.k, 1, all};
  return c.routine == geqrf ? Layout{std::min(c.m, c.n), 1, none, all} : Layout{};
}

Layout of_values(const Case& c) {
  if (c.routine == geev) return {c.n, is_complex(c.type) ? 1 : 2, none, all};
  return c.about().jobs.empty() ? Layout{}
                                : Layout{std::min(c.m, c.n), 1, none, all, Element::real};
}

Layout of_vectors(const Case& c, bool left) {
  char job = left ? c.left_job() : c.right_job();
  // Jacobi's method works in them, whether they are wanted or not.
  if (c.routine == gesvdj && job == 'n') job = 'a';
  if (job == 'n' || job == 'o') return {};
  const std::int64_t length = left ? c.m : c.n;
  const std::int64_t count = job == 'a' || c.range == Range::value ? length : c.wanted();
  const bool by_rows = !left && (c.routine == gesvd || c.routine == gesdd);
  return by_rows ? Layout{count, length, none, all} : Layout{length, count, none, all};
}

Layout shape_of(const Case& c, Part part) {
  switch (part) {
    case Part::a: return of_a(c);
    case Part::b: return of_b(c);
    case Part::pivots: return of_pivots(c);
    case Part::tau: return of_tau(c);
    case Part::values: return of_values(c);
    default: return of_vectors(c, part == Part::left);
  }
}

}  // namespace

Layout layout_of(const Case& c, Part part) {
  Layout layout = shape_of(c, part);
  if (part == Part::pivots || part == Part::tau || part == Part::values) {
    layout.ld = layout.rows;
  } else if (layout.present()) {
    layout.ld = std::max<std::int64_t>(layout.rows, 1) + (part == Part::a ? c.pad_a : c.pad);
    layout.offset = c.offset;
  }
  return layout;
}

}  // namespace mathcts::lapack
