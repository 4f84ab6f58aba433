// What the runtime in a worker is doing. It is kept in memory that the worker's parent shares, so
// it can still be read after a crash or during a hang.
#pragma once

#include <atomic>
#include <cstdint>

#include "mathcts/fp_state.hpp"
#include "mathcts/symptom.hpp"

namespace mathcts {

struct WorkerStatus {
  std::atomic<Symptom> phase = Symptom::idle;

  /// The parent sets this when a case is slow. The worker then looks where its threads are, and
  /// counts the times that it finds one in a compiler.
  std::atomic<bool> wants_samples = false;
  std::atomic<std::uint32_t> compiler_samples = 0;

  /// The parent sets this to end a soak early.
  std::atomic<bool> asked_to_stop = false;
};

/// From now on this process's phases go to `status`.
void publish_phases(WorkerStatus* status);
WorkerStatus* published_phases();

}  // namespace mathcts
