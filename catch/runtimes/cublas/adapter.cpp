// NVIDIA's cuBLAS, through its own API, in its default math mode.
#include "backend.hpp"
#include "gemm_ex.hpp"
#include "toolkit_library.hpp"

namespace mathcts::cublas {

/// These compute in f32, and take their alpha in it.
const Bindings& own_bindings() {
  static constexpr cudaDataType half = CUDA_R_16F;
  static constexpr cudaDataType single = CUDA_R_32F;
  static const Bindings all{
      .half = {{"scal", BIND(ScalEx, v.n, &v.single_alpha, single, v.p, half, v.sp, single)},
               {"axpy", BIND(AxpyEx, v.n, &v.single_alpha, single, v.p, half, v.sp, v.q, half, v.sq,
                             single)},
               {"dot", BIND(DotEx, v.n, v.p, half, v.sp, v.q, half, v.sq, v.r, half, single)},
               {"nrm2", BIND(Nrm2Ex, v.n, v.p, half, v.sp, v.q, half, single)}}};
  return all;
}

namespace {

class CublasAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    return gpu::describe_library("cuBLAS", cublasGetProperty, cublasSgemm,
                                 {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH});
  }

  std::unique_ptr<Backend> open(std::string_view area, const std::string& device) override {
    return area == "matmul" ? open_products(device) : open_blas(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view area,
                                              const Description& about) override {
    return area == "matmul" ? products_caller(about) : blas_caller(about);
  }
};

}  // namespace
}  // namespace mathcts::cublas

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cublas::CublasAdapter>().release();
}
