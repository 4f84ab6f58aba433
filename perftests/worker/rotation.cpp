#include "rotation.hpp"

#include <algorithm>
#include <cmath>

#include "mathcts/hash.hpp"
#include "soak.hpp"

namespace mathcts::bench {

/// Every slot is aligned as the first, which is what plans ask of new arrays.
constexpr std::size_t page = 4096;

std::size_t slots_for(const Work& work, const Stopwatch& stopwatch) {
  if (stopwatch.soak_seconds() > 0) return 1;
  const double wanted = std::ceil(stopwatch.beyond_cache() / work.touched);
  // Gaps and guard bands take memory without filling a cache.
  const double affordable = 2 * stopwatch.beyond_cache() / (work.allocated + (8 * page));
  return static_cast<std::size_t>(std::max(1.0, std::min(wanted, affordable)));
}

Timing time_steady(const Work& work, Stopwatch& stopwatch, std::size_t slots, const Calls& calls,
                   const std::function<void()>& refill) {
  if (stopwatch.soak_seconds() > 0) {
    refill();
    return soak(work, stopwatch, calls);
  }
  std::size_t next = 0;
  const auto batch = [&](std::int64_t count) {
    double seconds = 0;
    for (auto left = static_cast<std::size_t>(count); left > 0;) {
      if (work.spoils && next == slots) {
        refill();
        next = 0;
      }
      const std::size_t now = work.spoils ? std::min(left, slots - next) : left;
      stopwatch.meter().start();
      for (std::size_t i = 0; i < now; ++i) {
        if (next == slots) next = 0;
        calls.launch(next++);
      }
      if (!stopwatch.on_device()) calls.wait();
      seconds += stopwatch.meter().stop();
      calls.wait();
      left -= now;
    }
    return seconds;
  };

  Timing timing = work.counts;
  timing.clock = stopwatch.on_device() ? "device" : "host";
  timing.rotated_bytes = work.touched * static_cast<double>(slots);
  refill();
  timing.phases["steady"] = stopwatch.sample(batch);
  stopwatch.time_copy(timing);
  refill();
  next = slots - 1;
  batch(1);
  return timing;
}

/// The slots, and after them the original from which they are refilled.
class Rotation::Ring final : public DeviceMemory {
 public:
  Ring(Rotation& owner, std::size_t bytes)
      : owner_(owner),
        stride_((bytes + page - 1) / page * page),
        memory_(owner.stopwatch_.allocate(stride_ * (owner.slots_ + 1))) {
    owner_.rings_[memory_->handle()] = this;
  }
  Ring(const Ring&) = delete;
  Ring& operator=(const Ring&) = delete;
  ~Ring() override { owner_.rings_.erase(memory_->handle()); }

  void upload(std::size_t offset, std::span<const std::byte> from) override {
    memory_->upload((stride_ * owner_.slots_) + offset, from);
  }
  void download(std::size_t offset, std::span<std::byte> to) override {
    memory_->download((stride_ * (owner_.slots_ - 1)) + offset, to);
  }
  void* handle() override { return memory_->handle(); }

  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] DeviceMemory& whole() const { return *memory_; }

 private:
  Rotation& owner_;
  std::size_t stride_;
  std::unique_ptr<DeviceMemory> memory_;
};

std::unique_ptr<DeviceMemory> Rotation::allocate(std::size_t bytes) {
  return std::make_unique<Ring>(*this, bytes);
}

Pointer Rotation::in_slot(Pointer pointer, std::size_t slot) const {
  if (pointer.base != nullptr) pointer.offset += slot * rings_.at(pointer.base)->stride();
  return pointer;
}

DeviceMemory& Rotation::memory_of(Pointer pointer) const {
  return rings_.at(pointer.base)->whole();
}

std::uint64_t Rotation::digest(Pointer pointer, std::size_t slot) const {
  if (pointer.base == nullptr) return 0;
  const std::size_t stride = rings_.at(pointer.base)->stride();
  std::vector<std::byte> buffer(std::min<std::size_t>(stride, 1024 * page));
  std::uint64_t hash = 0;
  for (std::size_t done = 0; done < stride; done += buffer.size()) {
    const auto piece = std::span(buffer).first(std::min(buffer.size(), stride - done));
    memory_of(pointer).download((slot * stride) + done, piece);
    hash = hash_bytes(hash, piece);
  }
  return hash;
}

std::vector<Buffer> Rotation::buffers() const {
  std::vector<Buffer> all;
  all.reserve(rings_.size());
  for (const auto& [base, ring] : rings_) all.push_back({{base}, ring->stride()});
  return all;
}

void Rotation::refill() {
  // Slot by slot, so that the first to be used is the longest out of the cache.
  for (std::size_t slot = 0; slot < slots_; ++slot) {
    for (const auto& [base, ring] : rings_)
      stopwatch_.meter().copy(in_slot({base}, slot), in_slot({base}, slots_), ring->stride());
  }
}

}  // namespace mathcts::bench
