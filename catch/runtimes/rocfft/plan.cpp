#include "plan.hpp"

#include <fmt/format.h>

#include "callback_address.hpp"
#include "mathcts/fft/embedding.hpp"

namespace mathcts::rocfft {
namespace {

using fft::Problem;
using fft::Side;

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, rocfft_status (*)(Handle)>;

rocfft_array_type array_type(const Problem& problem, Side side) {
  if (is_real(problem, side)) return rocfft_array_type_real;
  if (problem.layout(side).planar) {
    return is_half_real(problem) ? rocfft_array_type_hermitian_planar
                                 : rocfft_array_type_complex_planar;
  }
  return is_half_real(problem) ? rocfft_array_type_hermitian_interleaved
                               : rocfft_array_type_complex_interleaved;
}

rocfft_transform_type transform_type(const Problem& problem) {
  const bool forward = problem.direction == fft::Direction::forward;
  if (is_half_real(problem))
    return forward ? rocfft_transform_type_real_forward : rocfft_transform_type_real_inverse;
  return forward ? rocfft_transform_type_complex_forward : rocfft_transform_type_complex_inverse;
}

/// The offsets are in the pointers: rocFFT ignores those of a description, or refuses them.
Owned<rocfft_plan_description> describe(const Problem& problem) {
  rocfft_plan_description handle = nullptr;
  check(rocfft_plan_description_create(&handle), "rocfft_plan_description_create");
  Owned<rocfft_plan_description> description(handle, rocfft_plan_description_destroy);
  const std::vector<std::size_t> in = fft::reversed(problem.in.strides);
  const std::vector<std::size_t> out = fft::reversed(problem.out.strides);
  check(rocfft_plan_description_set_data_layout(handle, array_type(problem, Side::input),
                                                array_type(problem, Side::output), nullptr, nullptr,
                                                in.size(), in.data(), problem.in.distance,
                                                out.size(), out.data(), problem.out.distance),
        "rocfft_plan_description_set_data_layout");
  if (problem.scale != 1) {
    check(rocfft_plan_description_set_scale_factor(handle, problem.scale),
          "rocfft_plan_description_set_scale_factor");
  }
  return description;
}

class Plan final : public fft::Plan {
 public:
  Plan(const gpu::Gpu& gpu, const Problem& problem, const fft::PlanRequest& request)
      : gpu_(gpu),
        in_place_(problem.in_place()),
        launcher_(request.life == fft::Lifecycle::streams, request.life == fft::Lifecycle::graph) {
    constexpr std::array precisions{rocfft_precision_single, rocfft_precision_double,
                                    rocfft_precision_half};
    const std::vector<std::size_t> lengths = fft::reversed(problem.lengths);
    rocfft_plan plan = nullptr;
    check(rocfft_plan_create(
              &plan, in_place_ ? rocfft_placement_inplace : rocfft_placement_notinplace,
              transform_type(problem), precisions.at(static_cast<std::size_t>(problem.precision)),
              lengths.size(), lengths.data(), problem.batch, describe(problem).get()),
          "rocfft_plan_create");
    plan_.reset(plan);
    check(rocfft_plan_get_work_buffer_size(plan, &work_bytes_), "rocfft_plan_get_work_buffer_size");

    rocfft_execution_info info = nullptr;
    check(rocfft_execution_info_create(&info), "rocfft_execution_info_create");
    info_.reset(info);
    if (void* stream = launcher_.stream().as<void*>())
      check(rocfft_execution_info_set_stream(info, stream), "rocfft_execution_info_set_stream");
    set_callbacks(problem, request);

    // Otherwise rocFFT allocates and frees at each launch. A graph cannot capture that, and it
    // waits for every stream. The plainest life still takes that way.
    if (work_bytes_ > 0 && request.life != fft::Lifecycle::once &&
        request.life != fft::Lifecycle::work_area) {
      work_ = gpu.allocate(work_bytes_);
      Plan::use_work_area({work_->handle()});
    }
  }

  void launch(fft::Data in, fft::Data out) override {
    gpu_.bind();
    std::array from{in.as(), in.imaginary.as()};
    std::array to{out.as(), out.imaginary.as()};
    launcher_.launch([&] {
      check(rocfft_execute(plan_.get(), from.data(), in_place_ ? nullptr : to.data(), info_.get()),
            "rocfft_execute");
    });
  }

  void wait() override { launcher_.stream().wait(); }
  [[nodiscard]] std::size_t work_bytes() const override { return work_bytes_; }

  void use_work_area(Pointer area) override {
    if (work_bytes_ == 0) return;
    check(rocfft_execution_info_set_work_buffer(info_.get(), area.as(), work_bytes_),
          "rocfft_execution_info_set_work_buffer");
  }

  void destroy() override { check(rocfft_plan_destroy(plan_.release()), "rocfft_plan_destroy"); }
  [[nodiscard]] std::string route() const override { return "rocfft_plan_create, rocfft_execute"; }

 private:
  void set_callbacks(const Problem& problem, const fft::PlanRequest& request) {
    slots_.weights = request.weights.as();
    for (const Side side : fft::both_sides) {
      if (!problem.has_callback(side)) continue;
      void*& function = slots_.functions.at(static_cast<std::size_t>(side));
      function = gpu::callback_address(gpu_, gpu::callback_number(problem, side));
      const auto set = side == Side::input ? rocfft_execution_info_set_load_callback
                                           : rocfft_execution_info_set_store_callback;
      check(set(info_.get(), &function, &slots_.weights, 0), "setting a callback");
    }
  }

  const gpu::Gpu& gpu_;
  bool in_place_;
  gpu::Launcher launcher_;
  std::unique_ptr<DeviceMemory> work_;
  std::size_t work_bytes_ = 0;
  gpu::CallbackSlots slots_;
  Owned<rocfft_plan> plan_{nullptr, rocfft_plan_destroy};
  Owned<rocfft_execution_info> info_{nullptr, rocfft_execution_info_destroy};
};

}  // namespace

void check(rocfft_status status, std::string_view call) {
  if (status == rocfft_status_success) return;
  constexpr std::array<std::string_view, 9> words{"success",
                                                  "failure",
                                                  "invalid_arg_value",
                                                  "invalid_dimensions",
                                                  "invalid_array_type",
                                                  "invalid_strides",
                                                  "invalid_distance",
                                                  "invalid_offset",
                                                  "invalid_work_buffer"};
  const auto number = static_cast<std::size_t>(status);
  throw BadStatus(
      std::string(call),
      fmt::format("{} ({})", number, number < words.size() ? words.at(number) : "unknown"));
}

std::unique_ptr<fft::Plan> make_plan(const gpu::Gpu& gpu, const Problem& problem,
                                     const fft::PlanRequest& request) {
  return std::make_unique<Plan>(gpu, problem, request);
}

}  // namespace mathcts::rocfft
