#pragma once

#include <cstddef>
#include <cstdint>

namespace mathcts::gpu {

/// In the device's memory. The first thread to find a difference takes it.
struct FlipRecord {
  unsigned taken;
  std::uint32_t first;
  std::uint32_t now;
  std::uint64_t label;
  std::uint64_t offset;
};

/// Queues the work of a Recheck on the default stream.
void queue_recheck(void* now, const void* first, const void* fresh, std::size_t bytes,
                   std::uint64_t label, FlipRecord* record);

}  // namespace mathcts::gpu
