// CUDA's math and complex functions, as nvcc builds them with its default options.
#include "kernels/kernels.hpp"
#include "toolkit.hpp"

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  using namespace mathcts::gpu;
  return make_toolkit_adapter(
             {.version = MATHCTS_NVCC,
              .version_text = "CUDA math of nvcc " MATHCTS_NVCC,
              .build = {"nvcc " MATHCTS_NVCC ", " MATHCTS_COMPILER, MATHCTS_HEADERS,
                        MATHCTS_KERNEL_FLAGS},
              .components = {{"nvcc", MATHCTS_NVCC}, {"cccl", cxx_library_version()}},
              .architectures = {},
              .routines = [](const std::string& area,
                             const std::string&) { return built_routines(area); },
              .language = {"cuda", {"-Xcompiler=-frounding-math"}}})
      .release();
}
