#include "plan.hpp"

#include <fmt/format.h>

#include <utility>

#define VKFFT_BACKEND 3  // OpenCL.
#include <vkFFT.h>

namespace mathcts::vkfft {
namespace {

using fft::Problem;

/// Sub-buffers step over whole pages, such as guard bands. Only the rest is an offset of VkFFT's.
constexpr std::size_t page = 2048;

void check(VkFFTResult result, std::string_view call) {
  if (result == VKFFT_SUCCESS) return;
  const std::string status = std::to_string(result);
  // Its guide gives these for lengths that do not fit the device's local memory.
  if (version() < 10300 && (result == 3003 || result == 3004)) {
    throw Unsupported(
        fmt::format("before 1.3, an odd real or an R2R length must fit the device's local memory: "
                    "{} returned {}",
                    call, status));
  }
  throw BadStatus(std::string(call), status);
}

/// VkFFT lists the fastest axis first, and has no stride for it. The last is from batch to batch.
template <class Strides>
void set_strides(Strides& strides, const fft::Layout& layout) {
  const std::size_t rank = layout.strides.size();
  for (std::size_t i = 0; i < std::size(strides); ++i)
    strides[i] = i + 1 < rank ? layout.strides[rank - 2 - i] : layout.distance;
}

template <class Configuration>
void set_kind(Configuration& configuration, fft::Kind kind) {
  const auto number = static_cast<unsigned>(kind);
  if (kind <= fft::Kind::dct4) {
    configuration.performDCT = number + 1;
  } else if constexpr (requires { configuration.performDST; }) {
    configuration.performDST = number - 3;
  }
}

class Plan final : public fft::Plan {
 public:
  Plan(opencl::FftBackend& backend, const Problem& problem, const fft::PlanRequest& request)
      : device_(backend.device()),
        context_(backend.context()),
        queue_(backend.plan_queue()),
        inverse_(problem.direction == fft::Direction::inverse),
        in_place_(problem.in_place()),
        // Its `buffer` is the complex side of a real transform, and otherwise the output.
        buffer_is_input_(problem.operation == fft::Operation::c2r) {
    VkFFTConfiguration c{};
    c.device = &device_;
    c.context = &context_;
    c.FFTdim = problem.lengths.size();
    std::copy(problem.lengths.rbegin(), problem.lengths.rend(), c.size);
    c.numberBatches = problem.batch;
    c.doublePrecision = problem.precision == Precision::f64 ? 1 : 0;
    c.halfPrecision = problem.precision == Precision::f16 ? 1 : 0;
    c.performR2C = is_half_real(problem) ? 1 : 0;
    if (!problem.kinds.empty()) set_kind(c, problem.kinds.front());
    c.normalize = problem.normalised ? 1 : 0;
    (inverse_ ? c.makeInversePlanOnly : c.makeForwardPlanOnly) = 1;

    set_buffers(request.in, request.out);
    c.buffer = &buffers_[0];
    c.bufferOffset = (buffer_is_input_ ? request.in : request.out).offset % page;
    set_strides(c.bufferStride, buffer_is_input_ ? problem.in : problem.out);
    if (!in_place_) {
      c.isInputFormatted = 1;
      c.inverseReturnToInputBuffer = buffer_is_input_ ? 1 : 0;
      c.inputBuffer = &buffers_[1];
      c.inputBufferOffset = (buffer_is_input_ ? request.out : request.in).offset % page;
      set_strides(c.inputBufferStride, buffer_is_input_ ? problem.out : problem.in);
    }
    // It sizes a temporary buffer by this one.
    const fft::Side side = buffer_is_input_ ? fft::Side::input : fft::Side::output;
    buffer_bytes_ = problem.layout(side).distance * problem.batch * bytes_of(problem.precision) *
                    (is_real(problem, side) ? 1 : 2);
    buffer_bytes_ += c.bufferOffset;
    c.bufferSize = &buffer_bytes_;
    initialise(c);
    if (request.life == fft::Lifecycle::work_area) {
      work_bytes_ = application_.configuration.allocateTempBuffer != 0
                        ? application_.configuration.tempBufferSize[0]
                        : 0;
      configuration_ = c;
      if (work_bytes_ > 0) Plan::destroy();
    }
  }
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;
  ~Plan() override { Plan::destroy(); }

  [[nodiscard]] std::size_t work_bytes() const override { return work_bytes_; }

  /// VkFFT says how much it needs only by allocating it, so the plan is made a second time.
  void use_work_area(Pointer area) override {
    if (work_bytes_ == 0) return;
    work_ = opencl::sub_buffer(area);
    buffers_[2] = work_.get();
    configuration_.userTempBuffer = 1;
    configuration_.tempBuffer = &buffers_[2];
    configuration_.tempBufferSize = &work_bytes_;
    initialise(configuration_);
  }

  void launch(fft::Data in, fft::Data out) override {
    set_buffers(in, out);
    cl_command_queue queue = queue_.get();
    VkFFTLaunchParams parameters{};
    parameters.commandQueue = &queue;
    parameters.buffer = &buffers_[0];
    if (!in_place_) parameters.inputBuffer = &buffers_[1];
    check(VkFFTAppend(&application_, inverse_ ? 1 : -1, &parameters), "VkFFTAppend");
    opencl::check(clFlush(queue), "clFlush");
  }

  void wait() override { opencl::check(clFinish(queue_.get()), "clFinish"); }

  void destroy() override {
    if (std::exchange(live_, false)) deleteVkFFT(&application_);
  }

  [[nodiscard]] std::string route() const override { return "initializeVkFFT, VkFFTAppend"; }

 private:
  void set_buffers(Pointer in, Pointer out) {
    if (buffer_is_input_) std::swap(in, out);
    for (std::size_t i = 0; const Pointer pointer : {out, in}) {
      parts_.at(i) = opencl::sub_buffer({pointer.base, pointer.offset / page * page});
      buffers_.at(i) = parts_.at(i).get();
      ++i;
    }
  }

  void initialise(const VkFFTConfiguration& configuration) {
    static std::mutex mutex;  // It changes the process's locale while it writes a kernel.
    const std::scoped_lock lock(mutex);
    application_ = {};
    check(initializeVkFFT(&application_, configuration), "initializeVkFFT");
    live_ = true;
  }

  // VkFFT keeps pointers to most of these.
  cl_device_id device_;
  cl_context context_;
  opencl::Queue queue_;
  bool inverse_;
  bool in_place_;
  bool buffer_is_input_;
  std::array<cl_mem, 3> buffers_{};
  std::uint64_t buffer_bytes_ = 0;
  std::uint64_t work_bytes_ = 0;
  std::array<opencl::Buffer, 2> parts_;
  opencl::Buffer work_;
  VkFFTConfiguration configuration_{};
  VkFFTApplication application_{};
  bool live_ = false;
};

}  // namespace

int version() { return VkFFTGetVersion(); }

std::unique_ptr<fft::Plan> make_plan(opencl::FftBackend& backend, const Problem& problem,
                                     const fft::PlanRequest& request) {
  return std::make_unique<Plan>(backend, problem, request);
}

}  // namespace mathcts::vkfft
