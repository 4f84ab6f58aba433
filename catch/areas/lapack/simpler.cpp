#include <algorithm>

#include "lapack/area.hpp"
#include "mathcts/area.hpp"

namespace mathcts::lapack {
namespace {

/// Brings what counts rows, columns or matrices within the sizes.
void fit(Case& c) {
  const auto keep = [](std::int64_t& number, std::int64_t most) {
    number = std::min(number, std::max<std::int64_t>(most, 1));
  };
  if (!c.about().takes("m")) c.m = c.n;
  c.k = std::min(c.k, c.routine == Routine::orgqr || c.right ? c.n : c.m);
  keep(c.last, c.n);
  keep(c.first, c.last);
  keep(c.row, c.m);
  keep(c.column, c.n);
  keep(c.bad, c.batch);
}

}  // namespace

std::vector<Case> simpler_cases(const Case& c) {
  std::vector<Case> all;
  for (const std::int64_t size : numbers_below(std::min(c.m, c.n))) {
    Case& square = all.emplace_back(c);
    square.m = square.n = size;
  }
  Case lower = c;
  for (std::int64_t* number :
       {&lower.batch, &lower.m, &lower.n, &lower.k, &lower.nrhs, &lower.callers})
    add_lowered(all, lower, *number);

  const Case plain;
  const auto reset = [&](auto... members) {
    ((all.emplace_back(c).*members = plain.*members), ...);
  };
  reset(&Case::trans, &Case::upper, &Case::unit, &Case::itype, &Case::jobs, &Case::range,
        &Case::matrix, &Case::defect, &Case::int64, &Case::edge, &Case::least_workspace);
  for (std::int64_t* number :
       {&lower.scale, &lower.pad_a, &lower.pad, &lower.offset, &lower.threads})
    add_lowered(all, lower, *number);
  std::ranges::for_each(all, fit);
  return all;
}

}  // namespace mathcts::lapack
