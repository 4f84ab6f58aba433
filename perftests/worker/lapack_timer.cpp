#include "core/areas.hpp"
#include "mathcts/lapack/backend.hpp"
#include "rotation.hpp"
#include "timers.hpp"

namespace mathcts::bench {
namespace {

class LapackTimer final : public AreaTimer<lapack::Backend> {
 public:
  using AreaTimer::AreaTimer;

  [[nodiscard]] std::optional<std::string> cannot(const lapack::Case& c) const override {
    return real_.cannot(c);
  }
  [[nodiscard]] bool has_wide_pivots(const lapack::Case& c) const override {
    return real_.has_wide_pivots(c);
  }
  [[nodiscard]] std::shared_ptr<void> use_threads(int count) override {
    return count > 0 ? real_.use_threads(count) : nullptr;
  }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return rotation_->allocate(bytes);
  }
  bool usable() override { return real_.usable(); }
  std::string shortage() override { return real_.shortage(); }

  lapack::Reply solve(const lapack::Call& asked) override {
    // Each call asks for the same workspaces in the same order, and gets those of the first.
    std::vector<std::shared_ptr<void>> owners;
    std::vector<void*> workspaces;
    std::size_t next = 0;
    lapack::Call call = asked;
    call.workspace = [&](std::size_t bytes, lapack::Memory where) {
      if (next == workspaces.size() && where == lapack::Memory::host)
        workspaces.push_back(asked.workspace(bytes, where));
      if (next == workspaces.size()) {
        const std::shared_ptr<DeviceMemory> block =
            stopwatch_->allocate(std::max<std::size_t>(bytes, 1));
        owners.push_back(block);
        workspaces.push_back(block->handle());
      }
      return workspaces[next++];
    };
    lapack::Reply reply;
    const auto launch = [&](std::size_t slot) {
      for (const lapack::Part part : lapack::all_parts)
        call.at[part] = rotation_->in_slot(asked.at[part], slot);
      next = 0;
      reply = real_.solve(call);
    };
    timing_ = time_steady(work_, *stopwatch_, rotation_->slots(),
                          {launch, [] {}, rotation_->buffers()}, [this] { rotation_->refill(); });
    return reply;
  }

 private:
  void time(const Job& job, Observation& seen) override {
    work_ = work_of(job.subject.as<lapack::Case>());
    rotation_ = std::make_unique<Rotation>(*stopwatch_, slots_for(work_, *stopwatch_));
    execute(*this, job, seen);
  }

  Work work_;
  std::unique_ptr<Rotation> rotation_;
};

}  // namespace

std::unique_ptr<Timer> make_lapack_timer(Backend& backend) {
  return std::make_unique<LapackTimer>(backend);
}

}  // namespace mathcts::bench
