// HIP's functions, in kernels that hipRTC compiles at run time.
#include <hip/hip_version.h>
#include <hip/hiprtc.h>

#include <array>
#include <filesystem>

#define RTC(name) hiprtc##name

#include "compiler.hpp"
#include "gpu_api.hpp"
#include "mathcts/library_set.hpp"
#include "program.hpp"
#include "programs.hpp"
#include "toolkit.hpp"

namespace mathcts::rtc {

std::vector<std::string> options_for(math::Form form) {
  switch (form) {
    case math::Form::flush: return {"-fgpu-flush-denormals-to-zero"};
    case math::Form::unfused: return {"-ffp-contract=off"};
    case math::Form::precise:
      return {"-fno-gpu-flush-denormals-to-zero", "-fhip-fp32-correctly-rounded-divide-sqrt"};
    case math::Form::approximate: return {"-fno-hip-fp32-correctly-rounded-divide-sqrt"};
    default: return {};
  }
}

std::vector<std::string> without_cache() { return {}; }

std::vector<std::string> common_options(const std::string& architecture, bool headers) {
  std::vector<std::string> options{"--gpu-architecture=" + architecture, "-std=c++17", "-w"};
  if (headers) {
    if (!std::filesystem::exists(MATHCTS_HIP_INCLUDE_DIR "/hip/hip_fp16.h"))
      throw Unsupported("the small formats need HIP's headers in " MATHCTS_HIP_INCLUDE_DIR);
    options.emplace_back("-I" MATHCTS_HIP_INCLUDE_DIR);
  }
  return options;
}

Loaded compile(const std::string& source, const std::vector<std::string>& options) {
  const std::string code = code_of(source, options, hiprtcGetCodeSize, hiprtcGetCode);
  hipModule_t module = nullptr;
  gpu::check(hipModuleLoadData(&module, code.data()), "hipModuleLoadData");
  const std::shared_ptr<ihipModule_t> owned(module, hipModuleUnload);
  hipFunction_t function = nullptr;
  gpu::check(hipModuleGetFunction(&function, module, "evaluate"), "hipModuleGetFunction");
  return [owned, function](routines::Launch launch, unsigned blocks, void* stream) {
    std::size_t bytes = sizeof launch;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): HIP's markers are such.
    std::array<void*, 5> arguments{HIP_LAUNCH_PARAM_BUFFER_POINTER, &launch,
                                   HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes, HIP_LAUNCH_PARAM_END};
    gpu::check(hipModuleLaunchKernel(function, blocks, 1, 1, block_size, 1, 1, 0,
                                     static_cast<hipStream_t>(stream), nullptr, arguments.data()),
               "hipModuleLaunchKernel");
  };
}

}  // namespace mathcts::rtc

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  using namespace mathcts;
  // hiprtcVersion gives the same number for every release.
  const std::string version =
      fmt::format("{}.{}.{}", HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH);
  return gpu::make_toolkit_adapter(
             {.version = version,
              .version_text = "hipRTC " + version,
              .build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS},
              .components = {{"rocm", version}, {"hip", version}},
              .architectures = {},
              .routines = rtc::compiled_routines,
              .compiler_library = file_of(reinterpret_cast<const void*>(&hiprtcVersion)),
              .language = {"hip", {}, rtc::compilations}})
      .release();
}
