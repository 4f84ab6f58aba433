// Runs several threads so that their calls into a runtime really overlap.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace mathcts {

/// A barrier that spins. Threads woken from std::barrier start so far apart that a short call is
/// over before the next one begins.
class Lockstep {
 public:
  explicit Lockstep(std::size_t threads) : threads_(threads) {}

  /// Waits for the others. False if one of them has failed, so that the caller should stop.
  bool meet();
  [[nodiscard]] bool abandoned() const { return abandoned_; }
  void abandon() { abandoned_ = true; }

 private:
  std::size_t threads_;
  std::atomic<std::size_t> arrivals_ = 0;
  std::atomic<bool> abandoned_ = false;
};

/// Calls `body` in each of `threads` threads, waits for all, and throws what the first one threw.
void run_in_lockstep(std::size_t threads, const std::function<void(std::size_t, Lockstep&)>& body);

}  // namespace mathcts
