#ifdef __HIP__
#include <hip/hip_runtime.h>
#define STREAM hipStream_t
#else
#define STREAM cudaStream_t
#endif

#include "progression.hpp"

namespace mathcts::gpu {
namespace {

__global__ void test_progression(const std::uint32_t* words, unsigned count, std::uint32_t label,
                                 Progression* answer) {
  const unsigned i = (blockIdx.x * blockDim.x) + threadIdx.x;
  const std::uint32_t step = words[1] - words[0];
  if (i < count && words[i] != words[0] + (i * step)) answer->broken = label;
  if (i != 0) return;
  answer->first = words[0];
  answer->step = step;
  answer->seen = label;
}

}  // namespace

void queue_progression_test(const std::uint32_t* words, unsigned count, std::uint32_t label,
                            Progression* answer, void* stream) {
  constexpr unsigned threads = 256;
  test_progression<<<(count + threads - 1) / threads, threads, 0, static_cast<STREAM>(stream)>>>(
      words, count, label, answer);
}

}  // namespace mathcts::gpu
