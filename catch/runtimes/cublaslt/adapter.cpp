// NVIDIA's cuBLASLt, through its own API.
#include "algorithms.hpp"
#include "limits.hpp"
#include "toolkit_library.hpp"

namespace mathcts::lt {
namespace {

class CublasProducts final : public Products<CublasPlan> {
 public:
  explicit CublasProducts(const std::string& device)
      : Products(device),
        capability_(
            std::stoi(gpu::discover_gpus().at(std::stoul(device)).device.architecture.substr(3))) {}

  [[nodiscard]] std::optional<std::string> cannot(const matmul::Case& c) const override {
    return documented_limit(c, capability_);
  }
  [[nodiscard]] bool tiles_scales() const override { return true; }

 private:
  int capability_;
};

class CublasLtAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    return gpu::describe_library("cuBLASLt", cublasLtGetProperty, cublasLtMatmul,
                                 {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH});
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<CublasProducts>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return gpu::products_caller(about, {.vendor = "cu", .lt = true, .is_promised = is_documented});
  }
};

}  // namespace
}  // namespace mathcts::lt

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::lt::CublasLtAdapter>().release();
}
