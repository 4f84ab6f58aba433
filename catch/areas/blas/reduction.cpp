// asum, nrm2, iamax and iamin. With no elements each gives 0, and so do all but nrm2 with a
// negative increment.
#include <fmt/format.h>

#include <algorithm>

#include "blas/area.hpp"
#include "blas/checks.hpp"

namespace mathcts::blas {
namespace {

/// Which of the mistakes that libraries make would give this index, counted from 0.
Symptom symptom_of_index(const Case& c, const Matrix& x, std::int64_t found) {
  const auto wins = [&](std::int64_t i, auto size) {
    if (i < 0 || i >= c.n) return false;
    const double sign = meaning_of<Search>(c)->largest ? 1 : -1;
    for (std::int64_t other = 0; other < c.n; ++other) {
      if (sign * size(x.held(other, 0)) > sign * size(x.held(i, 0))) return false;
    }
    return true;
  };
  const auto whole = [](Scalar z) { return magnitude(z); };
  const auto real = [](Scalar z) { return std::abs(z.real()); };
  const Storage& storage = c.storage[0];
  const std::int64_t place = found - storage.offset;
  const std::int64_t element = place % storage.inc == 0 ? place / storage.inc : -1;
  if (wins(element, whole)) return Symptom::strided_index;
  if (wins(found, real) || wins(element, real)) return Symptom::real_part;
  return found == 0 ? Symptom::zeros : Symptom::wrong;
}

}  // namespace

void check_sum(const Case& c, const Matrix& x, Scalar got, Comparer& comparer) {
  const bool norm = c.about().form == Form::norm;
  const bool backwards = c.storage[0].inc < 0;
  if (backwards && !norm && got != 0.0) comparer.note_walk();
  if (backwards && norm && got == 0.0 && c.n > 0 && c.input != Input::zeros)
    comparer.note_no_walk();
  // The square of any double is a normal long double.
  long double total = 0;
  std::int64_t terms = 0;
  for (std::int64_t i = 0; i < (backwards && got == 0.0 ? 0 : x.rows); ++i) {
    const Scalar z = x.held(i, 0);
    if (z == 0.0) continue;
    for (const long double part : {z.real(), z.imag()}) {
      total += norm ? part * part : std::abs(part);
      terms += part == 0 ? 0 : 1;
    }
  }
  if (norm) total = std::sqrt(total);
  // A scaled sum of squares may round four times for each term. The root halves that, and the
  // root and the scaling back add their own.
  comparer.expect_sum({1}, {total, total, norm ? (2 * terms) + 4 : terms}, got);
}

void check_index(const Case& c, const Matrix& x, std::int64_t got, std::int64_t first,
                 Observation& seen) {
  const auto report = [&](bool right, Evidence shown) {
    shown.among = 1;
    const Symptom symptom = right ? Symptom::none : symptom_of_index(c, x, got - first);
    seen.measure(
        {"index", right ? 0.0 : 1.0, std::string(count_unit), std::move(shown), {}, symptom});
  };
  if (c.n == 0 || c.about().declared->does_nothing(c)) {
    report(
        got == 0,
        {.place = "the index into an empty vector", .expected = "0", .got = std::to_string(got)});
    return;
  }
  const double sign = meaning_of<Search>(c)->largest ? 1 : -1;
  const auto merit = [&](std::int64_t i) { return sign * magnitude(x.held(i, 0)); };
  std::int64_t best = 0;
  double record = merit(0);
  for (std::int64_t i = 1; i < c.n; ++i) {
    if (!(merit(i) > record) && !std::isnan(record)) continue;
    best = i;
    record = merit(i);
  }
  const std::int64_t found = got - first;
  const bool inside = found >= 0 && found < c.n;
  const auto named = [&](std::int64_t i) {
    return fmt::format("{} (of magnitude {})", i + first, sign * merit(i));
  };
  Evidence evidence{.place = "the index",
                    .expected = named(best),
                    .got = inside ? named(found) : fmt::format("{}, which is out of range", got)};
  if (inside && c.input == Input::nan) {
    // Reference BLAS gives a NaN's index if it comes first, and otherwise steps over it.
    evidence.remark = " or that of the NaN";
    if (merit(found) != merit(best) && !std::isnan(merit(found)))
      seen.breach("nan-index", evidence);
    report(true, {});
    return;
  }
  report(inside && merit(found) == merit(best), evidence);
  if (inside && found != best && merit(found) == merit(best)) seen.breach("tie", evidence);
}

}  // namespace mathcts::blas
