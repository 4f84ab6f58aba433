// Finds the GPUs of the HIP runtime, on either of its platforms.
#include <fmt/format.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "gpu.hpp"
#include "gpu_api.hpp"
#include "mathcts/library_set.hpp"

namespace mathcts::gpu {
namespace {

#ifdef __HIP_PLATFORM_NVIDIA__

void require_driver() {
  int driver = 0;
  if (hipDriverGetVersion(&driver) != hipSuccess || driver == 0)
    throw Absent("no NVIDIA driver is installed");
}

void add_platform(int index, const hipDeviceProp_t& properties, Description& about) {
  // hipDeviceGetUuid would need the driver's library when the adapter is linked.
  cudaDeviceProp own{};
  check(hipCUDAErrorTohipError(cudaGetDeviceProperties(&own, index)), "cudaGetDeviceProperties");
  about.device.uuid = gpu_uuid(std::as_bytes(std::span(own.uuid.bytes)));
  about.device.vendor = "NVIDIA";
  about.device.architecture = fmt::format("sm_{}{}", properties.major, properties.minor);
  about.libraries = {file_of(reinterpret_cast<const void*>(&cudaRuntimeGetVersion))};
}

#else

/// The second is how a GPU appears under WSL.
bool any_driver_node(bool (*is_such)(std::filesystem::file_status)) {
  return is_such(std::filesystem::status("/dev/kfd")) ||
         is_such(std::filesystem::status("/dev/dxg"));
}

void require_driver() {
  if (!any_driver_node(std::filesystem::exists)) {
    throw Absent("no AMD GPU driver is loaded: there is no /dev/kfd");
  }
}

void add_platform(int index, const hipDeviceProp_t& properties, Description& about) {
  hipUUID uuid{};
  check(hipDeviceGetUuid(&uuid, index), "hipDeviceGetUuid");
  // These bytes are text, as rocminfo shows it. A card with no id of its own has XX.
  const std::string_view id(uuid.bytes, strnlen(uuid.bytes, sizeof uuid.bytes));
  if (!id.empty() && !id.starts_with("XX")) about.device.uuid = fmt::format("GPU-{}", id);
  about.device.vendor = "AMD";
  const std::string name = properties.gcnArchName;  // Such as gfx90a:sramecc+:xnack-.
  about.device.architecture = name.substr(0, name.find(':'));
  about.libraries = {file_of(reinterpret_cast<const void*>(&hipRuntimeGetVersion))};
  about.provisional = true;
  // Only a driver's node is a device file, and with no driver there is no hardware to reach.
  if (!any_driver_node(std::filesystem::is_character_file)) {
    about.device = {.key = about.device.key,
                    .kind = "cpu",
                    .name = "a stand-in for " + about.device.architecture,
                    .vendor = "AMD",
                    .architecture = about.device.architecture,
                    .uuid = "",
                    .pci = "",
                    .driver = ""};
    about.warnings.emplace_back("its device is a stand-in that runs on the CPU, and is no GPU");
  }

  int loaded = 0;
  check(hipRuntimeGetVersion(&loaded), "hipRuntimeGetVersion");
  warn_of_mismatch(about, "HIP", fmt::format("{}.{}", HIP_VERSION_MAJOR, HIP_VERSION_MINOR),
                   fmt::format("{}.{}", loaded / 10000000, loaded / 100000 % 100));
}

#endif

/// The variables that may be hiding the GPUs, as the end of a sentence.
std::string visible_devices() {
  std::string text;
  for (const char* name : {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES",
                           "GPU_DEVICE_ORDINAL"}) {
    if (const char* value = std::getenv(name))
      text += fmt::format("{} {}='{}'", text.empty() ? " with" : " and", name, value);
  }
  return text;
}

}  // namespace

std::vector<Description> discover_gpus() {
  require_driver();
  int count = 0;
  const Status counted = hipGetDeviceCount(&count);
  if (counted == hipErrorNoDevice || (counted == hipSuccess && count == 0))
    throw Absent("HIP finds no GPU" + visible_devices());
  check(counted, "hipGetDeviceCount");
  int driver = 0;
  check(hipDriverGetVersion(&driver), "hipDriverGetVersion");

  std::vector<Description> found(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    hipDeviceProp_t properties{};
    check(hipGetDeviceProperties(&properties, index), "hipGetDeviceProperties");
    Device& device = found[index].device;
    device.key = std::to_string(index);
    device.kind = "gpu";
    device.name = properties.name;
    device.pci = fmt::format("{:04x}:{:02x}:{:02x}.0", properties.pciDomainID, properties.pciBusID,
                             properties.pciDeviceID);
    device.driver = std::to_string(driver);
    device.memory = properties.totalGlobalMem;
    device.slots = properties.computeMode == hipComputeModeDefault ? slots_for(device.memory) : 1;
    add_platform(index, properties, found[index]);
  }
  return found;
}

}  // namespace mathcts::gpu
