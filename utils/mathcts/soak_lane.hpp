// One device's part of a soak. Each device has a process, which gives its targets turns.
#pragma once

#include <atomic>
#include <chrono>

#include "run/run_folder.hpp"

namespace mathcts {

/// In memory that all lanes and their parent share.
struct SoakBoard {
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::atomic<bool> interrupted = false;
  std::atomic<std::uint64_t> repeats = 0;
  std::atomic<std::uint64_t> failures = 0;

  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
};

/// The indices of the plan's entries, for each device.
std::vector<std::vector<std::size_t>> soak_lanes(const Plan& plan);

/// Repeats the entries' cases in turn, until so many seconds after the board's start. `ids` has the
/// case of each test.
void run_lane(const RunFolder& run, const std::vector<std::size_t>& entries,
              const std::map<std::string, std::string>& ids, double duration, SoakBoard& board);

}  // namespace mathcts
