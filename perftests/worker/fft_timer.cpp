// One pass of the executor gives a plan, its first run, more plans, and the steady state.
#include "core/areas.hpp"
#include "mathcts/fft/backend.hpp"
#include "rotation.hpp"
#include "timers.hpp"

namespace mathcts::bench {
namespace {

/// A planner that measures takes seconds, so it gets fewer samples than the others.
constexpr double replanning_seconds = 0.25;

/// Hands its launch to the timer, along with the real plan. In the lives that can be timed, a
/// plan is launched once, on the buffers that it was made with.
class Relay final : public fft::Plan {
 public:
  using Launch = std::function<void(fft::Plan&)>;

  Relay(std::unique_ptr<fft::Plan> real, Launch launch)
      : real_(std::move(real)), launch_(std::move(launch)) {}

  void launch(fft::Data /*in*/, fft::Data /*out*/) override { launch_(*real_); }
  void destroy() override { real_->destroy(); }
  [[nodiscard]] std::string route() const override { return real_->route(); }

 private:
  std::unique_ptr<fft::Plan> real_;
  Launch launch_;
};

class FftTimer final : public AreaTimer<fft::Backend> {
 public:
  using AreaTimer::AreaTimer;

  [[nodiscard]] fft::Features features() const override { return real_.features(); }
  [[nodiscard]] bool always_normalises() const override { return real_.always_normalises(); }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    if (auto reason = real_.cannot(c)) return reason;
    const auto reason = real_.cannot({.problem = c.problem, .life = fft::Lifecycle::moved});
    return reason ? "its buffers cannot be rotated: " + *reason : reason;
  }

  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return rotation_->allocate(bytes);
  }

  std::unique_ptr<fft::Plan> plan(const fft::Problem& problem,
                                  const fft::PlanRequest& request) override {
    std::unique_ptr<fft::Plan> made;
    phases_["plan"] = {seconds_of([&] { made = real_.plan(problem, request); })};
    return std::make_unique<Relay>(std::move(made), [this, problem, request](fft::Plan& plan) {
      time_runs(plan, problem, request);
    });
  }

 private:
  void time(const Job& job, Observation& seen) override {
    const auto& c = job.subject.as<fft::Case>();
    work_ = work_of(c);
    phases_.clear();
    rotation_ = std::make_unique<Rotation>(*stopwatch_, slots_for(work_, *stopwatch_));
    execute(*this, job, seen);
    if (!seen.unsupported.empty()) return;
    // A first run that gave other bits has not been judged. The ordinary test has one that is.
    if (!phases_.contains("first")) execute(real_, job, seen);
    if (stopwatch_->soak_seconds() > 0) return;
    timing_.phases.merge(phases_);
    if (stopwatch_->on_device()) time_transfers(c.problem);
  }

  void time_runs(fft::Plan& plan, const fft::Problem& problem, const fft::PlanRequest& request) {
    const auto launch = [&](std::size_t slot) {
      const auto moved = [&](fft::Data data) {
        return fft::Data{rotation_->in_slot(data, slot), rotation_->in_slot(data.imaginary, slot)};
      };
      plan.launch(moved(request.in), moved(request.out));
    };
    const auto digest = [this](fft::Data data, std::size_t slot) {
      return std::pair(rotation_->digest(data, slot), rotation_->digest(data.imaginary, slot));
    };
    const std::size_t last = rotation_->slots() - 1;
    rotation_->refill();
    stopwatch_->drain();
    stopwatch_->beat();
    const double first = seconds_of([&] {
      launch(last);
      plan.wait();
    });
    const auto first_output = digest(request.out, last);
    // A profile may allow a runtime to write over its input out of place too.
    work_.spoils = work_.spoils || digest(request.in, last) != digest(request.in, last + 1);

    if (stopwatch_->soak_seconds() == 0) time_replanning(problem, request);
    timing_ = time_steady(work_, *stopwatch_, last + 1,
                          {launch, [&] { plan.wait(); }, rotation_->buffers()},
                          [this] { rotation_->refill(); });
    if (digest(request.out, last) == first_output) phases_["first"] = {first};
  }

  void time_replanning(const fft::Problem& problem, const fft::PlanRequest& request) {
    std::vector<double>& samples = phases_["replan"];
    double spent = 0;
    while (std::ssize(samples) < samples_at(stopwatch_->level()) && spent < replanning_seconds) {
      std::unique_ptr<fft::Plan> made;
      stopwatch_->beat();
      spent += samples.emplace_back(seconds_of([&] { made = real_.plan(problem, request); }));
      made->destroy();
    }
  }

  /// These copies return when they are complete, and the host does a part of them.
  void time_transfers(const fft::Problem& problem) {
    for (const fft::Side side : fft::both_sides) {
      const bool up = side == fft::Side::input;
      std::vector host(static_cast<std::size_t>(side_bytes(problem, side)), std::byte{1});
      const auto device = stopwatch_->allocate(host.size());
      device->upload(0, host);
      timing_.phases[up ? "upload" : "download"] = stopwatch_->sample([&](std::int64_t calls) {
        return seconds_of([&] {
          for (std::int64_t i = 0; i < calls; ++i)
            up ? device->upload(0, host) : device->download(0, host);
        });
      });
    }
  }

  Work work_;
  std::map<std::string, std::vector<double>> phases_;
  std::unique_ptr<Rotation> rotation_;
};

}  // namespace

std::unique_ptr<Timer> make_fft_timer(Backend& backend) {
  return std::make_unique<FftTimer>(backend);
}

}  // namespace mathcts::bench
