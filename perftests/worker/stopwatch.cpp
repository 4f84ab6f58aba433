#include "stopwatch.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "core/host.hpp"
#include "core/host_memory.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::bench {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

class HostBlock final : public DeviceMemory {
 public:
  explicit HostBlock(std::size_t bytes) : memory_(bytes) {}

  void upload(std::size_t offset, std::span<const std::byte> from) override {
    std::ranges::copy(from, memory_.data() + offset);
  }
  void download(std::size_t offset, std::span<std::byte> to) override {
    std::copy_n(memory_.data() + offset, to.size(), to.begin());
  }
  void* handle() override { return memory_.data(); }

 private:
  HostMemory memory_;
};

class HostMeter final : public Meter {
 public:
  void start() override { start_ = std::chrono::steady_clock::now(); }
  double stop() override {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }
  void copy(Pointer to, Pointer from, std::size_t bytes) override {
    std::memcpy(to.as(), from.as(), bytes);
  }

 private:
  std::chrono::steady_clock::time_point start_;
};

/// A cache that does not evict its oldest line keeps a part of a ring that is only twice its size.
/// OpenCL and HIP report an inner cache of a GPU's, so all GPUs get the same.
std::size_t bytes_beyond_cache(const Backend& backend, bool gpu) {
  const std::size_t wanted =
      gpu ? 512 * mebibyte : 4 * std::clamp(largest_host_cache(), 32 * mebibyte, 256 * mebibyte);
  const std::uint64_t room = backend.capacity() > 0 ? backend.capacity() : memory_capacity();
  return std::max(std::min(wanted, room / 6) / (2 * mebibyte), std::size_t{1}) * 2 * mebibyte;
}

}  // namespace

Stopwatch::Stopwatch(Backend& backend, const Pace& pace)
    : backend_(backend),
      pace_(pace),
      meter_(backend.meter()),
      on_device_(meter_ != nullptr),
      beyond_cache_(bytes_beyond_cache(backend, on_gpu())) {
  if (on_device_) return;
  if (backend.allocate(1)) throw Unsupported("the adapter cannot read its device's clock");
  meter_ = std::make_unique<HostMeter>();
}

std::unique_ptr<DeviceMemory> Stopwatch::allocate(std::size_t bytes) const {
  if (!on_gpu()) require_host_memory(static_cast<double>(bytes));
  if (!on_device_) return std::make_unique<HostBlock>(bytes);
  require_device_memory(static_cast<double>(bytes), backend_);
  return backend_.allocate(bytes);
}

void Stopwatch::drain() const {
  meter_->start();
  meter_->stop();
}

std::vector<double> Stopwatch::sample(const Batch& batch) const {
  // The very first call may compile a kernel, and would then pass for a whole warm-up.
  batch(1);
  return take_samples(pace_.level, [&](std::int64_t calls) {
    beat();
    const double seconds = batch(calls);
    // Ever more calls would be tried, and the timeout would never come.
    if (seconds <= 0 && calls >= 1000) throw Unsupported("the device's clock does not advance");
    return std::max(seconds, 0.0);
  });
}

void Stopwatch::time_copy(Timing& timing) {
  const std::size_t half = beyond_cache_ / 2;
  if (!copied_) {
    std::vector<std::uint64_t> noise(mebibyte / sizeof(std::uint64_t));
    for (std::size_t i = 0; i < noise.size(); ++i) noise[i] = mix(i);
    auto block = allocate(2 * half);
    for (std::size_t offset = 0; offset < half; offset += mebibyte)
      block->upload(offset, std::as_bytes(std::span(noise)));
    copied_ = std::move(block);
  }
  timing.copy_bytes = 2 * static_cast<double>(half);
  timing.phases["copy"] = sample([&](std::int64_t calls) {
    meter_->start();
    for (std::int64_t i = 0; i < calls; ++i)
      meter_->copy({copied_->handle(), half}, {copied_->handle(), 0}, half);
    return meter_->stop();
  });
}

}  // namespace mathcts::bench
