#include "math_backend.hpp"

#include <fmt/format.h>

#include <mutex>

#include "math_source.hpp"
#include "mathcts/math/backend.hpp"
#include "session.hpp"

namespace mathcts::opencl {
namespace {

/// One size for every launch, since some runtimes compile a kernel again for each.
constexpr std::size_t group = 64;

class DeviceKernel final : public math::Kernel {
 public:
  DeviceKernel(Session& session, cl_program program, const math::Case& c)
      : size_(math::carrier_bytes(c.precision)),
        width_(static_cast<std::size_t>(c.width)),
        queue_(session.plan_queue()),
        kernel_(created("clCreateKernel", clCreateKernel, program, "evaluate")) {
    // With room for the last group, which may run past the last input.
    const std::size_t bytes = (math::largest_batch + group * width_) * size_;
    const auto make = [&](cl_mem_flags flags) {
      return Buffer(
          created("clCreateBuffer", clCreateBuffer, session.context(), flags, bytes, nullptr));
    };
    for (Buffer& buffer : buffers_) buffer = make(CL_MEM_READ_WRITE);
    // Mapping such a buffer is how OpenCL gives out pinned memory.
    pinned_ = make(CL_MEM_ALLOC_HOST_PTR);
    results_ = created("clEnqueueMapBuffer", clEnqueueMapBuffer, queue_.get(), pinned_.get(),
                       CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes, 0, nullptr, nullptr);
  }
  DeviceKernel(const DeviceKernel&) = delete;
  DeviceKernel& operator=(const DeviceKernel&) = delete;

  ~DeviceKernel() override {
    clEnqueueUnmapMemObject(queue_.get(), pinned_.get(), results_, 0, nullptr, nullptr);
    clFinish(queue_.get());
  }

  const void* evaluate(const math::Arguments& arguments) override {
    // A lane can spoil its neighbours, so leftovers in the last group would make verdicts vary.
    const std::vector<std::byte> zeros(((items_for(arguments.count) * width_) - arguments.count) *
                                       size_);
    for (std::size_t i = 0; i < arguments.arrays.size(); ++i) {
      if (arguments.arrays.at(i) == nullptr) continue;
      write(buffers_.at(i + 1), 0, arguments.count * size_, arguments.arrays.at(i));
      if (!zeros.empty())
        write(buffers_.at(i + 1), arguments.count * size_, zeros.size(), zeros.data());
    }
    return run(0, arguments.count);
  }

  const float* sweep(std::uint32_t first, std::size_t count) override {
    return static_cast<const float*>(run(first, count));
  }

  void launch(const math::Arguments& arguments, void* results) override {
    const auto& [x, y, z] = arguments.arrays;
    // The kernel loads all three arrays, whether or not its function takes so many.
    // Small groups would be the limit on a GPU's speed, so the runtime chooses them.
    enqueue({results, x, y == nullptr ? x : y, z == nullptr ? x : z}, 0, arguments.count / width_,
            nullptr);
  }

 private:
  /// In whole groups.
  [[nodiscard]] std::size_t items_for(std::size_t count) const {
    return (count + group * width_ - 1) / (group * width_) * group;
  }

  void write(const Buffer& to, std::size_t offset, std::size_t bytes, const void* from) {
    check(clEnqueueWriteBuffer(queue_.get(), to.get(), CL_TRUE, offset, bytes, from, 0, nullptr,
                               nullptr),
          "clEnqueueWriteBuffer");
  }

  void enqueue(const std::array<const void*, 4>& handles, cl_uint first, std::size_t items,
               const std::size_t* local) {
    for (cl_uint i = 0; i < handles.size(); ++i) {
      check(clSetKernelArg(kernel_.get(), i, sizeof(cl_mem),
                           static_cast<const void*>(&handles.at(i))),
            "clSetKernelArg");
    }
    check(clSetKernelArg(kernel_.get(), 4, sizeof first, &first), "clSetKernelArg");
    check(clEnqueueNDRangeKernel(queue_.get(), kernel_.get(), 1, nullptr, &items, local, 0, nullptr,
                                 nullptr),
          "clEnqueueNDRangeKernel");
  }

  const void* run(cl_uint first, std::size_t count) {
    enqueue({buffers_[0].get(), buffers_[1].get(), buffers_[2].get(), buffers_[3].get()}, first,
            items_for(count), &group);
    check(clEnqueueReadBuffer(queue_.get(), buffers_[0].get(), CL_TRUE, 0, count * size_, results_,
                              0, nullptr, nullptr),
          "clEnqueueReadBuffer");
    return results_;
  }

  std::size_t size_;
  std::size_t width_;
  Queue queue_;
  Owned<cl_kernel, clReleaseKernel> kernel_;
  std::array<Buffer, 4> buffers_;
  Buffer pinned_;
  void* results_ = nullptr;
};

class MathBackend final : public OnDevice<math::Backend> {
 public:
  explicit MathBackend(const std::string& key)
      : OnDevice(key), language_(version_in(text(device(), CL_DEVICE_VERSION)).front()) {}

  /// OpenCL does not say what state an error leaves a context in.
  bool usable() override { return !launched_; }

  [[nodiscard]] std::optional<std::string> cannot(const math::Case& c) const override {
    if (c.rounding != math::Rounding::nearest) return "OpenCL C always rounds to nearest";
    if (c.fast && language_ < '2') return "relaxed math has no bounds before OpenCL 2.0";
    if (c.fast && (c.function == "exp10" || c.function == "tanh")) {
      return "in relaxed math this function may be derived from others, and then has no bound";
    }
    if (!math_source(c)) return "OpenCL C has no such function";
    if (c.precision == Precision::f64 &&
        property<cl_device_fp_config>(device(), CL_DEVICE_DOUBLE_FP_CONFIG) == 0) {
      return "the device has no f64";
    }
    if (c.precision == Precision::f16 && !has_extension(device(), "cl_khr_fp16"))
      return "the device has no f16";
    return std::nullopt;
  }

  std::unique_ptr<math::Kernel> kernel(const math::Case& c) override {
    const std::scoped_lock lock(mutex_);
    const std::string source = math_source(c).value_or("");
    launched_ = false;
    const std::string options =
        c.fast ? fmt::format("-cl-std=CL{}.0 -cl-fast-relaxed-math", language_) : "";
    if (options + source != built_) {
      built_.clear();
      program_ = build_program(context(), device(), source, options);
      built_ = options + source;
    }
    launched_ = true;
    return std::make_unique<DeviceKernel>(*this, program_.get(), c);
  }

 private:
  char language_;  ///< The major version of OpenCL.
  std::mutex mutex_;
  std::string built_;
  Program program_;
  bool launched_ = false;
};

}  // namespace

std::unique_ptr<Backend> open_math(const std::string& device) {
  return std::make_unique<MathBackend>(device);
}

}  // namespace mathcts::opencl
