// CUDA's functions, in kernels that NVRTC compiles at run time.
#include <nvrtc.h>

#include <filesystem>

#define RTC(name) nvrtc##name

#include "compiler.hpp"
#include "driver_api.hpp"
#include "gpu_api.hpp"
#include "mathcts/library_set.hpp"
#include "program.hpp"
#include "programs.hpp"
#include "toolkit.hpp"

namespace mathcts::rtc {
namespace {

void check(CUresult status, const char* call) {
  if (status != CUDA_SUCCESS)
    throw VendorError(fmt::format("{} returned {}", call, static_cast<int>(status)));
}

std::filesystem::path library() { return file_of(reinterpret_cast<const void*>(&nvrtcVersion)); }

/// The headers are under test too, so they must be those of the compiler's own toolkit.
std::filesystem::path header_folder() {
  const std::filesystem::path folder = library().parent_path();
  for (const char* way : {"../include", "../../include"}) {
    if (exists(folder / way / "cuda_fp16.h")) return folder / way;
  }
  throw Unsupported("the small formats need CUDA's headers, which are not beside " +
                    library().string());
}

}  // namespace

std::vector<std::string> options_for(math::Form form) {
  switch (form) {
    case math::Form::flush: return {"--ftz=true"};
    case math::Form::unfused: return {"--fmad=false"};
    case math::Form::precise: return {"--ftz=false", "--prec-div=true", "--prec-sqrt=true"};
    case math::Form::approximate: return {"--prec-div=false", "--prec-sqrt=false"};
    default: return {};
  }
}

std::vector<std::string> without_cache() {
  int major = 0;
  int minor = 0;
  check(nvrtcVersion(&major, &minor), "nvrtcVersion");
  // Older ones have neither a cache nor the option.
  return std::pair(major, minor) < std::pair(12, 9) ? std::vector<std::string>{}
                                                    : std::vector<std::string>{"--no-cache"};
}

std::vector<std::string> common_options(const std::string& architecture, bool headers) {
  std::vector<std::string> options{"--gpu-architecture=" + architecture, "--std=c++17", "-w"};
  if (headers) options.push_back("-I" + header_folder().string());
  return options;
}

Loaded compile(const std::string& source, const std::vector<std::string>& options) {
  const std::string code = code_of(source, options, nvrtcGetCUBINSize, nvrtcGetCUBIN);
  CUmodule module = nullptr;
  check(CUDA_DRIVER(cuModuleLoadData)(&module, code.data()), "cuModuleLoadData");
  const std::shared_ptr<CUmod_st> owned(module, CUDA_DRIVER(cuModuleUnload));
  CUfunction function = nullptr;
  check(CUDA_DRIVER(cuModuleGetFunction)(&function, module, "evaluate"), "cuModuleGetFunction");
  return [owned, function](routines::Launch launch, unsigned blocks, void* stream) {
    void* argument = &launch;
    check(CUDA_DRIVER(cuLaunchKernel)(function, blocks, 1, 1, block_size, 1, 1, 0,
                                      static_cast<CUstream>(stream), &argument, nullptr),
          "cuLaunchKernel");
  };
}

}  // namespace mathcts::rtc

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  using namespace mathcts;
  int major = 0;
  int minor = 0;
  rtc::check(nvrtcVersion(&major, &minor), "nvrtcVersion");
  const std::string version = fmt::format("{}.{}", major, minor);
  return gpu::make_toolkit_adapter({.version = version,
                                    .version_text = "NVRTC " + version,
                                    .build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS},
                                    .components = {{"nvcc", version}},
                                    .architectures = {},
                                    .routines = rtc::compiled_routines,
                                    .compiler_library = rtc::library(),
                                    .language = {"cuda", {}, rtc::compilations}})
      .release();
}
