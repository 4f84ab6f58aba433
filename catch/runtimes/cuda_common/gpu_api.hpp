// CUDA, under the names that the code shared with HIP uses.
#pragma once

#include <cuda_runtime_api.h>

#include <string_view>

#define GPU(name) cuda##name
#define GPU_PREFIX "cuda"
#define GPU_NAME "CUDA"

namespace mathcts::gpu {

using Status = cudaError_t;

inline constexpr Status device_is_held = cudaErrorDevicesUnavailable;
inline constexpr std::string_view architectures_variable = "CMAKE_CUDA_ARCHITECTURES";

inline constexpr bool copies_sparse_lines = true;

inline bool means_no_code(Status status) {
  return status == cudaErrorNoKernelImageForDevice || status == cudaErrorUnsupportedPtxVersion;
}

inline Status allocate_pinned(void** address, std::size_t bytes) {
  return cudaMallocHost(address, bytes);
}
inline Status free_pinned(void* address) { return cudaFreeHost(address); }

/// Throws VendorError unless the status is success.
void check(Status status, std::string_view call);

}  // namespace mathcts::gpu
