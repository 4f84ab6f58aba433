// The devices of every platform that the ICD loader knows, and ownership of OpenCL's objects.
#pragma once

// A vendor's header may have chosen already.
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

#include <memory>
#include <string_view>
#include <vector>

#include "mathcts/adapter.hpp"

namespace mathcts::opencl {

/// Throws VendorError unless the status is success.
void check(cl_int status, std::string_view call);

/// For a new context and its first queue. Throws DeviceTaken if there is no room for them.
void check_start(cl_int status, std::string_view call);

template <auto release>
struct Releaser {
  template <class Handle>
  void operator()(Handle handle) const {
    release(handle);
  }
};

template <class Handle, auto release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<release>>;

/// Calls a function whose last parameter receives its status.
template <class Function, class... Arguments>
auto created(std::string_view call, Function function, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  auto result = function(arguments..., &status);
  check(status, call);
  return result;
}

template <class T>
T property(cl_device_id device, cl_device_info name) {
  T value{};
  const auto bytes = std::as_writable_bytes(std::span(&value, 1));
  check(clGetDeviceInfo(device, name, bytes.size(), bytes.data(), nullptr), "clGetDeviceInfo");
  return value;
}

std::string text(cl_device_id device, cl_device_info name);
bool has_extension(cl_device_id device, std::string_view name);

using Buffer = Owned<cl_mem, clReleaseMemObject>;
using Queue = Owned<cl_command_queue, clReleaseCommandQueue>;
using Context = Owned<cl_context, clReleaseContext>;
using Program = Owned<cl_program, clReleaseProgram>;

Context make_context(const std::vector<cl_device_id>& devices);
Queue make_queue(cl_context context, cl_device_id device);

Program make_program(cl_context context, const std::string& source);
cl_int build(cl_program program, cl_device_id device, const std::string& options);
std::string build_log(cl_program program, cl_device_id device);

/// Throws VendorError, with the compiler's log, if it does not build.
Program build_program(cl_context context, cl_device_id device, const std::string& source,
                      const std::string& options);

/// A device's position here is its key. Throws Absent if there is none.
std::vector<cl_device_id> all_devices();

/// Each device, with the version of its driver.
std::vector<Description> describe_devices(const Build& build);

}  // namespace mathcts::opencl
