// The factorizations, by the ratios of LAPACK's xGET01, xPOT01, xSYT01, xQRT01, xQRT02 and xQRT03.
#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <utility>

#include "lapack/examination.hpp"

namespace mathcts::lapack {
namespace {

Wide wide(std::int64_t size) { return static_cast<Wide>(size); }

/// 0 unless it is a whole number that an index can hold. A pivot of 64 bits has its high half in
/// the imaginary part.
std::int64_t pivot_of(Entry z) {
  return z.imag() == 0 || (z.imag() == -1 && z.real() < 0) ? static_cast<std::int64_t>(z.real())
                                                           : 0;
}

/// Partial pivoting takes the largest element, by |re| + |im| if it is complex.
void check_multipliers(const Examination& e, const Matrix& l) {
  const Wide most =
      (is_complex(e.c.type) ? std::numbers::sqrt2_v<Wide> : 1) * (1 + (16 * e.epsilon()));
  const auto large =
      std::ranges::find_if(l.entries, [most](Entry z) { return std::norm(z) > most * most; });
  if (large != l.entries.end())
    e.breach("pivots", "a pivot was not the largest in its column", "L's column ",
             (large - l.entries.begin()) / l.rows, "at most 1 in magnitude", *large);
}

bool is_zero_pivot(const Examination& e) {
  const Matrix& a = e.got[Part::a];
  return e.info() > 0 && e.info() <= std::min(a.rows, a.columns) &&
         a(e.info() - 1, e.info() - 1) == Entry{};
}

/// A factorization of the upper triangle is one of the lower, with the order of all indices
/// reversed.
Matrix reversed(Matrix a) {
  std::ranges::reverse(a.entries);
  return a;
}

/// P L D L^T P^T, from a lower triangle as sytrf leaves it.
struct Ldl {
  Matrix l;
  Matrix d;
  std::vector<std::int64_t> others;
  std::int64_t first_zero = 0;  ///< Of D's blocks of one. It counts from 1.
};

std::optional<Ldl> unpack_ldl(const Examination& e) {
  const std::int64_t n = e.c.n;
  const auto own = [&](std::int64_t i) { return e.c.upper ? n - 1 - i : i; };
  const auto pivot = [&](std::int64_t i) {
    return i < n ? pivot_of(e.got[Part::pivots](own(i), 0)) : 0;
  };
  const Matrix a = e.c.upper ? reversed(e.got[Part::a]) : e.got[Part::a];
  Ldl f{a.part(n, n, Region::below), Matrix(n, n), {}};
  for (std::int64_t k = 0; k < n; ++k) {
    const std::int64_t start = k;
    const bool pair = pivot(k) < 0;
    const std::int64_t other = own(std::abs(pivot(k)) - 1);
    if (other < k + (pair ? 1 : 0) || other >= n || (pair && pivot(k + 1) != pivot(k))) {
      e.breach("pivots", "a pivot names no row that is left, or is half of a pair", "ipiv", own(k),
               "a valid pivot", e.got[Part::pivots](own(k), 0));
      return std::nullopt;
    }
    f.d(k, k) = a(k, k);
    if (pair) {
      f.others.push_back(k++);
      f.d(k, k) = a(k, k);
      f.d(k, start) = std::exchange(f.l(k, start), 0);
      f.d(start, k) = e.c.routine == Routine::hetrf ? std::conj(f.d(k, start)) : f.d(k, start);
    } else if (a(k, k) == Entry{} && f.first_zero == 0) {
      f.first_zero = own(k) + 1;
    }
    f.others.push_back(other);
    for (std::int64_t j = 0; j < start; ++j) std::swap(f.l(k, j), f.l(other, j));
  }
  return f;
}

}  // namespace

std::optional<Operator> permutation_of(const Examination& e, const Matrix& pivots) {
  std::vector<std::int64_t> others;
  for (std::int64_t i = 0; i < pivots.rows; ++i) {
    others.push_back(pivot_of(pivots(i, 0)) - 1);
    if (others.back() >= i && others.back() < e.c.m) continue;
    e.breach("pivots", "a pivot names no row that is left", "ipiv", i,
             fmt::format("{} to {}", i + 1, e.c.m), pivots(i, 0));
    return std::nullopt;
  }
  return interchanges(e.c.m, std::move(others));
}

bool check_lu(const Examination& e) {
  const Case& c = e.c;
  const Matrix& a = e.got[Part::a];
  const std::int64_t steps = std::min(c.m, c.n);
  std::int64_t zero = 0;
  for (std::int64_t i = steps; i > 0 && e.reply.factored; --i)
    zero = a(i - 1, i - 1) == Entry{} ? i : zero;
  // Zeros stay zeros, so these are exact. A row of them is taken last.
  if (zero == 0 && e.problem.defect == Defect::zero_column && c.column <= steps) zero = c.column;
  if (zero == 0 && e.problem.defect == Defect::zero_row && c.m <= c.n) zero = c.m;
  const bool regular = e.expect_info(zero, is_zero_pivot(e)) && zero == 0;
  if (!e.reply.factored || !e.is_finite(Part::a, a)) return regular;
  if (const auto p = permutation_of(e, e.got[Part::pivots])) {
    Matrix l = a.part(c.m, steps, Region::below);
    check_multipliers(e, l);
    e.ratio("backward-error", "A - P L U",
            norm_of(Operator(e.given(Part::a)) -
                    (*p * Operator(std::move(l)) * Operator(a.part(steps, c.n, Region::upper)))),
            e.problem.norm, wide(c.n));
  }
  return regular;
}

void check_cholesky(const Examination& e, Part part) {
  const Case& c = e.c;
  const Matrix& got = e.got[part];
  if (part == Part::a &&
      (!e.expect_info(e.problem.defect == Defect::none ? 0 : c.column) || e.info() != 0))
    return;
  if (!e.is_finite(part, got)) return;
  for (std::int64_t i = 0; i < c.n; ++i) {
    if (got(i, i).real() > 0 && got(i, i).imag() == 0) continue;
    e.breach("signs", "the diagonal of a Cholesky factor must be real and positive", "its element ",
             i, "a positive number", got(i, i));
    break;
  }
  const Operator l = c.upper ? Operator(got).adjoint() : Operator(got);
  e.ratio("backward-error", fmt::format("{} - L L^H", name_of(part)),
          norm_of(Operator(e.given(part)) - (l * l.adjoint())), e.given(part).norm(), wide(c.n));
}

void check_ldl(const Examination& e) {
  const Case& c = e.c;
  if (!e.is_finite(Part::a, e.got[Part::a])) return;
  std::optional<Ldl> f = unpack_ldl(e);
  if (!f) return;
  // Interchanges move a zero column, so only D can say where it went.
  static_cast<void>(e.expect_info(
      f->first_zero == 0 && e.problem.defect == Defect::zero_column ? c.column : f->first_zero,
      is_zero_pivot(e)));
  const Operator p = interchanges(c.n, f->others);
  const Operator mirror(c.routine == Routine::hetrf ? f->l : f->l.conjugate());
  const Operator a(c.upper ? reversed(e.given(Part::a)) : e.given(Part::a));
  Norm error = norm_of(
      a - (p * Operator(std::move(f->l)) * Operator(std::move(f->d)) * (p * mirror).adjoint()));
  if (c.upper) error.column = c.n - 1 - error.column;
  e.ratio("backward-error", "A less the product of its factors", error, e.problem.norm, wide(c.n));
}

void check_qr(const Examination& e) {
  const Case& c = e.c;
  const Matrix& a = e.got[Part::a];
  if (!e.expect_info(0) || !e.is_finite(Part::a, a) || !e.is_finite(Part::tau, e.got[Part::tau]))
    return;
  const Operator q = reflectors(a, e.got[Part::tau]);
  e.ratio("backward-error", "R - Q^H A",
          norm_of(Operator(a.part(c.m, c.n, Region::upper)) -
                  (q.adjoint() * Operator(e.given(Part::a)))),
          e.problem.norm, wide(c.m));
  e.orthogonality("Q", q);
}

void check_product(const Examination& e) {
  const Case& c = e.c;
  const Part part = c.routine == Routine::orgqr ? Part::a : Part::b;
  if (!e.expect_info(0) || !e.is_finite(part, e.got[part])) return;
  Operator q = reflectors(e.given(Part::a), e.given(Part::tau));
  if (c.trans != Transpose::n) q = q.adjoint();
  const Operator other = part == Part::a ? identity(c.m, c.n) : Operator(e.given(Part::b));
  e.ratio("backward-error", "the result less the product with the reflectors",
          norm_of(Operator(e.got[part]) - (c.right ? other * q : q * other)),
          part == Part::a ? 1 : e.given(Part::b).norm(), wide(q.rows));
}

}  // namespace mathcts::lapack
