// What a benchmark adds to a worker. It is in perftests/, so that no other program links it.
#pragma once

#include <memory>
#include <string>

#include "mathcts/adapter.hpp"
#include "mathcts/executor.hpp"
#include "mathcts/level.hpp"

namespace mathcts {

struct Pace {
  Level level = Level::standard;
  bool gpu = false;
  double soak_seconds =
      0;  ///< If not 0, the call is repeated for so long, and each output compared.
};

class Timer {
 public:
  virtual ~Timer() = default;

  /// As Executor::run, and `seen` is of the calls that were timed.
  virtual Timing run(const Job& job, const Pace& pace, Observation& seen) = 0;
};

using TimerMaker = std::unique_ptr<Timer> (*)(const std::string& area, Backend& backend);

}  // namespace mathcts
