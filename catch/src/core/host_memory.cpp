#include "core/host_memory.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <map>
#include <mutex>

#include "core/text.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {
namespace {

constexpr std::size_t short_fence = std::size_t{1} << 20U;
constexpr std::size_t page = std::size_t{1} << 16U;  // The largest that Linux uses.

// Page faults cost more than a small transform, so freed mappings are kept, up to this total.
constexpr std::size_t pool_bytes = std::size_t{1} << 26U;

struct Pool {
  std::mutex mutex;
  std::multimap<std::size_t, std::byte*> spare;
  std::size_t bytes = 0;
};

Pool& pool() {
  static Pool instance;
  return instance;
}

std::size_t rounded(std::size_t bytes) {
  return bytes <= pool_bytes ? std::bit_ceil(std::max(bytes, page))
                             : (bytes + page - 1) / page * page;
}

std::byte* map_fenced(std::size_t bytes, std::size_t fence) {
  void* whole = mmap(nullptr, bytes + (2 * fence), PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  int cause = errno;
  if (whole != MAP_FAILED) {
    std::byte* data = static_cast<std::byte*>(whole) + fence;
    if (mprotect(data, bytes, PROT_READ | PROT_WRITE) == 0) return data;
    cause = errno;
    munmap(whole, bytes + (2 * fence));
  }
  throw TooLarge(fmt::format("needs {} of address space: {}", in_bytes(static_cast<double>(bytes)),
                             system_message(cause)));
}

}  // namespace

HostMemory::HostMemory(std::size_t bytes, bool sparse)
    : size_(rounded(bytes)), fence_(sparse && size_ > pool_bytes ? size_ : short_fence) {
  const std::scoped_lock lock(pool().mutex);
  if (const auto kept = pool().spare.find(size_); kept != pool().spare.end()) {
    data_ = kept->second;
    pool().spare.erase(kept);
    pool().bytes -= size_;
  } else {
    data_ = map_fenced(size_, fence_);
    // Huge pages save most of the time of a large case, and would fill the memory with a sparse
    // one.
    if (size_ > 4 * short_fence) madvise(data_, size_, sparse ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
  }
}

HostMemory::~HostMemory() {
  const std::scoped_lock lock(pool().mutex);
  if (pool().bytes + size_ <= pool_bytes) {
    pool().spare.emplace(size_, data_);
    pool().bytes += size_;
  } else {
    munmap(data_ - fence_, size_ + (2 * fence_));
  }
}

}  // namespace mathcts
