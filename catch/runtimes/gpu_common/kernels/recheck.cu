// Compares a repeated call's output with the first one's, at the speed of the device's memory.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

#include "recheck.hpp"

namespace mathcts::gpu {
namespace {

struct alignas(16) Words {
  std::uint32_t at[4];
};

__global__ void recheck(Words* now, const Words* first, const Words* fresh, std::size_t count,
                        std::uint64_t label, FlipRecord* record) {
  const std::size_t i = (std::size_t{blockIdx.x} * blockDim.x) + threadIdx.x;
  if (i >= count) return;
  const Words got = now[i];
  const Words right = first[i];
  now[i] = fresh[i];
  for (int word = 0; word < 4; ++word) {
    if (got.at[word] != right.at[word] && atomicCAS(&record->taken, 0U, 1U) == 0)
      *record = {1, right.at[word], got.at[word], label,
                 (sizeof(Words) * i) + (sizeof(std::uint32_t) * word)};
  }
}

}  // namespace

void queue_recheck(void* now, const void* first, const void* fresh, std::size_t bytes,
                   std::uint64_t label, FlipRecord* record) {
  constexpr unsigned threads = 256;
  const std::size_t count = bytes / sizeof(Words);
  recheck<<<static_cast<unsigned>((count + threads - 1) / threads), threads>>>(
      static_cast<Words*>(now), static_cast<const Words*>(first), static_cast<const Words*>(fresh),
      count, label, record);
}

}  // namespace mathcts::gpu
