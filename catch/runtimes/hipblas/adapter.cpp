// hipBLAS, through its own API.
#include <fmt/format.h>

#include "backend.hpp"
#include "gemm_ex.hpp"
#include "mathcts/library_set.hpp"

namespace mathcts::cublas {

const Bindings& own_bindings() {
#ifdef __HIP_PLATFORM_AMD__
  // clang-format off
  static const Bindings all{
    .usual = {
      {"axpy-batched", BIND_ALL(axpyBatched, v.n, v.alpha, FIRST, SECOND, v.batch)},
      {"symm-batched", BIND_ALL(symmBatched, OF_SYMM, FIRST, SECOND, v.beta, THIRD, v.batch)},
      {"symm-strided", BIND_ALL(symmStridedBatched, OF_SYMM, FIRSTS, SECONDS, v.beta, THIRDS, v.batch)},
      {"hemm-batched", BIND_COMPLEX(hemmBatched, OF_SYMM, FIRST, SECOND, v.beta, THIRD, v.batch)},
      {"hemm-strided", BIND_COMPLEX(hemmStridedBatched, OF_SYMM, FIRSTS, SECONDS, v.beta, THIRDS, v.batch)},
      {"syrk-batched", BIND_ALL(syrkBatched, OF_SYRK, FIRST, v.beta, SECOND, v.batch)},
      {"syrk-strided", BIND_ALL(syrkStridedBatched, OF_SYRK, FIRSTS, v.beta, SECONDS, v.batch)},
      {"herk-batched", BIND_COMPLEX(herkBatched, OF_SYRK, FIRST, v.beta, SECOND, v.batch)},
      {"herk-strided", BIND_COMPLEX(herkStridedBatched, OF_SYRK, FIRSTS, v.beta, SECONDS, v.batch)},
      {"syr2k-batched", BIND_ALL(syr2kBatched, OF_SYRK, FIRST, SECOND, v.beta, THIRD, v.batch)},
      {"syr2k-strided", BIND_ALL(syr2kStridedBatched, OF_SYRK, FIRSTS, SECONDS, v.beta, THIRDS, v.batch)},
      {"her2k-batched", BIND_COMPLEX(her2kBatched, OF_SYRK, FIRST, SECOND, v.beta, THIRD, v.batch)},
      {"her2k-strided", BIND_COMPLEX(her2kStridedBatched, OF_SYRK, FIRSTS, SECONDS, v.beta, THIRDS, v.batch)},
      {"trmm-batched", BIND_ALL(trmmBatched, OF_TRSM, FIRST, B_AND_OUTPUT(SECOND), v.batch)},
      {"trmm-strided", BIND_ALL(trmmStridedBatched, OF_TRSM, FIRSTS, B_AND_OUTPUT(SECONDS), v.batch)},
      {"trsm-strided", BIND_ALL(trsmStridedBatched, OF_TRSM, FIRSTS, SECONDS, v.batch)},},
    .half = {
      {"axpy", BIND(Haxpy, v.n, v.alpha, FIRST, SECOND)},
      {"dot", BIND(Hdot, v.n, FIRST, SECOND, v.r)},
      {"axpy-batched", BIND(HaxpyBatched, v.n, v.alpha, FIRST, SECOND, v.batch)}}};
  // clang-format on
#else
  static const Bindings all;  // Over cuBLAS it has none of these.
#endif
  return all;
}

namespace {

class HipblasAdapter final : public Adapter {
 public:
  /// The library cannot be asked for its version.
  std::vector<Description> discover() override {
    std::vector<Description> found = gpu::discover_gpus();
    for (Description& about : found) {
      about.version =
          fmt::format("{}.{}.{}", hipblasVersionMajor, hipblasVersionMinor, hipblasVersionPatch);
      about.version_text = fmt::format("hipBLAS {}, by its header", about.version);
      about.libraries.insert(about.libraries.begin(),
                             file_of(reinterpret_cast<const void*>(&hipblasSgemm)));
      about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
      about.provisional = true;
    }
    return found;
  }

  std::unique_ptr<Backend> open([[maybe_unused]] std::string_view area,
                                const std::string& device) override {
#ifdef MATHCTS_HAS_GEMM_EX
    if (area == "matmul") return open_products(device);
#endif
    return open_blas(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view area,
                                              const Description& about) override {
#ifdef MATHCTS_HAS_GEMM_EX
    if (area == "matmul") return products_caller(about);
#endif
    return area == "blas" ? blas_caller(about) : nullptr;
  }
};

}  // namespace
}  // namespace mathcts::cublas

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cublas::HipblasAdapter>().release();
}
