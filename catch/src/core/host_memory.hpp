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
  /// Little of a sparse one will be touched, and its fences are as long as it is itself, which is
  /// as far as an offset that has overflowed can reach.
  explicit HostMemory(std::size_t bytes, bool sparse = false);
  ~HostMemory();
  HostMemory(const HostMemory&) = delete;
  HostMemory& operator=(const HostMemory&) = delete;

  [[nodiscard]] std::byte* data() const { return data_; }
  [[nodiscard]] std::byte* end() const {
    return data_ + size_;
  }  ///< Where the second fence starts.

 private:
  std::size_t size_;
  std::size_t fence_;
  std::byte* data_ = nullptr;
};

}  // namespace mathcts
