#include "session.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mathcts::opencl {
namespace {

class Memory final : public DeviceMemory {
 public:
  Memory(cl_context context, cl_command_queue queue, std::size_t bytes) : queue_(queue) {
    cl_int status = CL_SUCCESS;
    buffer_.reset(clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, nullptr, &status));
    done(status, "clCreateBuffer");
  }

  void upload(std::size_t offset, std::span<const std::byte> from) override {
    done(clEnqueueWriteBuffer(queue_, buffer_.get(), CL_TRUE, offset, from.size(), from.data(), 0,
                              nullptr, nullptr),
         "clEnqueueWriteBuffer");
    // A blocking write may return as soon as the host's copy is free, and other queues do not wait.
    check(clFinish(queue_), "clFinish");
  }

  void download(std::size_t offset, std::span<std::byte> to) override {
    done(clEnqueueReadBuffer(queue_, buffer_.get(), CL_TRUE, offset, to.size(), to.data(), 0,
                             nullptr, nullptr),
         "clEnqueueReadBuffer");
  }

  void* handle() override { return buffer_.get(); }

 private:
  /// A driver may find the memory only when it is first used.
  static void done(cl_int status, std::string_view call) {
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE)
      throw Busy(fmt::format("{} found no room on the device", call));
    check(status, call);
  }

  cl_command_queue queue_;
  Buffer buffer_;
};

}  // namespace

std::vector<Description> describe_library(const std::string& name, const std::string& version,
                                          const std::string& file, const Build& build) {
  std::vector<Description> found = describe_devices(build);
  for (Description& about : found) {
    about.components["opencl"] = about.version;
    about.version = version;
    about.version_text = fmt::format("{} {}", name, version);
    about.libraries.insert(about.libraries.begin(), file);
  }
  return found;
}

Session::Session(const std::string& device) : device_(all_devices().at(std::stoul(device))) {}

cl_context Session::context() {
  std::call_once(started_, [this] {
    context_ = make_context({device_});
    cl_int status = CL_SUCCESS;
    queue_.reset(clCreateCommandQueue(context_.get(), device_, 0, &status));
    check_start(status, "clCreateCommandQueue");
  });
  return context_.get();
}

cl_command_queue Session::queue() {
  context();
  return queue_.get();
}

/// Half, to leave the library room for buffers of its own.
std::uint64_t Session::room() const {
  return property<cl_ulong>(device_, CL_DEVICE_GLOBAL_MEM_SIZE) / 2;
}

std::unique_ptr<DeviceMemory> Session::make_memory(std::size_t bytes) {
  if (const auto most = property<cl_ulong>(device_, CL_DEVICE_MAX_MEM_ALLOC_SIZE); bytes > most) {
    throw TooLarge(
        fmt::format("needs a buffer of {} bytes, and this device's largest has {}", bytes, most));
  }
  cl_context owner = context();
  return std::make_unique<Memory>(owner, queue_.get(), bytes);
}

bool Session::answers() {
  try {
    const std::byte one{1};
    make_memory(1)->upload(0, {&one, 1});
  } catch (const std::runtime_error&) {
    return false;
  }
  return true;
}

/// OpenCL cannot say how much memory is free, so this tries to take some: little enough that all of
/// a device's workers can do so at once.
std::string Session::lack_of_room() {
  const std::uint64_t bytes = std::min(std::uint64_t{1} << 30U, room() / 4);
  try {
    // A kernel's fault can spoil a context so that every call fails, under any status.
    check(clFinish(queue()), "clFinish");
    const std::byte one{1};
    make_memory(bytes)->upload(bytes - 1, {&one, 1});
  } catch (const Busy&) {
    return fmt::format("the device has less than {} MiB free", bytes >> 20U);
  } catch (const std::runtime_error&) {
    return {};
  }
  return {};
}

Buffer sub_buffer(Pointer pointer, std::size_t bytes) {
  if (pointer.base == nullptr) return nullptr;
  auto* whole = static_cast<cl_mem>(pointer.base);
  std::size_t size = 0;
  check(clGetMemObjectInfo(whole, CL_MEM_SIZE, sizeof size, &size, nullptr), "clGetMemObjectInfo");
  const cl_buffer_region region{pointer.offset, bytes > 0 ? bytes : size - pointer.offset};
  return Buffer(created("clCreateSubBuffer", clCreateSubBuffer, whole, 0,
                        CL_BUFFER_CREATE_TYPE_REGION, &region));
}

bool Session::has_precision(Precision precision) const {
  if (precision == Precision::f64)
    return property<cl_device_fp_config>(device_, CL_DEVICE_DOUBLE_FP_CONFIG) != 0;
  return precision == Precision::f32 ||
         (precision == Precision::f16 && has_extension(device_, "cl_khr_fp16"));
}

}  // namespace mathcts::opencl
