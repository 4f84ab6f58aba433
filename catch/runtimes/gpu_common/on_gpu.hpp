#pragma once

#include "gpu.hpp"

namespace mathcts::gpu {

/// An area's backend, with its data in a GPU's memory.
template <class Interface>
class OnGpu : public Interface {
 public:
  explicit OnGpu(const std::string& device) : gpu_(device) {}

  [[nodiscard]] std::uint64_t capacity() const override { return gpu().capacity(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return gpu().allocate(bytes);
  }
  std::unique_ptr<DeviceMemory> allocate_at(Edge edge, std::size_t bytes) override {
    return gpu().allocate_at(edge, bytes);
  }
  std::unique_ptr<Meter> meter() override { return gpu().meter(); }
  bool usable() override { return gpu_.usable(); }
  std::string shortage() override { return gpu_.shortage(); }

 protected:
  [[nodiscard]] const Gpu& gpu() const { return gpu_.get(); }

 private:
  LazyGpu gpu_;
};

}  // namespace mathcts::gpu
