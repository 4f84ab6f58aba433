#include "plan.hpp"

#include <arm_compute/runtime/CL/CLScheduler.h>
#include <arm_compute/runtime/CL/CLTensor.h>
#include <arm_compute/runtime/CL/functions/CLFFT2D.h>

#include <algorithm>

#include "tensor.hpp"

namespace mathcts::acl {
namespace {

namespace arm = arm_compute;
using fft::Problem;
using fft::Side;

arm::TensorInfo tensor_info(const Problem& problem, Side side, std::size_t offset) {
  const Tensor tensor(problem, side);
  arm::TensorShape shape;
  arm::Strides strides;
  for (std::size_t d = 0; d < tensor.counts.size(); ++d) {
    shape.set(d, tensor.counts[d]);
    strides.set(d, static_cast<std::uint32_t>(tensor.steps[d]));
  }
  arm::TensorInfo info;
  info.init(shape, tensor.channels,
            problem.precision == Precision::f16 ? arm::DataType::F16 : arm::DataType::F32, strides,
            offset, offset + tensor.bytes());
  return info;
}

arm::FFTDirection direction_of(const Problem& problem) {
  return problem.direction == fft::Direction::forward ? arm::FFTDirection::Forward
                                                      : arm::FFTDirection::Inverse;
}

arm::FFT1DInfo line_of(const Problem& problem) {
  return {line_axis(problem), direction_of(problem)};
}

void check(const arm::Status& status, const std::string& call) {
  if (!status) throw VendorError(call + " refused: " + status.error_description());
}

/// The library has one scheduler and one cache of kernels, and no lock on either.
std::mutex& library_mutex() {
  static std::mutex mutex;
  return mutex;
}

class Plan final : public fft::Plan {
 public:
  Plan(const Problem& problem, const fft::PlanRequest& request) {
    const std::scoped_lock lock(library_mutex());
    in_.allocator()->init(tensor_info(problem, Side::input, request.in.offset));
    out_.allocator()->init(tensor_info(problem, Side::output, request.out.offset));
    // The layouts are fixed, so the library may not pad them.
    in_.info()->set_is_resizable(false);
    out_.info()->set_is_resizable(false);
    if (problem.lengths.size() == 2) {
      const unsigned first = request.variety % 2;
      const arm::FFT2DInfo axes{first, 1 - first, direction_of(problem)};
      check(arm::CLFFT2D::validate(in_.info(), out_.info(), axes), "CLFFT2D::validate");
      auto function = std::make_unique<arm::CLFFT2D>();
      function->configure(&in_, &out_, axes);
      function_ = std::move(function);
      route_ = first == 0 ? "CLFFT2D on axes 0 and 1" : "CLFFT2D on axes 1 and 0";
    } else {
      check(arm::CLFFT1D::validate(in_.info(), out_.info(), line_of(problem)), "CLFFT1D::validate");
      auto function = std::make_unique<arm::CLFFT1D>();
      function->configure(&in_, &out_, line_of(problem));
      function_ = std::move(function);
      route_ = "CLFFT1D on axis " + std::to_string(line_of(problem).axis);
    }
  }

  void launch(fft::Data in, fft::Data out) override {
    const std::scoped_lock lock(library_mutex());
    check(in_.allocator()->import_memory(cl::Buffer(static_cast<cl_mem>(in.base), true)),
          "import_memory");
    check(out_.allocator()->import_memory(cl::Buffer(static_cast<cl_mem>(out.base), true)),
          "import_memory");
    function_->run();
  }

  void wait() override { arm::CLScheduler::get().sync(); }
  void destroy() override { function_.reset(); }
  [[nodiscard]] std::string route() const override { return route_; }

 private:
  arm::CLTensor in_;
  arm::CLTensor out_;
  std::unique_ptr<arm::IFunction> function_;
  std::string route_;
};

}  // namespace

bool fits_a_tensor(const Problem& problem) {
  return std::ranges::all_of(fft::both_sides, [&problem](Side side) {
    const std::vector<fft::Axis> axes = axes_of(problem, side);
    std::int64_t extent = 0;
    for (const std::size_t axis : dimensions_of(problem)) {
      if (extent == 0 ? axes[axis].step != 1 : axes[axis].step < extent) return false;
      extent = axes[axis].step * axes[axis].count;
    }
    // Its strides and offsets are 32-bit counts of bytes.
    return !problem.layout(side).shifted &&
           extent + problem.layout(side).offset < (std::int64_t{1} << 27U);
  });
}

std::unique_ptr<fft::Plan> make_plan(const Problem& problem, const fft::PlanRequest& request) {
  return std::make_unique<Plan>(problem, request);
}

bool accepts(const Problem& problem, fft::Misuse misuse) {
  using enum fft::Misuse;
  const auto [in, out] = misdescribed(problem, misuse);
  arm::TensorInfo from = tensor_info(in, Side::input, 0);
  arm::TensorInfo to = tensor_info(out, Side::output, 0);
  if (misuse == bad_type) {
    from.set_data_type(arm::DataType::S32);
    to.set_data_type(arm::DataType::S32);
  }
  const unsigned axis = misuse == excess_rank ? 2 : 0;
  return static_cast<bool>(
      problem.lengths.size() == 2
          ? arm::CLFFT2D::validate(&from, &to, {axis, 1, direction_of(problem)})
          : arm::CLFFT1D::validate(&from, &to, {axis, direction_of(problem)}));
}

}  // namespace mathcts::acl
