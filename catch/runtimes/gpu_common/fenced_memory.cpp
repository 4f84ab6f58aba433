// Compiled once for each of CUDA and HIP.
#include "fenced_memory.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstdint>
#include <map>
#include <mutex>

#include "gpu.hpp"
#include "gpu_api.hpp"
#include "virtual_memory_api.hpp"

namespace mathcts::gpu {
namespace {

/// Mapping takes its turn in the driver, so a block stays mapped, for the next case of its size.
struct Spares {
  std::mutex mutex;
  std::multimap<std::size_t, std::byte*> blocks;
};

Spares& spares() {
  static Spares instance;
  return instance;
}

template <class Result>
void require(Result status, const char* call) {
  if (status == vm::out_of_memory) throw Busy(fmt::format("{} found no room on the device", call));
  if (status == Result{}) return;
  static_cast<void>(GPU(GetLastError)());
  throw Unsupported(fmt::format("the device's memory cannot have a protected page: {} gave {}",
                                call, static_cast<int>(status)));
}

#define REQUIRE(name, ...) require(VIRTUAL_MEMORY(name)(__VA_ARGS__), "Mem" #name)

std::byte* map_block(const vm::Properties& properties, std::size_t bytes, std::size_t granule) {
  vm::Address whole{};
  REQUIRE(AddressReserve, &whole, bytes + (2 * granule), granule, vm::Address{}, 0);
  // An address is an integer in CUDA and a pointer in HIP.
  const std::uintptr_t address = std::bit_cast<std::uintptr_t>(whole) + granule;
  auto* const start = std::bit_cast<std::byte*>(address);
  vm::Handle handle{};
  REQUIRE(Create, &handle, bytes, &properties, 0);
  REQUIRE(Map, std::bit_cast<vm::Address>(address), bytes, 0, handle, 0);
  const vm::Access access{properties.location, vm::read_and_write};
  REQUIRE(SetAccess, std::bit_cast<vm::Address>(address), bytes, &access, 1);
  // HIP's virtual memory is a beta, and a copy that it refused would be blamed on the library.
  const std::byte one{1};
  require(GPU(Memcpy)(start + bytes - 1, &one, 1, GPU(MemcpyHostToDevice)) == GPU(Success)
              ? vm::Result{}
              : vm::not_supported,
          "Memcpy");
  return start;
}

}  // namespace

std::shared_ptr<void> fenced_memory(int device, Edge edge, std::size_t bytes) {
  const vm::Properties properties = vm::properties_of(device);
  std::size_t granule = 0;
  REQUIRE(GetAllocationGranularity, &granule, &properties, vm::least_granule);
  const std::size_t size = std::bit_ceil(std::max(bytes, granule));
  const std::scoped_lock lock(spares().mutex);
  const auto kept = spares().blocks.extract(size);
  std::byte* block = kept ? kept.mapped() : map_block(properties, size, granule);
  return {edge == Edge::end ? block + size - bytes : block, [size, block](void* /*start*/) {
            const std::scoped_lock held(spares().mutex);
            spares().blocks.emplace(size, block);
          }};
}

}  // namespace mathcts::gpu
