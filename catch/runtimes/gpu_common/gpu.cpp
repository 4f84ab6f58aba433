// Compiled once for each of CUDA and HIP, whose calls differ only in their prefix.
#include "gpu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <map>
#include <mutex>
#include <utility>

#include "fenced_memory.hpp"
#include "gpu_api.hpp"

namespace mathcts::gpu {
namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

/// A context, the library's kernels and its tables.
constexpr std::uint64_t process_overhead = 1024 * mebibyte;

std::string describe(Status status, std::string_view call) {
  return fmt::format("{} returned {}: {}", call, GPU(GetErrorName)(status),
                     GPU(GetErrorString)(status));
}

/// Freeing waits for the whole device and takes its turn in the driver, so blocks are kept: small
/// ones up to a total, and the last large one.
class Pool {
 public:
  struct Block {
    void* address = nullptr;
    std::size_t bytes = 0;
  };

  static Pool& instance() {
    static Pool pool;
    return pool;
  }

  Status take(Block& block, std::size_t bytes, Fit fit) {
    const std::scoped_lock lock(mutex_);
    block.bytes = bytes <= small ? std::bit_ceil(bytes) : bytes + small;
    Status status = GPU(Success);
    if (auto kept = spare_.extract(block.bytes)) {
      block.address = kept.mapped();
      kept_ -= block.bytes;
    } else if (bytes > small && bytes <= large_.bytes &&
               (fit == Fit::loose || large_.bytes - bytes <= most_waste)) {
      block = std::exchange(large_, {});
    } else {
      if (bytes > small) release(std::exchange(large_, {}));
      status = GPU(Malloc)(&block.address, block.bytes);
    }
    if (status == GPU(Success)) lent_ += block.bytes;
    return status;
  }

  void give_back(Block block) {
    const std::scoped_lock lock(mutex_);
    lent_ -= block.bytes;
    if (block.bytes > small) {
      release(std::exchange(large_, block));
    } else if (kept_ + block.bytes <= 4 * small) {
      spare_.emplace(block.bytes, block.address);
      kept_ += block.bytes;
    } else {
      release(block);
    }
  }

  /// What the case in hand holds.
  [[nodiscard]] std::uint64_t lent() const { return lent_; }

 private:
  /// This fails only after a sticky error, which the case has already met.
  static void release(Block block) {
    if (block.address != nullptr) static_cast<void>(GPU(Free)(block.address));
  }

  static constexpr std::size_t small = 32 * mebibyte;

  /// What a block has beyond a buffer's need is denied to the library's own allocations.
  static constexpr std::size_t most_waste = 256 * mebibyte;
  std::mutex mutex_;
  std::multimap<std::size_t, void*> spare_;
  std::size_t kept_ = 0;
  Block large_;
  std::atomic<std::uint64_t> lent_ = 0;
};

class Memory final : public DeviceMemory {
 public:
  Memory(const Gpu& gpu, std::shared_ptr<void> start) : gpu_(gpu), start_(std::move(start)) {}

  void upload(std::size_t offset, std::span<const std::byte> from) override {
    gpu_.bind();
    check(GPU(Memcpy)(at(offset), from.data(), from.size(), GPU(MemcpyHostToDevice)),
          GPU_PREFIX "Memcpy");
    // From pageable memory the copy may still be on its way, and other streams do not wait for it.
    check(GPU(StreamSynchronize)(nullptr), GPU_PREFIX "StreamSynchronize");
  }

  void download(std::size_t offset, std::span<std::byte> to) override {
    gpu_.bind();
    check(GPU(Memcpy)(to.data(), at(offset), to.size(), GPU(MemcpyDeviceToHost)),
          GPU_PREFIX "Memcpy");
  }

  void upload_lines(Lines lines, const std::byte* image) override {
    if (!in_one_copy(lines)) return DeviceMemory::upload_lines(lines, image);
    copy_lines(at(lines.offset), image + lines.offset, lines, GPU(MemcpyHostToDevice));
  }

  void download_lines(Lines lines, std::byte* image) override {
    if (!in_one_copy(lines)) return DeviceMemory::download_lines(lines, image);
    copy_lines(image + lines.offset, at(lines.offset), lines, GPU(MemcpyDeviceToHost));
  }

  void* handle() override { return start_.get(); }

  std::shared_ptr<void> staging(std::size_t bytes) override {
    gpu_.bind();
    return pinned_memory(bytes);
  }

 private:
  /// On a shared GPU each copy waits for its turn.
  static bool in_one_copy(Lines lines) {
    return copies_sparse_lines && lines.count > 4 && lines.pitch < std::size_t{1} << 31U;
  }

  void copy_lines(void* to, const void* from, Lines lines, GPU(MemcpyKind) kind) const {
    gpu_.bind();
    check(GPU(Memcpy2D)(to, lines.pitch, from, lines.pitch, lines.bytes, lines.count, kind),
          GPU_PREFIX "Memcpy2D");
    check(GPU(StreamSynchronize)(nullptr), GPU_PREFIX "StreamSynchronize");
  }

  [[nodiscard]] void* at(std::size_t offset) const { return Pointer{start_.get(), offset}.as(); }

  const Gpu& gpu_;
  std::shared_ptr<void> start_;
};

}  // namespace

void check(Status status, std::string_view call) {
  if (status != GPU(Success))
    throw BadStatus(std::string(call), GPU(GetErrorName)(status),
                    std::string(": ") + GPU(GetErrorString)(status));
}

int slots_for(std::uint64_t memory) {
  // Planning and starting take turns in the driver, so more processes than this gain nothing.
  return std::clamp(static_cast<int>(memory / (2 * process_overhead)), 1, 16);
}

Gpu::Gpu(const std::string& key) : index_(std::stoi(key)) {
  // Each hardware queue is set up in turn across processes. No test has more streams than this.
  setenv("CUDA_DEVICE_MAX_CONNECTIONS", "4", 0);
  Status status = GPU(SetDevice)(index_);
  if (status == GPU(Success)) status = GPU(Free)(nullptr);
  if (status == GPU(ErrorMemoryAllocation) || status == device_is_held) {
    throw DeviceTaken("another program holds the GPU or its memory: " +
                      describe(status, "starting " GPU_NAME));
  }
  check(status, "starting " GPU_NAME);
  std::size_t free = 0;
  std::size_t total = 0;
  check(GPU(MemGetInfo)(&free, &total), GPU_PREFIX "MemGetInfo");
  capacity_ = total - std::min<std::uint64_t>(total / 2, process_overhead + (total / 32));
}

void Gpu::bind() const {
  // Each call takes its turn in the driver, even when it changes nothing.
  static thread_local int bound = -1;
  if (bound != index_) check(GPU(SetDevice)(index_), GPU_PREFIX "SetDevice");
  bound = index_;
}

std::unique_ptr<DeviceMemory> Gpu::allocate(std::size_t bytes, Fit fit) const {
  bind();
  Pool::Block block;
  const Status status = Pool::instance().take(block, bytes, fit);
  if (status == GPU(ErrorMemoryAllocation)) {
    static_cast<void>(GPU(GetLastError)());
    blame_memory(bytes);
    throw Busy(describe(status, GPU_PREFIX "Malloc"));
  }
  check(status, GPU_PREFIX "Malloc");
  return std::make_unique<Memory>(
      *this, std::shared_ptr<void>(
                 block.address, [block](void* /*address*/) { Pool::instance().give_back(block); }));
}

std::unique_ptr<DeviceMemory> Gpu::allocate_at(Edge edge, std::size_t bytes) const {
  bind();
  return std::make_unique<Memory>(*this, fenced_memory(index_, edge, bytes));
}

bool Gpu::usable() const {
  static_cast<void>(GPU(GetLastError)());
  return GPU(SetDevice)(index_) == GPU(Success) && GPU(DeviceSynchronize)() == GPU(Success);
}

std::string Gpu::shortage() const {
  std::size_t free = 0;
  std::size_t total = 0;
  // After a sticky error the query fails, and the runtime is to blame.
  if (GPU(SetDevice)(index_) != GPU(Success) || GPU(MemGetInfo)(&free, &total) != GPU(Success))
    return {};
  // Other workers may have ended since the error, and given back their contexts.
  if (free >= std::min<std::uint64_t>(2 * process_overhead, total / 4)) return {};
  return fmt::format("the GPU has only {} MiB free", free / mebibyte);
}

void Gpu::blame_memory(std::uint64_t bytes) const {
  const std::uint64_t needed = Pool::instance().lent() + bytes;
  if (needed > capacity_) {
    throw TooLarge(fmt::format("needs {} bytes of device memory, and this device can give {}",
                               needed, capacity_));
  }
  std::size_t free = 0;
  std::size_t total = 0;
  if (GPU(MemGetInfo)(&free, &total) == GPU(Success) && free < bytes + (256 * mebibyte)) {
    throw Busy(
        fmt::format("needs {} more bytes of device memory, and other programs leave {} of {}",
                    bytes, free, total));
  }
}

Stream::Stream(bool own) {
  if (own) {
    GPU(Stream_t) stream = nullptr;
    check(GPU(StreamCreateWithFlags)(&stream, GPU(StreamNonBlocking)),
          GPU_PREFIX "StreamCreateWithFlags");
    stream_ = stream;
  }
}

Stream::~Stream() {
  if (stream_ != nullptr) static_cast<void>(GPU(StreamDestroy)(as<GPU(Stream_t)>()));
}

void Stream::wait() const {
  check(GPU(StreamSynchronize)(as<GPU(Stream_t)>()), GPU_PREFIX "StreamSynchronize");
}

void Stream::copy_back(void* host, const void* device, std::size_t bytes) const {
  check(GPU(MemcpyAsync)(host, device, bytes, GPU(MemcpyDeviceToHost), as<GPU(Stream_t)>()),
        GPU_PREFIX "MemcpyAsync");
}

void copy(void* to, const void* from, std::size_t bytes) {
  check(GPU(Memcpy)(to, from, bytes, GPU(MemcpyDefault)), GPU_PREFIX "Memcpy");
  check(GPU(StreamSynchronize)(nullptr), GPU_PREFIX "StreamSynchronize");
}

void fill(void* device, std::byte value, std::size_t bytes) {
  check(GPU(MemsetAsync)(device, static_cast<int>(value), bytes, nullptr),
        GPU_PREFIX "MemsetAsync");
}

std::shared_ptr<void> pinned_memory(std::size_t bytes) {
  void* address = nullptr;
  check(allocate_pinned(&address, bytes), "pinning memory");
  return {address, [](void* memory) { static_cast<void>(free_pinned(memory)); }};
}

void check_launch() {
  const Status status = GPU(GetLastError)();
  if (means_no_code(status)) throw Busy(no_code_message("native"));
  check(status, "launching a kernel");
}

std::string no_code_message(const std::string& architecture) {
  return fmt::format(
      "no code was built for this GPU; to rebuild: cmake -B build -D{}={} && cmake --build build",
      architectures_variable, architecture);
}

}  // namespace mathcts::gpu
