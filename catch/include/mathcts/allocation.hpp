// Memory that a runtime is given, on its device or on the host.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "mathcts/adapter.hpp"

namespace mathcts {

class HostMemory;

/// The suite works on its image, which on the host is the memory itself. Of a device's image, only
/// the pages that are touched cost anything.
class Allocation {
 public:
  /// Throws TooLarge or Busy if there is not so much.
  /// Most of a sparse one is never touched.
  Allocation(std::size_t bytes, Backend& backend, Edge edge = Edge::none, bool sparse = false);

  [[nodiscard]] std::byte* image() const { return image_; }
  [[nodiscard]] DeviceMemory* device() const { return device_.get(); }  ///< Null on the host.
  [[nodiscard]] Pointer pointer(std::size_t offset) const {
    return {device_ ? device_->handle() : image_, offset};
  }

  // Between the image and the device.
  void upload(std::size_t offset, std::size_t bytes);
  void download(std::size_t offset, std::size_t bytes);

  // Past the image, for data that is too large to hold twice. Several threads may call these at
  // once.
  void write(std::size_t offset, std::span<const std::byte> from);
  void read(std::size_t offset, std::span<std::byte> to);

  /// Host memory that those two are the fastest with.
  [[nodiscard]] std::shared_ptr<void> staging(std::size_t bytes) const;

  /// Takes the lower of the two's host addresses. They have one size, and no contents yet.
  void lie_below(Allocation& other);

 private:
  std::shared_ptr<HostMemory> host_;
  std::byte* image_;
  std::unique_ptr<DeviceMemory> device_;
};

}  // namespace mathcts
