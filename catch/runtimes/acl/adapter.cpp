// Arm Compute Library's CLFFT1D and CLFFT2D, on each OpenCL device that it can use.
#include <arm_compute/core/CL/CLKernelLibrary.h>
#include <arm_compute/core/Version.h>
#include <arm_compute/runtime/CL/CLScheduler.h>

#include "mathcts/library_set.hpp"
#include "plan.hpp"
#include "repro/caller.hpp"

namespace mathcts::acl {
namespace {

/// The library refuses to build a kernel without them. OpenCL 2 always has them.
bool has_uneven_groups(cl_device_id device) {
  const char major = version_in(opencl::text(device, CL_DEVICE_VERSION)).front();
  return opencl::has_extension(device, "cl_arm_non_uniform_work_group_size") || major == '2' ||
         (major > '2' &&
          opencl::property<cl_bool>(device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0);
}

class AclBackend final : public opencl::FftBackend {
 public:
  explicit AclBackend(const std::string& key) : FftBackend(key) {
    cl::Device own_device(device(), true);
    cl::Context own_context(context(), true);
    arm_compute::CLScheduler::get().default_init_with_context(own_device, own_context);
  }

  /// The library's scheduler has a queue of its own, which the session's meter would not see.
  std::unique_ptr<Meter> meter() override { return nullptr; }

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    return on_this_device({f16, full_spectrum, normalisation});
  }

  [[nodiscard]] bool always_normalises() const override { return true; }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    const fft::Problem& problem = c.problem;
    if (problem.lengths.size() > 2) return "the library has no transform of rank 3";
    if (problem.in_place()) return "the library does not document a transform in place";
    if (!fits_a_tensor(problem))
      return "a tensor's dimension 0 has no gaps, and each other steps over those before it";
    if (c.misuse != fft::Misuse::none &&
        (c.misuse < fft::Misuse::excess_rank || c.misuse == fft::Misuse::destroyed_plan ||
         c.misuse == fft::Misuse::keep_input)) {
      return "a tensor cannot be described so";
    }
    return std::nullopt;
  }

  std::unique_ptr<fft::Plan> plan(const fft::Problem& problem,
                                  const fft::PlanRequest& request) override {
    return make_plan(problem, request);
  }

  std::string misuse(const fft::Problem& problem, fft::Misuse misuse,
                     const fft::PlanRequest& /*request*/) override {
    return accepts(problem, misuse) ? "accepted" : "refused";
  }
};

class AclAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    const std::string version = version_in(arm_compute::build_information());
    std::vector<Description> found = opencl::describe_library(
        "Arm Compute Library", version,
        file_of(reinterpret_cast<const void*>(&arm_compute::build_information)),
        {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS});
    const std::vector<cl_device_id> devices = opencl::all_devices();
    std::erase_if(found, [&](const Description& about) {
      return !has_uneven_groups(devices.at(std::stoul(about.device.key)));
    });
    if (found.empty())
      throw Absent("no OpenCL device has the non-uniform work-groups that the library needs");
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<AclBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(about);
  }
};

}  // namespace
}  // namespace mathcts::acl

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::acl::AclAdapter>().release();
}
