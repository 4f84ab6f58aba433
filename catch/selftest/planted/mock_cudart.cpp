// With mock_cufft.cpp, a GPU made of host memory, for LD_PRELOAD. It lets the self-tests meet many
// GPUs, sticky errors and full memory, none of which may be provoked on a real card.
#include "mock_cudart.hpp"

#include <cuda_runtime_api.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <string>

#include "core/text.hpp"
#include "transform.hpp"

namespace {

using planted::is_planted;

std::size_t total_memory() { return std::size_t{is_planted("large-gpu") ? 80U : 8U} << 30U; }

/// The machine has four GPUs, and shows those that CUDA_VISIBLE_DEVICES lists.
std::vector<int> visible() {
  const char* list = std::getenv("CUDA_VISIBLE_DEVICES");
  std::vector<int> gpus;
  for (const std::string& item : mathcts::split(list == nullptr ? "0,1,2,3" : list, ",")) {
    if (const auto gpu = mathcts::parse_number<int>(item)) gpus.push_back(*gpu);
  }
  return gpus;
}

cudaError_t status() { return planted::sticky_error ? cudaErrorIllegalAddress : cudaSuccess; }

std::mutex blocks_mutex;
std::map<void*, std::size_t>& blocks() {
  static std::map<void*, std::size_t> sizes;
  return sizes;
}

std::size_t free_memory() {
  if (is_planted("memory-held")) return std::size_t{1} << 20U;
  std::size_t free = total_memory();
  const std::scoped_lock lock(blocks_mutex);
  for (const auto& block : blocks()) free -= std::min(free, block.second);
  return free;
}

thread_local int device_index = 0;

}  // namespace

int planted::current_gpu() { return visible().at(device_index); }

#pragma GCC visibility push(default)

cudaError_t cudaDriverGetVersion(int* driverVersion) {
  *driverVersion = CUDART_VERSION;
  return cudaSuccess;
}

cudaError_t cudaRuntimeGetVersion(int* runtimeVersion) {
  return cudaDriverGetVersion(runtimeVersion);
}

cudaError_t cudaGetDeviceCount(int* count) {
  *count = static_cast<int>(visible().size());
  if (is_planted("broken-driver")) return cudaErrorSystemDriverMismatch;
  return *count == 0 ? cudaErrorNoDevice : cudaSuccess;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* prop, int device) {
  *prop = {};
  std::string_view("Mock GPU").copy(prop->name, sizeof prop->name - 1);
  prop->pciBusID = visible().at(device);
  prop->uuid.bytes[15] = static_cast<char>(prop->pciBusID + (is_planted("swapped-card") ? 16 : 0));
  prop->totalGlobalMem = total_memory();
  prop->major = 9;
  return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr /*attr*/, int /*device*/) {
  *value = cudaComputeModeDefault;
  return cudaSuccess;
}

cudaError_t cudaSetDevice(int device) {
  device_index = device;
  if (const char* log = std::getenv("PLANTED_STARTS")) std::ofstream(log, std::ios::app) << '\n';
  return is_planted("gpu-taken") ? cudaErrorDevicesUnavailable : cudaSuccess;
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  *free = free_memory();
  *total = total_memory();
  return status();
}

cudaError_t cudaMalloc(void** devPtr, size_t size) {
  if (size > free_memory()) return cudaErrorMemoryAllocation;
  *devPtr = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                 -1, 0);
  const std::scoped_lock lock(blocks_mutex);
  blocks()[*devPtr] = size;
  return status();
}

cudaError_t cudaFree(void* devPtr) {
  const std::scoped_lock lock(blocks_mutex);
  if (const auto block = blocks().extract(devPtr)) munmap(devPtr, block.mapped());
  return status();
}

cudaError_t cudaMallocHost(void** ptr, size_t size) { return cudaMalloc(ptr, size); }
cudaError_t cudaFreeHost(void* ptr) { return cudaFree(ptr); }

cudaError_t cudaMemcpy(void* dst, const void* src, size_t count, cudaMemcpyKind /*kind*/) {
  std::memcpy(dst, src, count);
  return status();
}

cudaError_t cudaMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                         size_t height, cudaMemcpyKind /*kind*/) {
  for (size_t line = 0; line < height; ++line)
    std::memcpy(static_cast<char*>(dst) + (line * dpitch),
                static_cast<const char*>(src) + (line * spitch), width);
  return status();
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* pStream, unsigned int /*flags*/) {
  *pStream = cudaStreamPerThread;
  return status();
}

cudaError_t cudaStreamDestroy(cudaStream_t /*stream*/) { return status(); }
cudaError_t cudaStreamSynchronize(cudaStream_t /*stream*/) { return status(); }
cudaError_t cudaDeviceSynchronize() { return status(); }
cudaError_t cudaGetLastError() { return status(); }

#pragma GCC visibility pop
