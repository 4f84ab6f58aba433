#pragma once

#include <cstddef>
#include <utility>

namespace mathcts {

/// Page-aligned memory between two inaccessible fences, so that a wild write ends the process and
/// does not corrupt it. Only the pages that are touched cost anything. The contents are
/// unspecified.
class HostMemory {
 public:
  /// Throws TooLarge if there is not so much address space.
  explicit HostMemory(std::size_t bytes);
  ~HostMemory();
  HostMemory(const HostMemory&) = delete;
  HostMemory& operator=(const HostMemory&) = delete;

  [[nodiscard]] std::byte* data() const { return data_; }

 private:
  std::size_t size_;
  std::byte* data_ = nullptr;
};

}  // namespace mathcts
