// HIP's math and complex functions, as its compiler builds them with its default options.
#include <fmt/format.h>
#include <hip/hip_version.h>

#include "kernels/kernels.hpp"
#include "toolkit.hpp"

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  mathcts::gpu::Toolkit toolkit;
  toolkit.version =
      fmt::format("{}.{}.{}", HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH);
  toolkit.routines = [](const std::string& area, const std::string&) {
    return mathcts::gpu::built_routines(area);
  };
#ifdef __HIP_PLATFORM_NVIDIA__
  toolkit.version_text = fmt::format("HIP {} for NVIDIA", toolkit.version);
  toolkit.build = {"nvcc " MATHCTS_NVCC ", " MATHCTS_COMPILER, MATHCTS_HEADERS,
                   MATHCTS_KERNEL_FLAGS};
  toolkit.components = {{"nvcc", MATHCTS_NVCC}};
  toolkit.language = {"hip", {"-Xcompiler=-frounding-math"}};
#else
  toolkit.version_text = fmt::format("HIP {} for AMD", toolkit.version);
  toolkit.build = {"hipcc, " MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_KERNEL_FLAGS};
  toolkit.components = {{"rocm", toolkit.version}, {"hip", toolkit.version}};
  toolkit.architectures = {MATHCTS_HIP_ARCHITECTURES};
  toolkit.language = {"hip", {"-O2"}};
#endif
  return mathcts::gpu::make_toolkit_adapter(std::move(toolkit)).release();
}
