// NVIDIA's cuBLAS, through its own API, in its default math mode.
#include "backend.hpp"
#include "toolkit_library.hpp"

namespace mathcts::cublas {

/// These compute in f32, and take their alpha in it.
const Bindings& own_bindings() {
  using V = const Arguments&;
  static constexpr cudaDataType half = CUDA_R_16F;
  static constexpr cudaDataType single = CUDA_R_32F;
  static const Bindings all{
      .half = {
          {"scal",
           [](V v) {
             const auto alpha = static_cast<float>(v.c.alpha.real());
             return CALL(ScalEx, v.handle, v.n, &alpha, single, v.p, half, v.sp, single);
           }},
          {"axpy",
           [](V v) {
             const auto alpha = static_cast<float>(v.c.alpha.real());
             return CALL(AxpyEx, v.handle, v.n, &alpha, single, v.p, half, v.sp, v.q, half, v.sq,
                         single);
           }},
          {"dot",
           [](V v) {
             return CALL(DotEx, v.handle, v.n, v.p, half, v.sp, v.q, half, v.sq, v.r, half, single);
           }},
          {"nrm2",
           [](V v) { return CALL(Nrm2Ex, v.handle, v.n, v.p, half, v.sp, v.q, half, single); }},
      }};
  return all;
}

namespace {

class CublasAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    return gpu::describe_library("cuBLAS", cublasGetProperty, cublasSgemm,
                                 {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH});
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return open_blas(device);
  }
};

}  // namespace
}  // namespace mathcts::cublas

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cublas::CublasAdapter>().release();
}
