#include <fmt/format.h>

#include "core/areas.hpp"
#include "mathcts/blas/backend.hpp"
#include "rotation.hpp"
#include "timers.hpp"

namespace mathcts::bench {
namespace {

class BlasTimer final : public AreaTimer<blas::Backend> {
 public:
  using AreaTimer::AreaTimer;

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    if (c.edge != Edge::none) return "a benchmark takes no protected page";
    return real_.cannot(c);
  }
  [[nodiscard]] bool has_int64() const override { return real_.has_int64(); }
  void use_threads(int count) override { real_.use_threads(count); }
  [[nodiscard]] bool binds(std::string_view routine) const override { return real_.binds(routine); }
  [[nodiscard]] std::int64_t first_index() const override { return real_.first_index(); }

  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return rotation_->allocate(bytes);
  }

  blas::Reply launch(const blas::Call& asked) override {
    blas::Call call = asked;
    call.variety = real_.leanest_variety(call.c);
    call.memory =
        stopwatch_->on_device() ? &rotation_->memory_of(call.operands[0].buffer) : nullptr;
    blas::Reply reply;
    const auto launch = [&](std::size_t slot) {
      for (std::size_t i = 0; i < call.c.about().operands.size(); ++i)
        call.operands.at(i).buffer = rotation_->in_slot(asked.operands.at(i).buffer, slot);
      reply = real_.launch(call);
      if (!reply.error.empty()) throw BadStatus(reply.route, reply.error);
    };
    timing_ = time_steady(work_, *stopwatch_, rotation_->slots(),
                          {launch, [this] { real_.wait(); }, rotation_->buffers()},
                          [this] { rotation_->refill(); });
    return reply;
  }

 private:
  void time(const Job& job, Observation& seen) override {
    work_ = work_of(job.subject.as<blas::Case>());
    rotation_ = std::make_unique<Rotation>(*stopwatch_, slots_for(work_, *stopwatch_));
    execute(*this, job, seen);
  }

  Work work_;
  std::unique_ptr<Rotation> rotation_;
};

}  // namespace

std::unique_ptr<Timer> make_blas_timer(Backend& backend) {
  return std::make_unique<BlasTimer>(backend);
}

}  // namespace mathcts::bench
