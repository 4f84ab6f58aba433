#pragma once

#include <cstdint>

namespace mathcts::gpu {

/// What the device says of some words. It holds if `seen` is the label and `broken` is not.
struct Progression {
  std::uint32_t first;
  std::uint32_t step;
  std::uint32_t seen;
  std::uint32_t broken;
};

/// Queues the test of whether the words rise by equal steps, as integers. All lie on the device.
void queue_progression_test(const std::uint32_t* words, unsigned count, std::uint32_t label,
                            Progression* answer, void* stream);

}  // namespace mathcts::gpu
