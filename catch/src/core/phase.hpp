// What the runtime in a worker is doing. It is kept in memory that the worker's parent shares, so
// it can still be read after a crash or during a hang.
#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>

#include "mathcts/fp_state.hpp"
#include "mathcts/symptom.hpp"

namespace mathcts {

/// The stack of the thread that ended a worker, the innermost call first.
struct Backtrace {
  struct Frame {
    std::array<char, 512> file;    ///< Empty for code that was made at run time.
    std::array<char, 512> symbol;  ///< Empty unless the file exports it.
    std::uint64_t offset;          ///< As addr2line takes it.
    std::uint8_t recursive;        ///< The same call stands several times in a row.
  };
  std::array<Frame, 20> frames;
  std::atomic<std::uint32_t> count = 0;
};

/// With this the parent ends a worker that hangs, to learn where. Linux itself never sends it.
inline constexpr int backtrace_signal = SIGSTKFLT;

/// The longest that a worker may take to record its Backtrace.
inline constexpr unsigned backtrace_seconds = 1;

struct WorkerStatus {
  std::atomic<Symptom> phase = Symptom::idle;

  /// The parent sets this when a case is slow. The worker then looks where its threads are, and
  /// counts the times that it finds one in a compiler.
  std::atomic<bool> wants_samples = false;
  std::atomic<std::uint32_t> compiler_samples = 0;

  /// The parent sets this to end a soak early.
  std::atomic<bool> asked_to_stop = false;

  Backtrace backtrace;
};

/// From now on this process's phases go to `status`.
void publish_phases(WorkerStatus* status);
WorkerStatus* published_phases();

}  // namespace mathcts
