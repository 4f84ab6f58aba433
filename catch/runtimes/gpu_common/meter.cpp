// Compiled once for each of CUDA and HIP.
#include "gpu.hpp"
#include "gpu_api.hpp"
#include "kernels/recheck.hpp"

namespace mathcts::gpu {
namespace {

std::shared_ptr<std::remove_pointer_t<GPU(Event_t)>> make_event() {
  GPU(Event_t) event = nullptr;
  check(GPU(EventCreate)(&event), GPU_PREFIX "EventCreate");
  return {event, [](GPU(Event_t) old) { static_cast<void>(GPU(EventDestroy)(old)); }};
}

/// On the default stream.
class EventMeter final : public Meter {
 public:
  explicit EventMeter(const Gpu& gpu) : gpu_(gpu) {}

  void start() override {
    check(GPU(EventRecord)(begin_.get(), nullptr), GPU_PREFIX "EventRecord");
  }

  double stop() override {
    check(GPU(EventRecord)(end_.get(), nullptr), GPU_PREFIX "EventRecord");
    check(GPU(EventSynchronize)(end_.get()), GPU_PREFIX "EventSynchronize");
    float milliseconds = 0;
    check(GPU(EventElapsedTime)(&milliseconds, begin_.get(), end_.get()),
          GPU_PREFIX "EventElapsedTime");
    return 1e-3 * milliseconds;
  }

  void copy(Pointer to, Pointer from, std::size_t bytes) override {
    check(GPU(MemcpyAsync)(to.as(), from.as(), bytes, GPU(MemcpyDeviceToDevice), nullptr),
          GPU_PREFIX "MemcpyAsync");
  }

#ifdef MATHCTS_HAS_RECHECK
  bool recheck(const Recheck& what) override {
    if (!record_) {
      record_ = gpu_.allocate(sizeof(FlipRecord));
      fill(record_->handle(), std::byte{0}, sizeof(FlipRecord));
    }
    queue_recheck(what.now.as(), what.first.as(), what.fresh.as(), what.bytes, what.label,
                  static_cast<FlipRecord*>(record_->handle()));
    const Status status = GPU(GetLastError)();
    if (means_no_code(status)) return false;
    check(status, "launching the comparison");
    return true;
  }

  std::optional<Flip> take_flip() override {
    FlipRecord found{};
    if (record_) gpu::copy(&found, record_->handle(), sizeof found);
    if (found.taken == 0) return std::nullopt;
    fill(record_->handle(), std::byte{0}, sizeof found);
    return Flip{found.label, found.offset, found.first, found.now};
  }
#endif

 private:
  [[maybe_unused]] const Gpu& gpu_;
  std::unique_ptr<DeviceMemory> record_;
  decltype(make_event()) begin_ = make_event();
  decltype(make_event()) end_ = make_event();
};

}  // namespace

std::unique_ptr<Meter> Gpu::meter() const {
  bind();
  return std::make_unique<EventMeter>(*this);
}

}  // namespace mathcts::gpu
