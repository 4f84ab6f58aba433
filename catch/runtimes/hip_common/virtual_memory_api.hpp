// HIP's virtual memory, under the names that the code shared with CUDA uses.
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include "../cuda_common/virtual_memory_api.hpp"
#else

#define VIRTUAL_MEMORY(name) hipMem##name

namespace mathcts::gpu::vm {

using Result = hipError_t;
using Address = void*;
using Handle = hipMemGenericAllocationHandle_t;
using Properties = hipMemAllocationProp;
using Access = hipMemAccessDesc;

inline constexpr Result out_of_memory = hipErrorOutOfMemory;
inline constexpr Result not_supported = hipErrorNotSupported;
inline constexpr auto read_and_write = hipMemAccessFlagsProtReadWrite;
inline constexpr auto least_granule = hipMemAllocationGranularityMinimum;

inline Properties properties_of(int device) {
  Properties properties{};
  properties.type = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, device};
  return properties;
}

}  // namespace mathcts::gpu::vm

#endif
