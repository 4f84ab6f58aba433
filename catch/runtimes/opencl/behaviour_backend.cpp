// Builds and runs the kernels that test OpenCL itself.
#include "behaviour_backend.hpp"

#include <CL/cl_ext.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "mathcts/opencl/backend.hpp"
#include "session.hpp"

namespace mathcts::opencl {
namespace {

using ocl::Launch;
using ocl::Launched;
using ocl::Origin;

std::string status_name(cl_int status) {
  if (status == CL_BUILD_PROGRAM_FAILURE) return "CL_BUILD_PROGRAM_FAILURE";
  if (status == CL_INVALID_WORK_GROUP_SIZE) return "CL_INVALID_WORK_GROUP_SIZE";
  return status == CL_SUCCESS ? "" : std::to_string(status);
}

std::set<std::string, std::less<>> abilities_in(cl_device_fp_config config) {
  const std::map<cl_device_fp_config, const char*> all{
      {CL_FP_DENORM, "denorm"},
      {CL_FP_INF_NAN, "inf-nan"},
      {CL_FP_ROUND_TO_NEAREST, "round-to-nearest"},
      {CL_FP_ROUND_TO_ZERO, "round-to-zero"},
      {CL_FP_ROUND_TO_INF, "round-to-inf"},
      {CL_FP_FMA, "fma"},
      {CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, "divide-sqrt"}};
  std::set<std::string, std::less<>> claimed;
  for (const auto& [bit, name] : all) {
    if ((config & bit) != 0) claimed.emplace(name);
  }
  return claimed;
}

template <class T>
std::vector<T> program_list(cl_program program, cl_program_info name) {
  std::size_t bytes = 0;
  check(clGetProgramInfo(program, name, 0, nullptr, &bytes), "clGetProgramInfo");
  std::vector<T> list(bytes / sizeof(T));  // NOLINT(bugprone-sizeof-expression): T may be a handle.
  check(clGetProgramInfo(program, name, bytes, static_cast<void*>(list.data()), nullptr),
        "clGetProgramInfo");
  return list;
}

/// The binaries come in the order of the program's devices, whichever it was built for.
std::vector<unsigned char> binary_of(cl_program program, cl_device_id device) {
  const auto devices = program_list<cl_device_id>(program, CL_PROGRAM_DEVICES);
  const auto sizes = program_list<std::size_t>(program, CL_PROGRAM_BINARY_SIZES);
  const auto ours = static_cast<std::size_t>(std::ranges::find(devices, device) - devices.begin());
  if (sizes.size() != devices.size() || ours == devices.size() || sizes[ours] == 0) {
    throw VendorError(
        fmt::format("the program has {} devices and {} sizes of binaries, and no binary for the "
                    "device that it was built for",
                    devices.size(), sizes.size()));
  }
  std::vector<std::vector<unsigned char>> binaries(sizes.begin(), sizes.end());
  std::vector<unsigned char*> places(sizes.size());
  std::ranges::transform(binaries, places.begin(), [](auto& binary) { return binary.data(); });
  check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, std::span(places).size_bytes(),
                         static_cast<void*>(places.data()), nullptr),
        "clGetProgramInfo");
  return binaries[ours];
}

class BehaviourBackend final : public OnDevice<ocl::Backend> {
 public:
  using OnDevice::OnDevice;

  [[nodiscard]] ocl::Claims claims() const override {
    ocl::Claims claims;
    claims.version = version_number(text(device(), CL_DEVICE_VERSION));
    claims.full_profile = text(device(), CL_DEVICE_PROFILE) == "FULL_PROFILE";
    constexpr cl_device_info non_uniform_support = 0x1065;  // From OpenCL 3.0 on.
    claims.non_uniform_groups = claims.version >= 30
                                    ? property<cl_bool>(device(), non_uniform_support) != 0
                                    : claims.version >= 20;
    const auto ask = [this](cl_device_info name) {
      return abilities_in(property<cl_device_fp_config>(device(), name));
    };
    claims.abilities[Precision::f32] = ask(CL_DEVICE_SINGLE_FP_CONFIG);
    if (has_precision(Precision::f64))
      claims.abilities[Precision::f64] = ask(CL_DEVICE_DOUBLE_FP_CONFIG);
    if (has_precision(Precision::f16))
      claims.abilities[Precision::f16] = ask(CL_DEVICE_HALF_FP_CONFIG);
    return claims;
  }

  Launched run(const Launch& launch) override {
    if (launch.origin != Origin::source) return run_binary(launch);
    // The cases of one topic often share their program.
    if (const std::string key = fmt::format("{}\n{}", launch.options, launch.source);
        key != built_) {
      built_.clear();
      program_ = make_program(context(), launch.source);
      const cl_int status = build(program_.get(), device(), launch.options);
      if (status != CL_SUCCESS) return failure(program_.get(), status);
      built_ = key;
    }
    return execute(context(), program_.get(), launch);
  }

 private:
  [[nodiscard]] Launched failure(cl_program program, cl_int status) const {
    cl_build_status state = CL_BUILD_NONE;
    check(clGetProgramBuildInfo(program, device(), CL_PROGRAM_BUILD_STATUS, sizeof state, &state,
                                nullptr),
          "clGetProgramBuildInfo");
    return {status_name(status), state == CL_BUILD_ERROR, build_log(program, device()), "", {}};
  }

  [[nodiscard]] Context context_for(Origin origin) const {
    if (origin < Origin::first_of_two) return make_context({device()});
    auto* platform = property<cl_platform_id>(device(), CL_DEVICE_PLATFORM);
    for (cl_device_id other : all_devices()) {
      if (other == device() || property<cl_platform_id>(other, CL_DEVICE_PLATFORM) != platform)
        continue;
      return origin == Origin::first_of_two ? make_context({device(), other})
                                            : make_context({other, device()});
    }
    throw Unsupported("the platform has only one device");
  }

  [[nodiscard]] Launched run_binary(const Launch& launch) const {
    std::vector<unsigned char> binary;
    {
      const Context first = context_for(launch.origin);
      const Program program = build_program(first.get(), device(), launch.source, launch.options);
      if (launch.origin == Origin::after_run)
        static_cast<void>(execute(first.get(), program.get(), launch));
      binary = binary_of(program.get(), device());
    }
    const Context second = context_for(launch.origin);
    cl_device_id ours = device();
    const std::size_t size = binary.size();
    const unsigned char* bytes = binary.data();
    cl_int loaded = CL_SUCCESS;
    const Program program(created("clCreateProgramWithBinary", clCreateProgramWithBinary,
                                  second.get(), 1, &ours, &size, &bytes, &loaded));
    check(loaded, "loading the binary");
    const cl_int status = build(program.get(), ours, "");
    return status == CL_SUCCESS ? execute(second.get(), program.get(), launch)
                                : failure(program.get(), status);
  }

  /// Gives the number of items in a work-group.
  std::size_t require_room(cl_kernel kernel, const ocl::Range& local) const {
    std::size_t most = 0;
    check(clGetKernelWorkGroupInfo(kernel, device(), CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most,
                                   nullptr),
          "clGetKernelWorkGroupInfo");
    const auto along =
        property<std::array<std::size_t, 8>>(device(), CL_DEVICE_MAX_WORK_ITEM_SIZES);
    const std::size_t items =
        std::accumulate(local.begin(), local.end(), std::size_t{1}, std::multiplies{});
    if (items > most || !std::equal(local.begin(), local.end(), along.begin(), std::less_equal{}))
      throw Unsupported(fmt::format("this kernel's work-groups have at most {} items, or {}x{}x{}",
                                    most, along[0], along[1], along[2]));
    if (items * sizeof(cl_ulong) > property<cl_ulong>(device(), CL_DEVICE_LOCAL_MEM_SIZE))
      throw TooLarge("the device has too little local memory");
    return items;
  }

  Launched execute(cl_context owner, cl_program program, Launch launch) const {
    const Owned<cl_kernel, clReleaseKernel> kernel(
        created("clCreateKernel", clCreateKernel, program, "probe"));
    const std::size_t items = require_room(kernel.get(), launch.local);
    std::vector<Buffer> buffers;
    for (const std::span words : {std::span(launch.input), std::span(launch.output)}) {
      const std::array handle{
          buffers
              .emplace_back(created("clCreateBuffer", clCreateBuffer, owner, CL_MEM_COPY_HOST_PTR,
                                    words.size_bytes(), words.data()))
              .get()};
      check(clSetKernelArg(kernel.get(), static_cast<cl_uint>(buffers.size() - 1), sizeof handle,
                           &handle),
            "clSetKernelArg");
    }
    check(clSetKernelArg(kernel.get(), 2, items * sizeof(cl_ulong), nullptr), "clSetKernelArg");
    const Queue queue = make_queue(owner, device());
    Launched launched;
    launched.launch_status = status_name(clEnqueueNDRangeKernel(
        queue.get(), kernel.get(), static_cast<cl_uint>(launch.global.size()), nullptr,
        launch.global.data(), launch.local.empty() ? nullptr : launch.local.data(), 0, nullptr,
        nullptr));
    check(clEnqueueReadBuffer(queue.get(), buffers.back().get(), CL_TRUE, 0,
                              std::span(launch.output).size_bytes(), launch.output.data(), 0,
                              nullptr, nullptr),
          "clEnqueueReadBuffer");
    launched.output = std::move(launch.output);
    return launched;
  }

  std::string built_;
  Program program_;
};

}  // namespace

int version_number(const std::string& words) {
  const std::string version = version_in(words);
  return (10 * std::stoi(version)) + std::stoi(version.substr(version.find('.') + 1));
}

std::unique_ptr<Backend> open_behaviour(const std::string& device) {
  return std::make_unique<BehaviourBackend>(device);
}

}  // namespace mathcts::opencl
