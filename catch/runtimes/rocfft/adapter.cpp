// AMD's rocFFT, through its own API.
#include "mathcts/library_set.hpp"
#include "plan.hpp"
#include "repro/caller.hpp"

namespace mathcts::rocfft {
namespace {

class RocfftBackend final : public gpu::FftBackend {
 public:
  explicit RocfftBackend(const std::string& device) : OnGpu(device) {
    gpu().bind();
    check(rocfft_setup(), "rocfft_setup");
  }
  RocfftBackend(const RocfftBackend&) = delete;
  RocfftBackend& operator=(const RocfftBackend&) = delete;
  ~RocfftBackend() override { rocfft_cleanup(); }

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    return {f64, f16, half_spectrum, planar, scale, callbacks, work_area, streams, graphs};
  }

  /// The limits in place are those within which rocFFT's own tests stay.
  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    const fft::Problem& problem = c.problem;
    if (problem.in.shifted || problem.out.shifted)
      return "rocFFT needs complex data aligned to its type";
    if (!problem.in_place()) return std::nullopt;
    if (!fft::sides_coincide(problem))
      return "rocFFT transforms in place only where the input and the output coincide";
    if (is_half_real(problem) && problem.in.strides.back() != 1)
      return "rocFFT's real transforms in place need rows without gaps";
    return std::nullopt;
  }

  std::unique_ptr<fft::Plan> plan(const fft::Problem& problem,
                                  const fft::PlanRequest& request) override {
    gpu().bind();
    return make_plan(gpu(), problem, request);
  }
};

class RocfftAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    std::vector<Description> found = gpu::discover_gpus();
    std::array<char, 256> text{};
    check(rocfft_get_version_string(text.data(), text.size()), "rocfft_get_version_string");
    for (Description& about : found) {
      about.version = about.components["rocfft"] = version_in(text.data());
      about.version_text = std::string("rocFFT ") + text.data();
      about.libraries.insert(about.libraries.begin(),
                             file_of(reinterpret_cast<const void*>(&rocfft_execute)));
      about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    }
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<RocfftBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(about);
  }
};

}  // namespace
}  // namespace mathcts::rocfft

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::rocfft::RocfftAdapter>().release();
}
