// A plan of cuFFT, or of hipFFT, whose calls differ only in their prefix.
#pragma once

#include <optional>
#include <string_view>

#include "fft_api.hpp"
#include "fft_backend.hpp"
#include "vocabulary.hpp"

namespace mathcts::cufft {

class Plan final : public fft::Plan {
 public:
  Plan(const gpu::Gpu& gpu, const fft::Problem& problem, const fft::PlanRequest& request);

  void launch(fft::Data in, fft::Data out) override;
  [[nodiscard]] std::size_t work_bytes() const override;
  void use_work_area(Pointer area) override;
  void wait() override;
  void destroy() override;
  [[nodiscard]] std::string route() const override;

  /// Destroys the plan, and gives what the library says to a launch after that.
  Result launch_destroyed(Pointer in, Pointer out);

 private:
  /// Owns a handle from the moment that there is one.
  struct Handle {
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
      if (live) FFT(Destroy)(value);
    }
    FFT(Handle) value {};
    bool live = false;
  };

  Result make(const fft::PlanRequest& request);
  [[nodiscard]] Result execute(void* in, void* out) const;
  [[nodiscard]] std::string planner_name() const;
  [[nodiscard]] std::string execute_name() const;
  void blame_memory() const;

  const gpu::Gpu& gpu_;
  fft::Problem problem_;
  Planner planner_;
  gpu::Launcher launcher_;
  gpu::CallbackSlots slots_;
  Handle handle_;
};

/// What the library says to a plan with one invalid argument.
Result plan_invalid(const fft::Problem& problem, fft::Misuse misuse);

}  // namespace mathcts::cufft
