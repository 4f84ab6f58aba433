// hipBLAS, through its own API.
#include <fmt/format.h>

#include "backend.hpp"
#include "mathcts/library_set.hpp"

namespace mathcts::cublas {

const Bindings& own_bindings() {
#ifdef __HIP_PLATFORM_AMD__
  static const Bindings all{
      .usual = {{"axpy-batched",
                 BIND_BY_TYPE(SaxpyBatched, DaxpyBatched, CaxpyBatched, ZaxpyBatched, v.n, v.alpha,
                              v.p, v.sp, v.q, v.sq, v.batch)}},
      .half = {{"axpy", BIND(Haxpy, v.n, v.alpha, v.p, v.sp, v.q, v.sq)},
               {"dot", BIND(Hdot, v.n, v.p, v.sp, v.q, v.sq, v.r)},
               {"axpy-batched", BIND(HaxpyBatched, v.n, v.alpha, v.p, v.sp, v.q, v.sq, v.batch)}}};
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

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return open_blas(device);
  }
};

}  // namespace
}  // namespace mathcts::cublas

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cublas::HipblasAdapter>().release();
}
