// NVIDIA's cuSOLVER, through its own API, with the batched LU and QR of cuBLAS.
#include "session.hpp"
#include "toolkit_library.hpp"

namespace mathcts::solver {
namespace {

class CusolverAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    return gpu::describe_library("cuSOLVER", cusolverGetProperty, cusolverDnSgetrf,
                                 {CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH});
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return open_solvers(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return solvers_caller(about, "cu");
  }
};

}  // namespace
}  // namespace mathcts::solver

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::solver::CusolverAdapter>().release();
}
