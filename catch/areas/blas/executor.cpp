// The one driver of every BLAS routine.
#include "mathcts/executor.hpp"

#include <fmt/format.h>

#include <chrono>
#include <deque>

#include "blas/call_memory.hpp"
#include "blas/checks.hpp"
#include "blas/extent.hpp"
#include "blas/inputs.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/lockstep.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::blas {
namespace {

/// Callers go on for longer than the scheduler's slice, so that they overlap even on one core.
constexpr std::chrono::milliseconds time_together(6);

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

/// One set of operands, and what is seen of the calls on it.
class Trial {
 public:
  Trial(const Case& c, const Job& job, std::uint64_t seed, Backend& backend, Observation& seen)
      : c_(c),
        job_(job),
        backend_(backend),
        seen_(seen),
        inputs_(make_inputs(c, seed)),
        memory_(c, inputs_, backend),
        call_(memory_.call()) {
    call_.variety = hash_text(0, job.subject.id);
    spoil(call_);
  }

  void launch() {
    watching_fp_state(seen_, Symptom::executing, "the call",
                      [this] { reply_ = backend_.launch(call_); });
    seen_.route = reply_.route;
  }

  void wait() {
    watching_fp_state(seen_, Symptom::executing, "the call", [this] { backend_.wait(); });
    require_success();
  }

  void check() {
    if (c_.misuse != Misuse::none) {
      seen_.answer = reply_.error.empty() ? "no error" : reply_.error;
      if (!reply_.error.empty()) memory_.check_unchanged(seen_);
      return;
    }
    const Operands outputs = memory_.outputs();
    Observation values;
    check_outputs(c_, job_, inputs_, outputs, backend_.first_index(), values);
    const bool ignored = !values.breaches.empty() && ignores_nan_scalar(c_, job_, inputs_, outputs);
    memory_.check_the_rest(seen_);
    if (seen_.breached("unwritten", Symptom::unwritten)) return;
    // These two explain all of a call's wrong values at once.
    if (ignored || (seen_.untouched && c_.input != Input::stale)) {
      const Symptom symptom = ignored ? Symptom::scalar_ignored : Symptom::unwritten;
      for (Breach& breach : values.breaches) breach.symptom = symptom;
      for (Measure& measure : values.measures) measure.symptom = symptom;
    }
    seen_.absorb(values, "");
  }

  /// Makes the call until `enough` says so, or until it gives other bits than it first did. Both
  /// results are then checked, as a library need not repeat its bits.
  void repeat(Lockstep& step, const std::function<bool()>& enough) {
    const CallMemory::Contents before = memory_.save_outputs();
    if (!step.meet()) return;
    launch();
    wait();
    const CallMemory::Contents first = memory_.save_outputs();
    bool same = true;
    watching_fp_state(seen_, Symptom::executing, "the call", [&] {
      while (!enough() && same && !step.abandoned()) {
        memory_.restore_outputs(before);
        reply_ = backend_.launch(call_);
        backend_.wait();
        require_success();
        same = memory_.outputs_are(first);
      }
    });
    check();
    if (same) return;
    memory_.restore_outputs(first);
    check();
  }

 private:
  void require_success() const {
    if (!reply_.error.empty() && c_.misuse == Misuse::none)
      throw BadStatus(reply_.route, reply_.error);
  }

  const Case& c_;
  const Job& job_;
  Backend& backend_;
  Observation& seen_;
  Operands inputs_;
  CallMemory memory_;
  Call call_;
  Reply reply_;
};

void run_as_callers(std::deque<Trial>& trials) {
  // Each waits a while for the others to have made a call. It cannot wait for ever, as a library's
  // lock may not be fair.
  std::atomic<std::size_t> behind = trials.size();
  run_in_lockstep(trials.size(), [&](std::size_t caller, Lockstep& step) {
    std::optional<std::chrono::steady_clock::time_point> start;
    trials[caller].repeat(step, [&] {
      const auto now = std::chrono::steady_clock::now();
      if (start) return now - *start >= time_together * (behind == 0 ? 1 : 3);
      start = now;
      --behind;
      return false;
    });
  });
}

void run_in_streams(std::deque<Trial>& trials) {
  for (Trial& trial : trials) trial.launch();
  // Each is read as soon as its own stream is done, so work put on another stream would be late.
  for (auto trial = trials.rbegin(); trial != trials.rend(); ++trial) {
    trial->wait();
    trial->check();
  }
}

void run_several(const Case& c, const std::vector<Backend*>& backends, const Job& job,
                 Observation& seen) {
  std::vector<Observation> parts(backends.size());
  std::deque<Trial> trials;
  for (std::size_t i = 0; i < backends.size(); ++i)
    trials.emplace_back(c, job, job.seed + mix(i), *backends[i], parts[i]);
  job.started();
  c.callers > 1 ? run_as_callers(trials) : run_in_streams(trials);
  seen.untouched = std::ranges::all_of(parts, &Observation::untouched);
  for (std::size_t i = 0; i < parts.size(); ++i)
    seen.absorb(parts[i], fmt::format("{} {}", c.callers > 1 ? "caller" : "stream", i + 1));
}

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  if (!backend.binds(c.about().name()))
    throw Unsupported("the adapter has no binding for this routine");
  if (c.int64 && !backend.has_int64())
    throw Unsupported("the runtime has no interface with 64-bit integers");
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
  const int count = c.callers * c.streams;
  std::vector<Backend*> several;
  for (int i = 0; i < count && count > 1; ++i)
    several.push_back(c.callers > 1 ? &backend.caller(i) : &backend.stream(i));
  std::shared_ptr<Backend> threads;
  if (c.threads > 0) {
    backend.use_threads(c.threads);
    threads = {&backend, [](Backend* own) { own->use_threads(0); }};
  }
  const CallBytes bytes = call_bytes(c);
  require_device_memory(count * bytes.allocated, backend);
  const std::shared_ptr<void> claim = claim_host_memory(count * bytes.host, job.advanced);
  if (count > 1) return run_several(c, several, job, seen);

  Trial trial(c, job, job.seed, backend, seen);
  job.started();
  trial.launch();
  trial.wait();
  job.started();
  trial.check();
}

const bool registered = register_executor("blas", run);

}  // namespace

}  // namespace mathcts::blas
