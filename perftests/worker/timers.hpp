// Each timer stands between an area's ordinary executor and the real backend. Where the executor
// asks for one call it makes many, so the checks are the ordinary ones, on what it left behind.
#pragma once

#include <optional>

#include "stopwatch.hpp"

namespace mathcts::bench {

/// What every area's timer has: a backend of the area's interface, and a stopwatch for it.
template <class Interface>
class AreaTimer : public Timer, public Interface {
 public:
  explicit AreaTimer(mathcts::Backend& real) : real_(dynamic_cast<Interface&>(real)) {}

  Timing run(const Job& job, const Pace& pace, Observation& seen) final {
    job.started();
    if (!stopwatch_) stopwatch_ = std::make_unique<Stopwatch>(real_, pace);
    stopwatch_->begin(job, pace, seen);
    timing_ = {};
    time(job, seen);
    if (!seen.unsupported.empty()) throw Unsupported(seen.unsupported);
    // On the host, what ran over a guard band may have run over the worker's own data as well.
    for (const Breach& breach : seen.breaches)
      seen.tainted = seen.tainted || (breach.check == "guard-written" && !stopwatch_->on_gpu());
    return timing_;
  }

  [[nodiscard]] std::uint64_t capacity() const final { return real_.capacity(); }

 protected:
  virtual void time(const Job& job, Observation& seen) = 0;

  Interface& real_;
  std::unique_ptr<Stopwatch> stopwatch_;
  Timing timing_;
};

std::unique_ptr<Timer> make_fft_timer(Backend& backend);
std::unique_ptr<Timer> make_blas_timer(Backend& backend);
std::unique_ptr<Timer> make_matmul_timer(Backend& backend);
std::unique_ptr<Timer> make_lapack_timer(Backend& backend);
std::unique_ptr<Timer> make_math_timer(Backend& backend);

}  // namespace mathcts::bench
