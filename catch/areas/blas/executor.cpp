// The one driver of every BLAS routine.
#include "mathcts/executor.hpp"

#include <fmt/format.h>

#include "blas/call_memory.hpp"
#include "blas/checks.hpp"
#include "blas/inputs.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::blas {
namespace {

void require_memory(const Case& c, const Backend& backend) {
  double staged = 0;
  double values = 0;
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) {
    const Placement p = placement_of(c, i);
    staged += most_elements(c, i) * static_cast<double>(bytes_of(precision_of(c.type))) *
              width_of(c.type);
    values += static_cast<double>(c.batch) * static_cast<double>((p.rows * p.columns) + 4) *
              sizeof(Scalar);
  }
  require_device_memory(staged, backend);
  require_host_memory(2 * (staged + values));
}

void spoil(Call& call) {
  Operand& culprit = call.operands.at(call.c.culprit);
  switch (call.c.misuse) {
    case Misuse::negative_size: call.c.n = -1; break;
    case Misuse::zero_size: call.c.n = 0; break;
    case Misuse::small_ld: --culprit.step; break;
    case Misuse::zero_inc: culprit.step = 0; break;
    case Misuse::short_buffer: --culprit.elements; break;
    case Misuse::none:
    case Misuse::bad_op: break;
  }
}

void check_move(const Case& c, const Operands& in, const Operands& out, Comparer& comparer) {
  const Move& move = *meaning_of<Move>(c);
  for (std::size_t copy = 0; copy < move.to.size(); ++copy) {
    const std::size_t to = c.about().operands.find(move.to[copy]);
    const Matrix& from = in.at(c.about().operands.find(move.from[copy])).front();
    for (std::int64_t i = 0; i < c.n; ++i)
      comparer.expect_same({to, 0, i}, from.values[i], out.at(to).front().values[i]);
  }
}

/// A test for a scalar of 0 or 1, which have quick paths, can take a NaN for either.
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

void judge(const Case& c, const Job& job, const Operands& in, const Operands& out,
           std::int64_t first_index, Observation& seen) {
  Comparer comparer(c, job, seen);
  switch (c.about().form) {
    case Form::move: check_move(c, in, out, comparer); break;
    case Form::product: check_product(c, in, out, comparer); break;
    case Form::solve: check_solve(c, in, out, comparer); break;
    case Form::sum:
    case Form::norm: check_sum(c, in[0].front(), out[1].front().at(0, 0), comparer); break;
    case Form::index:
      check_index(c, in[0].front(), static_cast<std::int64_t>(out[1].front().at(0, 0).real()),
                  first_index, seen);
  }
  comparer.finish();
}

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  if (!backend.binds(c.about().name()))
    throw Unsupported("the adapter has no binding for this routine");
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
  require_memory(c, backend);
  const Operands inputs = make_inputs(c, job.seed);
  job.started();
  CallMemory memory(c, inputs, backend);
  Call call = memory.call();
  call.variety = hash_text(0, job.subject.id);
  spoil(call);

  Reply reply;
  watching_fp_state(seen, Symptom::executing, "the call", [&] {
    reply = backend.launch(call);
    backend.wait();
  });
  seen.route = reply.route;
  job.started();
  if (c.misuse != Misuse::none) {
    seen.answer = reply.error.empty() ? "no error" : reply.error;
    if (!reply.error.empty()) memory.check_unchanged(seen);
    return;
  }
  if (!reply.error.empty()) throw BadStatus(reply.route, reply.error);
  const Operands outputs = memory.collect(seen);
  if (seen.breached("unwritten", Symptom::unwritten)) return;
  Observation values;
  judge(c, job, inputs, outputs, backend.first_index(), values);
  // These two explain all of a call's wrong values at once.
  Symptom symptom = seen.untouched && c.input != Input::stale ? Symptom::unwritten : Symptom::none;
  if (!values.breaches.empty() && ignores_nan_scalar(c, job, inputs, outputs))
    symptom = Symptom::scalar_ignored;
  if (symptom != Symptom::none) {
    for (Breach& breach : values.breaches) breach.symptom = symptom;
    for (Measure& measure : values.measures) measure.symptom = symptom;
  }
  seen.absorb(values, "");
}

const bool registered = register_executor("blas", run);

}  // namespace

}  // namespace mathcts::blas
