#include "mathcts/executor.hpp"

#include <fmt/format.h>

#include <mutex>

#include "lapack/call_memory.hpp"
#include "lapack/examination.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/lockstep.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::lapack {
namespace {

/// A race may need several tries to show.
constexpr int rounds_of_callers = 4;

/// `mutex` keeps the callers apart in all but the call itself.
void call_once(const Case& c, const std::vector<Problem>& problems, Backend& backend,
               std::size_t caller, std::mutex& mutex, const std::function<bool()>& ready,
               Observation& seen) {
  std::unique_lock lock(mutex);
  CallMemory memory(c, problems, backend);
  Call call{.c = c,
            .at = memory.addresses(),
            .caller = caller,
            .workspace = [&](std::size_t bytes, Memory where) {
              const std::scoped_lock again(mutex);
              return memory.workspace(bytes, where);
            }};
  if (c.range == Range::value) std::tie(call.above, call.up_to) = interval_of(c, problems.front());
  lock.unlock();
  if (!ready()) return;
  Reply reply;
  watching_fp_state(seen, Symptom::executing, "the call", [&] { reply = backend.solve(call); });
  seen.route = reply.route;
  lock.lock();
  const std::vector<ByPart<Matrix>> got = memory.unload(seen);
  for (std::int64_t i = 0; i < std::ssize(got); ++i)
    examine({c, problems[i], got[i], reply, i, seen});
}

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
  const CallBytes bytes = call_bytes(c);
  require_device_memory(bytes.allocated, backend);
  const std::shared_ptr<void> claim = claim_host_memory(bytes.host, job.advanced);

  std::vector<std::vector<Problem>> problems(c.callers);
  for (std::int64_t i = 0; i < c.callers * c.matrices(); ++i)
    problems[i / c.matrices()].push_back(make_problem(c, job.seed, i));
  const std::shared_ptr<void> threads = backend.use_threads(static_cast<int>(c.threads));
  std::mutex mutex;
  job.started();
  if (c.callers == 1)
    return call_once(c, problems.front(), backend, 0, mutex, [] { return true; }, seen);

  std::vector<Observation> parts(problems.size() * rounds_of_callers);
  run_in_lockstep(problems.size(), [&](std::size_t caller, Lockstep& step) {
    for (std::size_t i = caller; i < parts.size(); i += problems.size())
      call_once(
          c, problems[caller], backend, caller, mutex, [&step] { return step.meet(); }, parts[i]);
  });
  for (std::size_t i = 0; i < parts.size(); ++i)
    seen.absorb(parts[i], fmt::format("caller {}", (i % problems.size()) + 1));
  seen.route = parts.front().route;
}

const bool registered = register_executor("lapack", run);

}  // namespace
}  // namespace mathcts::lapack
