// hipFFT, through its own API, over rocFFT or over cuFFT.
#include <fmt/format.h>

#include "backend.hpp"
#include "callback_address.hpp"
#include "mathcts/library_set.hpp"
#include "repro/caller.hpp"

namespace mathcts::cufft {

#ifdef __HIP_PLATFORM_AMD__
constexpr bool over_rocfft = true;
#else
constexpr bool over_rocfft = false;
#endif

void before_planning(hipfftHandle plan, const fft::Problem& problem,
                     gpu::CallbackSlots& /*slots*/) {
  if (problem.scale != 1)
    check(hipfftExtPlanScaleFactor(plan, problem.scale), "hipfftExtPlanScaleFactor");
}

void after_planning(hipfftHandle plan, const gpu::Gpu& gpu, const fft::Problem& problem,
                    gpu::CallbackSlots& slots) {
  for (const fft::Side side : fft::both_sides) {
    if constexpr (over_rocfft) {
      if (!problem.has_callback(side)) continue;
      const int number = gpu::callback_number(problem, side);
      void*& function = slots.functions.at(static_cast<std::size_t>(side));
      function = gpu::callback_address(gpu, number);
      check(hipfftXtSetCallback(plan, &function, static_cast<hipfftXtCallbackType>(number),
                                &slots.weights),
            "hipfftXtSetCallback");
    }
  }
}

namespace {

class HipfftBackend final : public Backend {
 public:
  using Backend::Backend;

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    fft::Features all{f64, f16, half_spectrum, work_area, streams, graphs};
    if (over_rocfft) all.insert({scale, callbacks});
    return all;
  }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    const fft::Problem& problem = c.problem;
    if (!over_rocfft) {
      if (auto reason = half_obstacle(problem)) return reason;
    } else if (c.misuse == fft::Misuse::destroyed_plan) {
      return "a handle is a pointer, so a destroyed one cannot be recognised";
    } else if (problem.in_place() && is_half_real(problem) && problem.in.strides.back() != 1) {
      return "rocFFT's real transforms in place need rows without gaps";
    }
    return Backend::cannot(c);
  }
};

class HipfftAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    std::vector<Description> found = gpu::discover_gpus();
    int code = 0;  // Of the library behind it.
    check(hipfftGetVersion(&code), "hipfftGetVersion");
    const std::string behind = over_rocfft ? dotted(code, 10000) : dotted(code, 1000);
    for (Description& about : found) {
      about.version =
          fmt::format("{}.{}.{}", hipfftVersionMajor, hipfftVersionMinor, hipfftVersionPatch);
      about.version_text = fmt::format("hipFFT {} over {} {}", about.version,
                                       over_rocfft ? "rocFFT" : "cuFFT", behind);
      about.components[over_rocfft ? "rocfft" : "cufft"] = behind;
      about.libraries.insert(about.libraries.begin(),
                             file_of(reinterpret_cast<const void*>(&hipfftPlanMany)));
      about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    }
    return found;
  }

  std::unique_ptr<mathcts::Backend> open(std::string_view /*area*/,
                                         const std::string& device) override {
    return std::make_unique<HipfftBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(about, Caller::Library::hipfft);
  }
};

}  // namespace
}  // namespace mathcts::cufft

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cufft::HipfftAdapter>().release();
}
