#include "blas/checks.hpp"

#include <algorithm>

namespace mathcts::blas {
namespace {

void check_move(const Case& c, const Operands& in, const Operands& out, Comparer& comparer) {
  const Move& move = *meaning_of<Move>(c);
  for (std::size_t copy = 0; copy < move.to.size(); ++copy) {
    const std::size_t to = c.about().operands.find(move.to[copy]);
    const Matrix& from = in.at(c.about().operands.find(move.from[copy])).front();
    const Matrix& got = out.at(to).front();
    thread_local std::array<RunValues, 2> both;
    for_each_run({}, {0, c.n}, {0, 1}, true, [&](Run run) {
      from.read(run, both[0]);
      got.read(run, both[1]);
      for (std::int64_t i = 0; i < run.count; ++i)
        comparer.expect_same({to, 0, run.row + i}, both[0][i], both[1][i]);
    });
  }
}

std::int64_t index_in(const Matrix& result) {
  const Scalar halves = result.at(0, 0);
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(halves.real()) |
                                   static_cast<std::uint64_t>(halves.imag()) << 32U);
}

}  // namespace

void check_outputs(const Case& c, const Job& job, const Operands& in, const Operands& out,
                   std::int64_t first, Observation& seen) {
  Comparer comparer(c, job, seen);
  switch (c.about().form) {
    case Form::move: check_move(c, in, out, comparer); break;
    case Form::product: check_product(c, in, out, comparer); break;
    case Form::rotation: check_rotation(c, in, out, comparer); break;
    case Form::solve: check_solve(c, in, out, comparer); break;
    case Form::givens: check_givens(c, in, out, comparer); break;
    case Form::modified_givens: check_modified_givens(c, out, comparer); break;
    case Form::sum:
    case Form::norm: check_sum(c, in[0].front(), out[1].front().at(0, 0), comparer); break;
    case Form::index: check_index(c, in[0].front(), index_in(out[1].front()), first, seen);
  }
  comparer.finish();
}

bool ignores_nan_scalar(const Case& c, const Job& job, const Operands& in, const Operands& out) {
  if (c.about().form != Form::product || (is_finite(c.alpha) && is_finite(c.beta))) return false;
  return std::ranges::any_of(std::array{0.0, 1.0}, [&](double taken_for) {
    Observation seen;
    Comparer comparer(c, job, seen);
    check_product(c, in, out, comparer, taken_for);
    comparer.finish();
    // An element that is NaN is right, as some of a library's tiles may be.
    return std::ranges::count(seen.breaches, Symptom::nan, &Breach::symptom) ==
               std::ssize(seen.breaches) &&
           std::ranges::all_of(seen.measures, [](const Measure& m) {
             return m.error <= (m.unit == count_unit ? 0 : 1);
           });
  });
}

}  // namespace mathcts::blas
