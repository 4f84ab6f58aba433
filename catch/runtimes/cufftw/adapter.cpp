// NVIDIA's cuFFTW: FFTW's interface, with other values for its flags.
#include <cufftw.h>

#include <algorithm>

#include "../cufft_common/limits.hpp"
#include "backend.hpp"
#include "fftw_common/repro/caller.hpp"
#include "gpu.hpp"

namespace mathcts::cufftw {
namespace {

/// cuFFTW takes either kind of memory. It copies a host buffer with all of its gaps, which for one
/// that 32 bits cannot index is many gigabytes.
constexpr std::size_t largest_on_host = std::size_t{1} << 30U;

/// From a side's first element to the end of its last.
std::uint64_t bytes_spanned(const fft::Problem& problem, fft::Side side) {
  std::int64_t elements = 1;
  for (const fft::Axis& axis : batch_axes(problem, side)) elements += axis.step * (axis.count - 1);
  const fft::Extents lengths = stored_lengths(problem, side);
  for (std::size_t axis = 0; axis < lengths.size(); ++axis)
    elements += problem.layout(side).strides[axis] * (lengths[axis] - 1);
  return elements * bytes_of(problem.precision) * (is_real(problem, side) ? 1 : 2);
}

/// A plan takes device memory for a copy of each buffer, even of one that is on the device, and for
/// cuFFT's work area, which for smooth lengths is about as large as the packed data.
std::uint64_t bytes_of_plan(const fft::Problem& problem) {
  const std::uint64_t in = bytes_spanned(problem, fft::Side::input);
  const std::uint64_t out = bytes_spanned(problem, fft::Side::output);
  const std::uint64_t work = fft::product(problem.lengths) * problem.batch *
                             bytes_of(problem.precision) * (is_half_real(problem) ? 1 : 2);
  return (problem.in_place() ? std::max(in, out) : in + out) + work;
}

/// The program is linked with the library, and uses its header.
class CufftwCaller final : public fftw::Caller {
 public:
  CufftwCaller(const LibrarySet& libraries, const Description& about)
      : Caller(libraries, {}, about) {}

  void set_up(repro::Program& program) const override {
    repro::on_cuda(program, about());
    program.toolchain.link = {"-lcufftw", "-lcufft"};
    program.add("#include <cufftw.h>");
    repro::on_host(program, {});
    program.values["gpu"].clear();
  }

  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override {
    if (call.bytes > largest_on_host) {
      program.values["host"].clear();
      program.values["gpu"] = "cuda";
    }
    return Caller::plan(call, program);
  }
};

class CufftwAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    std::vector<Description> found = gpu::discover_gpus();
    // With these it can be given every case.
    for (const std::string prefix : {"fftw_", "fftwf_"}) {
      for (const char* kind : {"dft", "dft_r2c", "dft_c2r"})
        libraries_.require({prefix + "plan_guru64_" + kind, prefix + "execute_" + kind});
    }
    int code = 0;
    if (cufftGetVersion(&code) != CUFFT_SUCCESS) throw VendorError("cufftGetVersion failed");
    for (Description& about : found) {
      about.version = about.components["cufft"] = about.components["cufftw"] = dotted(code, 1000);
      about.version_text = "cuFFTW " + about.version;
      about.libraries.insert(about.libraries.begin(), libraries_.paths().front());
      about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    }
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    const auto card = std::make_shared<gpu::LazyGpu>(device);
    using enum fft::Feature;
    return fftw::open_fft(
        libraries_, {.estimate = FFTW_ESTIMATE,
                     .measure = FFTW_MEASURE,
                     .patient = FFTW_PATIENT,
                     .preserve_input = FFTW_PRESERVE_INPUT,
                     .lacks = {r2r, planar, negative_strides, batch_shapes, shared_plans},
                     .obstacle = cufft::layout_obstacle,
                     .enter = [card] { card->get().bind(); },
                     .allocate =
                         [card](std::size_t bytes) {
                           return bytes > largest_on_host ? card->get().allocate(bytes) : nullptr;
                         },
                     .blame_memory =
                         [card](const fft::Problem& problem) {
                           card->get().blame_memory(bytes_of_plan(problem));
                         },
                     .usable = [card] { return card->usable(); },
                     .shortage = [card] { return card->shortage(); }});
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<CufftwCaller>(libraries_, about);
  }

 private:
  LibrarySet libraries_{{file_of(reinterpret_cast<const void*>(&fftwf_destroy_plan))}};
};

}  // namespace
}  // namespace mathcts::cufftw

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::cufftw::CufftwAdapter>().release();
}
