// VkFFT's OpenCL back end, on each OpenCL device. The library is a header, and so is in this
// module.
#include <fmt/format.h>

#include <algorithm>

#include "mathcts/library_set.hpp"
#include "plan.hpp"
#include "repro/caller.hpp"

namespace mathcts::vkfft {
namespace {

/// Rows without gaps, and each axis stepping over the whole of the next.
bool is_row_major(const fft::Problem& problem, fft::Side side) {
  const fft::Layout& layout = problem.layout(side);
  const fft::Extents lengths = stored_lengths(problem, side);
  std::int64_t step = layout.distance;
  for (std::size_t axis = 0; axis < lengths.size(); ++axis) {
    if (step < layout.strides[axis] * lengths[axis]) return false;
    step = layout.strides[axis];
  }
  return step == 1;
}

class VkfftBackend final : public opencl::FftBackend {
 public:
  using FftBackend::FftBackend;

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    fft::Features all{f64, r2r, half_spectrum, normalisation, work_area, streams};
    if (version() >= 10301) all.insert(f16);
    return on_this_device(all);
  }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    const fft::Problem& problem = c.problem;
    for (const fft::Side side : fft::both_sides) {
      if (!is_row_major(problem, side))
        return "VkFFT takes row-major data, with no stride on the fastest axis";
      if (problem.layout(side).shifted) return "VkFFT's offsets are whole elements";
    }
    if (problem.in_place() && !fft::sides_coincide(problem))
      return "in place, VkFFT has one layout for both sides";
    for (const fft::Kind kind : problem.kinds) {
      if (kind != problem.kinds.front()) return "VkFFT has one kind for all axes";
      if (kind > (version() >= 10302 ? fft::Kind::dst4 : fft::Kind::dct4))
        return "this VkFFT has no such kind";
    }
    return std::nullopt;
  }

  std::unique_ptr<fft::Plan> plan(const fft::Problem& problem,
                                  const fft::PlanRequest& request) override {
    return make_plan(*this, problem, request);
  }
};

class VkfftAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    const int code = version();
    return opencl::describe_library("VkFFT", dotted(code, 10000),
                                    file_of(reinterpret_cast<const void*>(&version)),
                                    {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS});
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<VkfftBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(about);
  }
};

}  // namespace
}  // namespace mathcts::vkfft

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::vkfft::VkfftAdapter>().release();
}
