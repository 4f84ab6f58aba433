#include "devices.hpp"

#include <CL/cl_ext.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "mathcts/library_set.hpp"

namespace mathcts::opencl {
namespace {

/// By the ICD extension, each object begins with a table of its vendor's own entry points.
const void* vendor_entry_point(cl_device_id device) {
  constexpr std::size_t get_device_info = 3;
  return (*reinterpret_cast<const void* const* const*>(device))[get_device_info];
}

Description describe(cl_device_id device) {
  Description found;
  Device& about = found.device;
  about.kind =
      (property<cl_device_type>(device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0 ? "gpu" : "cpu";
  about.name = text(device, CL_DEVICE_NAME);
  about.driver = text(device, CL_DRIVER_VERSION);
  about.memory = property<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE);
  about.slots = std::clamp(static_cast<int>(about.memory >> 31U), 1, 16);

  // The platform's maker wrote the math library, whoever made the chip.
  std::array<char, 256> maker{};
  check(clGetPlatformInfo(property<cl_platform_id>(device, CL_DEVICE_PLATFORM), CL_PLATFORM_VENDOR,
                          maker.size() - 1, maker.data(), nullptr),
        "clGetPlatformInfo");
  about.vendor = maker.data();

  // What the specification asks of a device depends on these, so profiles select by them.
  about.architecture = text(device, CL_DEVICE_PROFILE);
  const auto flushes = [device](cl_device_info type) {
    return (property<cl_device_fp_config>(device, type) & CL_FP_DENORM) == 0;
  };
  if (flushes(CL_DEVICE_SINGLE_FP_CONFIG)) about.architecture += ", flushes f32";
  if (has_extension(device, "cl_khr_fp16") && flushes(CL_DEVICE_HALF_FP_CONFIG))
    about.architecture += ", flushes f16";
  if (about.kind == "gpu" && has_extension(device, "cl_khr_device_uuid")) {
    about.uuid =
        gpu_uuid(property<std::array<std::byte, CL_UUID_SIZE_KHR>>(device, CL_DEVICE_UUID_KHR));
  }
  if (has_extension(device, "cl_khr_pci_bus_info")) {
    const auto pci = property<cl_device_pci_bus_info_khr>(device, CL_DEVICE_PCI_BUS_INFO_KHR);
    about.pci = fmt::format("{:04x}:{:02x}:{:02x}.{}", pci.pci_domain, pci.pci_bus, pci.pci_device,
                            pci.pci_function);
  }
  found.version = version_in(about.driver);
  found.version_text = text(device, CL_DEVICE_VERSION);
  found.libraries = {file_of(vendor_entry_point(device))};
  return found;
}

/// The loader skips a driver that it cannot load, which would also renumber the devices.
void require_loadable_drivers() {
  namespace fs = std::filesystem;
  const auto variable = [](const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return std::string(value == nullptr || *value == 0 ? otherwise : value);
  };
  std::istringstream listed(variable("OCL_ICD_FILENAMES", ""));
  for (std::string name; std::getline(listed, name, ':');) require_loadable(name);
  std::error_code absent;
  for (const auto& file :
       fs::directory_iterator(variable("OCL_ICD_VENDORS", "/etc/OpenCL/vendors"), absent)) {
    std::string name;
    if (file.path().extension() == ".icd" && std::getline(std::ifstream(file.path()), name))
      require_loadable(name);
  }
}

}  // namespace

void check(cl_int status, std::string_view call) {
  if (status != CL_SUCCESS) throw BadStatus(std::string(call), std::to_string(status));
}

void check_start(cl_int status, std::string_view call) {
  // On a full GPU, NVIDIA's driver says that the host is out of memory.
  if (status == CL_DEVICE_NOT_AVAILABLE || status == CL_OUT_OF_RESOURCES ||
      status == CL_OUT_OF_HOST_MEMORY) {
    throw DeviceTaken(fmt::format("another program holds the device or its memory: {} returned {}",
                                  call, status));
  }
  check(status, call);
}

std::string text(cl_device_id device, cl_device_info name) {
  std::size_t size = 0;
  check(clGetDeviceInfo(device, name, 0, nullptr, &size), "clGetDeviceInfo");
  std::string value(size, '\0');
  check(clGetDeviceInfo(device, name, size, value.data(), nullptr), "clGetDeviceInfo");
  value.resize(std::strlen(value.c_str()));
  return value;
}

bool has_extension(cl_device_id device, std::string_view name) {
  return fmt::format(" {} ", text(device, CL_DEVICE_EXTENSIONS)).find(fmt::format(" {} ", name)) !=
         std::string::npos;
}

Context make_context(const std::vector<cl_device_id>& devices) {
  cl_int status = CL_SUCCESS;
  Context context(clCreateContext(nullptr, static_cast<cl_uint>(devices.size()), devices.data(),
                                  nullptr, nullptr, &status));
  check_start(status, "clCreateContext");
  return context;
}

Queue make_queue(cl_context context, cl_device_id device) {
  return Queue(created("clCreateCommandQueue", clCreateCommandQueue, context, device, 0));
}

Program make_program(cl_context context, const std::string& source) {
  const char* lines = source.c_str();
  return Program(
      created("clCreateProgramWithSource", clCreateProgramWithSource, context, 1, &lines, nullptr));
}

cl_int build(cl_program program, cl_device_id device, const std::string& options) {
  return clBuildProgram(program, 1, &device, options.c_str(), nullptr, nullptr);
}

std::string build_log(cl_program program, cl_device_id device) {
  std::size_t size = 0;
  check(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size),
        "clGetProgramBuildInfo");
  std::string log(size, '\0');
  check(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr),
        "clGetProgramBuildInfo");
  log.resize(std::strlen(log.c_str()));
  return log;
}

Program build_program(cl_context context, cl_device_id device, const std::string& source,
                      const std::string& options) {
  Program program = make_program(context, source);
  const cl_int status = build(program.get(), device, options);
  if (status == CL_SUCCESS) return program;
  throw BadStatus("clBuildProgram", std::to_string(status),
                  ":\n" + build_log(program.get(), device));
}

std::vector<cl_device_id> all_devices() {
  cl_uint count = 0;
  const cl_int status = clGetPlatformIDs(0, nullptr, &count);
  if (status == CL_PLATFORM_NOT_FOUND_KHR) throw Absent("the ICD loader finds no platform");
  check(status, "clGetPlatformIDs");
  std::vector<cl_platform_id> platforms(count);
  if (count > 0) check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");

  std::vector<cl_device_id> devices;
  for (cl_platform_id platform : platforms) {
    const cl_int asked = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
    if (asked == CL_DEVICE_NOT_FOUND) continue;
    check(asked, "clGetDeviceIDs");
    devices.resize(devices.size() + count);
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, &devices[devices.size() - count],
                         nullptr),
          "clGetDeviceIDs");
  }
  if (devices.empty()) throw Absent("no OpenCL platform has a device");
  return devices;
}

std::vector<Description> describe_devices(const Build& build) {
  require_loadable_drivers();
  std::vector<Description> found;
  for (cl_device_id device : all_devices()) {
    Description& description = found.emplace_back(describe(device));
    description.device.key = std::to_string(found.size() - 1);
    description.build = build;
  }
  return found;
}

}  // namespace mathcts::opencl
