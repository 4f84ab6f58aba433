// OpenCL itself and its built-in functions, on each device of each platform.
#include "mathcts/adapter.hpp"

#include "behaviour_backend.hpp"
#include "callers.hpp"
#include "code_backends.hpp"
#include "math_backend.hpp"

namespace mathcts::opencl {
namespace {

class OpenclAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    return describe_devices({MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS});
  }

  std::unique_ptr<Backend> open(std::string_view area, const std::string& device) override {
    if (area == "opencl") return open_behaviour(device);
    if (area == "convert") return open_convert(device);
    if (area == "intrinsic") return open_intrinsic(device);
    return open_math(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view area,
                                              const Description& about) override {
    return caller_for(area, about);
  }
};

}  // namespace
}  // namespace mathcts::opencl

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::opencl::OpenclAdapter>().release();
}
