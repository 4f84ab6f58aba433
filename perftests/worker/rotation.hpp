// Copies of a case's buffers, which timed calls take in turn so that none finds its data in a
// cache.
#pragma once

#include <functional>
#include <map>

#include "stopwatch.hpp"
#include "work.hpp"

namespace mathcts::bench {

struct Buffer {
  Pointer start;
  std::size_t bytes;
};

struct Calls {
  std::function<void(std::size_t slot)> launch;
  std::function<void()> wait;
  std::vector<Buffer> buffers;  ///< Of the first slot: all that a call may write.
};

/// How many copies of the work's buffers reach past the cache.
std::size_t slots_for(const Work& work, const Stopwatch& stopwatch);

/// Samples the steady state, or soaks. `refill` puts the first contents back in every slot. The
/// last thing done is one more call on the refilled last slot, so what is there can be no earlier
/// call's.
Timing time_steady(const Work& work, Stopwatch& stopwatch, std::size_t slots, const Calls& calls,
                   const std::function<void()>& refill);

/// Memory for an ordinary executor, which sees one buffer where there are several.
class Rotation {
 public:
  Rotation(Stopwatch& stopwatch, std::size_t slots) : stopwatch_(stopwatch), slots_(slots) {}

  [[nodiscard]] std::size_t slots() const { return slots_; }

  /// Its handle is that of the first slot. An upload shows in every slot after `refill`, and a
  /// download is from the last.
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes);

  /// The same place in another slot. A null pointer stays null.
  [[nodiscard]] Pointer in_slot(Pointer pointer, std::size_t slot) const;

  /// The whole allocation that a pointer is in.
  [[nodiscard]] DeviceMemory& memory_of(Pointer pointer) const;

  /// A hash of a slot of that allocation, or 0 for a null pointer. The slot after the last holds
  /// what was uploaded.
  [[nodiscard]] std::uint64_t digest(Pointer pointer, std::size_t slot) const;

  void refill();

  /// Of the first slot.
  [[nodiscard]] std::vector<Buffer> buffers() const;

 private:
  class Ring;

  Stopwatch& stopwatch_;
  std::size_t slots_;
  std::map<void*, Ring*> rings_;
};

}  // namespace mathcts::bench
