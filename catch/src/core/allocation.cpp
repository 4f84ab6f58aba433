#include "mathcts/allocation.hpp"

#include <algorithm>
#include <functional>

#include "core/host_memory.hpp"

namespace mathcts {

Allocation::Allocation(std::size_t bytes, Backend& backend, Edge edge, bool sparse)
    : host_(std::make_shared<HostMemory>(bytes, sparse)),
      image_(edge == Edge::end ? host_->end() - bytes : host_->data()),
      device_(edge == Edge::none ? backend.allocate(bytes) : backend.allocate_at(edge, bytes)) {}

void Allocation::upload(std::size_t offset, std::size_t bytes) {
  if (device_) device_->upload(offset, {image_ + offset, bytes});
}

void Allocation::download(std::size_t offset, std::size_t bytes) {
  if (device_) device_->download(offset, {image_ + offset, bytes});
}

void Allocation::write(std::size_t offset, std::span<const std::byte> from) {
  if (device_) return device_->upload(offset, from);
  std::ranges::copy(from, image_ + offset);
}

void Allocation::read(std::size_t offset, std::span<std::byte> to) {
  if (device_) return device_->download(offset, to);
  std::copy_n(image_ + offset, to.size(), to.begin());
}

std::shared_ptr<void> Allocation::staging(std::size_t bytes) const {
  if (auto fast = device_ ? device_->staging(bytes) : nullptr) return fast;
  const auto ordinary = std::make_shared<HostMemory>(bytes);
  return {ordinary, ordinary->data()};
}

void Allocation::lie_below(Allocation& other) {
  if (std::less{}(image_, other.image_)) return;
  host_.swap(other.host_);
  std::swap(image_, other.image_);
}

}  // namespace mathcts
