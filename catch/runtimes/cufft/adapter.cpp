// NVIDIA's cuFFT, through its own API.
#include "mathcts/adapter.hpp"

#include "backend.hpp"
#include "repro/caller.hpp"
#include "toolkit_library.hpp"

#ifdef MATHCTS_CALLBACKS
// Puts a file of the build into this module, as the bytes from name_begin to name_end.
#define EMBED(name)                                                                                \
  __asm__(".section .rodata\n.balign 64\n" #name "_begin:\n.incbin \"" MATHCTS_CALLBACKS "/" #name \
          ".fatbin\"\n" #name "_end:\n.previous");                                                 \
  extern "C" __attribute__((visibility("hidden"))) const char name##_begin[], name##_end[];
EMBED(loads)
EMBED(stores)
#endif

namespace mathcts::cufft {

void before_planning([[maybe_unused]] cufftHandle plan,
                     [[maybe_unused]] const fft::Problem& problem,
                     [[maybe_unused]] gpu::CallbackSlots& slots) {
#ifdef MATHCTS_CALLBACKS
  for (const fft::Side side : fft::both_sides) {
    if (!problem.has_callback(side)) continue;
    const int number = gpu::callback_number(problem, side);
    // cuFFT reads the name when the plan is made.
    static constexpr std::array names{"mathcts_load_c",  "mathcts_load_z",  "mathcts_load_r",
                                      "mathcts_load_d",  "mathcts_store_c", "mathcts_store_z",
                                      "mathcts_store_r", "mathcts_store_d"};
    const std::string_view code = side == fft::Side::input
                                      ? std::string_view(&loads_begin[0], &loads_end[0])
                                      : std::string_view(&stores_begin[0], &stores_end[0]);
    check(cufftXtSetJITCallback(plan, names.at(number), code.data(), code.size(),
                                static_cast<cufftXtCallbackType>(number), &slots.weights),
          "cufftXtSetJITCallback");
  }
#endif
}

void after_planning(cufftHandle /*plan*/, const gpu::Gpu& /*gpu*/, const fft::Problem& /*problem*/,
                    gpu::CallbackSlots& /*slots*/) {}

namespace {

class CufftBackend final : public Backend {
 public:
  using Backend::Backend;

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    fft::Features all{f64, f16, bf16, half_spectrum, work_area, streams, graphs};
#ifdef MATHCTS_CALLBACKS
    all.insert(callbacks);
#endif
    return all;
  }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    if (auto reason = half_obstacle(c.problem)) return reason;
    return Backend::cannot(c);
  }
};

class CufftAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    std::vector<Description> found =
        gpu::describe_library("cuFFT", cufftGetProperty, cufftPlanMany,
                              {CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH});
    for (Description& about : found) about.components["cufft"] = about.version;
    return found;
  }

  std::unique_ptr<mathcts::Backend> open(std::string_view /*area*/,
                                         const std::string& device) override {
    return std::make_unique<CufftBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(about, Caller::Library::cufft);
  }
};

}  // namespace
}  // namespace mathcts::cufft

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cufft::CufftAdapter>().release();
}
