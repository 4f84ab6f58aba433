#include "core/areas.hpp"
#include "mathcts/matmul/backend.hpp"
#include "rotation.hpp"
#include "timers.hpp"

namespace mathcts::bench {
namespace {

/// The first launch is timed. The executor's second, which compares bits, is one call.
class TimedPlan final : public matmul::Plan {
 public:
  TimedPlan(std::unique_ptr<matmul::Plan> real, const Work& work, Stopwatch& stopwatch,
            Rotation& rotation, Timing& timing)
      : real_(std::move(real)),
        work_(work),
        stopwatch_(stopwatch),
        rotation_(rotation),
        timing_(timing) {}

  std::vector<matmul::Algorithm> suggested() override { return real_->suggested(); }
  matmul::Algorithm named(const std::string& name) override { return real_->named(name); }
  [[nodiscard]] std::string route() const override { return real_->route(); }
  void wait() override { real_->wait(); }

  void launch(const matmul::Algorithm& algorithm, const matmul::Addresses& at,
              Pointer /*workspace*/) override {
    const auto launch = [&](std::size_t slot) {
      matmul::Addresses moved = at;
      for (Pointer& pointer : moved.all) pointer = rotation_.in_slot(pointer, slot);
      real_->launch(algorithm, moved, {});
    };
    if (timing_.phases.empty()) {
      timing_ = time_steady(work_, stopwatch_, rotation_.slots(),
                            {launch, [this] { real_->wait(); }, rotation_.buffers()},
                            [this] { rotation_.refill(); });
    } else {
      rotation_.refill();
      launch(rotation_.slots() - 1);
    }
  }

 private:
  std::unique_ptr<matmul::Plan> real_;
  const Work& work_;
  Stopwatch& stopwatch_;
  Rotation& rotation_;
  Timing& timing_;
};

class MatmulTimer final : public AreaTimer<matmul::Backend> {
 public:
  using AreaTimer::AreaTimer;

  [[nodiscard]] std::optional<std::string> cannot(const matmul::Case& c) const override {
    return real_.cannot(c);
  }
  [[nodiscard]] bool tiles_scales() const override { return real_.tiles_scales(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return rotation_->allocate(bytes);
  }
  bool usable() override { return real_.usable(); }
  std::string shortage() override { return real_.shortage(); }

  std::unique_ptr<matmul::Plan> plan(const matmul::Case& c, const matmul::Addresses& at) override {
    return std::make_unique<TimedPlan>(real_.plan(c, at), work_, *stopwatch_, *rotation_, timing_);
  }

 private:
  void time(const Job& job, Observation& seen) override {
    work_ = work_of(job.subject.as<matmul::Case>());
    rotation_ = std::make_unique<Rotation>(*stopwatch_, slots_for(work_, *stopwatch_));
    execute(*this, job, seen);
  }

  Work work_;
  std::unique_ptr<Rotation> rotation_;
};

}  // namespace

std::unique_ptr<Timer> make_matmul_timer(Backend& backend) {
  return std::make_unique<MatmulTimer>(backend);
}

}  // namespace mathcts::bench
