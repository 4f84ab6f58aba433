// clFFT, through its own API, on each OpenCL device. Its limits on lengths are in its profile.
#include <fmt/format.h>

#include "mathcts/library_set.hpp"
#include "plan.hpp"
#include "repro/caller.hpp"

namespace mathcts::clfft {
namespace {

class ClfftBackend final : public opencl::FftBackend {
 public:
  explicit ClfftBackend(const std::string& device) : FftBackend(device) {
    clfftSetupData setup{};
    check(clfftInitSetupData(&setup), "clfftInitSetupData");
    check(clfftSetup(&setup), "clfftSetup");
  }
  ClfftBackend(const ClfftBackend&) = delete;
  ClfftBackend& operator=(const ClfftBackend&) = delete;
  ~ClfftBackend() override { clfftTeardown(); }

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    return on_this_device(
        {f64, half_spectrum, planar, scale, normalisation, callbacks, work_area, streams});
  }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    const fft::Problem& problem = c.problem;
    if (!starts_aligned(problem))
      return "clFFT takes no offsets, and no sub-buffer can start there";
    if (problem.in_place() && !fft::sides_coincide(problem))
      return "clFFT transforms in place only where the input and the output coincide";
    if (problem.precision == Precision::f64 && static_cast<float>(problem.scale) != problem.scale)
      return "clFFT takes its scale as a float";
    return std::nullopt;
  }

  std::unique_ptr<fft::Plan> plan(const fft::Problem& problem,
                                  const fft::PlanRequest& request) override {
    return make_plan(*this, problem, request);
  }
};

class ClfftAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    cl_uint major = 0;
    cl_uint minor = 0;
    cl_uint patch = 0;
    check(clfftGetVersion(&major, &minor, &patch), "clfftGetVersion");
    return opencl::describe_library("clFFT", fmt::format("{}.{}.{}", major, minor, patch),
                                    file_of(reinterpret_cast<const void*>(&clfftBakePlan)),
                                    {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS});
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<ClfftBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(about);
  }
};

}  // namespace
}  // namespace mathcts::clfft

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::clfft::ClfftAdapter>().release();
}
