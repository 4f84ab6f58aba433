// HIP, under the names that the code shared with CUDA uses.
#pragma once

#include <hip/hip_runtime_api.h>

#include <string_view>

#define GPU(name) hip##name
#define GPU_PREFIX "hip"
#define GPU_NAME "HIP"

namespace mathcts::gpu {

using Status = hipError_t;

inline constexpr Status device_is_held = hipErrorContextAlreadyInUse;

#ifdef __HIP_PLATFORM_NVIDIA__
inline constexpr std::string_view architectures_variable = "CMAKE_CUDA_ARCHITECTURES";
#else
inline constexpr std::string_view architectures_variable = "CMAKE_HIP_ARCHITECTURES";
#endif

/// A 2-D copy of a few lines that span gigabytes has not been tried.
inline constexpr bool copies_sparse_lines = false;

inline bool means_no_code(Status status) {
  return status == hipErrorNoBinaryForGpu || status == hipErrorInvalidDeviceFunction ||
         status == hipErrorInvalidKernelFile;
}

inline Status allocate_pinned(void** address, std::size_t bytes) {
  return hipHostMalloc(address, bytes, hipHostMallocDefault);
}
inline Status free_pinned(void* address) { return hipHostFree(address); }

/// Throws VendorError unless the status is success.
void check(Status status, std::string_view call);

}  // namespace mathcts::gpu
