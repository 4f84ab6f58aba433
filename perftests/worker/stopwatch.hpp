// A backend's memory and clock, alike for a device and for the host.
#pragma once

#include <functional>
#include <memory>

#include "sampling.hpp"
#include "worker/timer.hpp"

namespace mathcts::bench {

class Stopwatch {
 public:
  /// Throws Unsupported if the backend has a device but no meter.
  Stopwatch(Backend& backend, const Pace& pace);

  /// Call before each case. The job hears of every batch, so that it is not taken for a hang.
  void begin(const Job& job, const Pace& pace, Observation& seen) {
    job_ = &job;
    pace_ = pace;
    seen_ = &seen;
  }
  [[nodiscard]] const Job& job() const { return *job_; }
  [[nodiscard]] Observation& seen() const { return *seen_; }

  [[nodiscard]] bool on_device() const { return on_device_; }
  [[nodiscard]] bool on_gpu() const { return on_device_ && pace_.gpu; }
  [[nodiscard]] Level level() const { return pace_.level; }
  [[nodiscard]] double soak_seconds() const { return pace_.soak_seconds; }
  [[nodiscard]] Meter& meter() const { return *meter_; }

  /// So many bytes that none of them is still in a cache when the calls come round to it again.
  [[nodiscard]] double beyond_cache() const { return static_cast<double>(beyond_cache_); }

  /// Never null.
  [[nodiscard]] std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) const;

  /// Waits for all that is queued.
  void drain() const;

  /// Starts the case's timeout anew.
  void beat() const { job_->started(); }

  [[nodiscard]] std::vector<double> sample(const Batch& batch) const;

  /// Adds the phase "copy".
  void time_copy(Timing& timing);

 private:
  Backend& backend_;
  Pace pace_;
  std::unique_ptr<Meter> meter_;
  bool on_device_;
  std::size_t beyond_cache_;
  std::unique_ptr<DeviceMemory> copied_;
  const Job* job_ = nullptr;
  Observation* seen_ = nullptr;
};

}  // namespace mathcts::bench
