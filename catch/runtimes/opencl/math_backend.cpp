#include "math_backend.hpp"

#include <fmt/format.h>

#include "array_kernel.hpp"
#include "math_source.hpp"
#include "mathcts/math/backend.hpp"

namespace mathcts::opencl {
namespace {

class DeviceKernel final : public math::Kernel {
 public:
  DeviceKernel(ArrayKernel kernel, std::optional<ArrayKernel> screen)
      : kernel_(std::move(kernel)), screen_(std::move(screen)) {}

  const void* evaluate(const math::Arguments& arguments) override {
    return kernel_.run(arguments.count, arrays_of(arguments), 0);
  }

  const float* sweep(std::uint32_t first, std::size_t count) override {
    return static_cast<const float*>(kernel_.run(count, {}, first));
  }

  const math::Suspect* screen(std::span<const math::Stretch> stretches) override {
    if (!screen_) return Kernel::screen(stretches);
    return static_cast<const math::Suspect*>(
        screen_->run_groups(std::as_bytes(stretches), stretches.size()));
  }

  void launch(const math::Arguments& arguments, void* results) override {
    kernel_.queue(arguments.count, arrays_of(arguments), results);
  }

 private:
  static ArrayKernel::Arrays arrays_of(const math::Arguments& arguments) {
    const auto& [x, y, z] = arguments.arrays;
    return {x, y, z, arguments.fourth};
  }

  ArrayKernel kernel_;
  std::optional<ArrayKernel> screen_;
};

class MathBackend final : public OnDevice<math::Backend> {
 public:
  using OnDevice::OnDevice;

  bool usable() override { return maker_.failed_in_building(); }
  [[nodiscard]] bool screens() const override { return true; }
  [[nodiscard]] bool has_forms() const override { return true; }

  [[nodiscard]] std::optional<std::string> cannot(const math::Case& c) const override {
    if (c.rounding != math::Rounding::nearest) return "OpenCL C always rounds to nearest";
    if (c.fast && dialect_.version < '2') return "relaxed math has no bounds before OpenCL 2.0";
    if (c.fast && (c.function == "exp10" || c.function == "tanh")) {
      return "in relaxed math this function may be derived from others, and then has no bound";
    }
    if (c.inputs == math::Inputs::screen && !dialect_.has_f64)
      return "a screen needs f64, which the device does not have";
    if (!math_source(c)) return "OpenCL C has no such function";
    if (c.form == math::Form::precise &&
        (property<cl_device_fp_config>(device(), CL_DEVICE_SINGLE_FP_CONFIG) &
         CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) == 0)
      return "the device does not claim to round division and square roots correctly";
    return dialect_.lacks(encoding_of(c.precision));
  }

  std::unique_ptr<math::Kernel> kernel(const math::Case& c) override {
    const std::size_t size = math::carrier_bytes(c.precision);
    std::optional<ArrayKernel> screen;
    if (c.inputs == math::Inputs::screen)
      screen = maker_.make(*this, screen_source(c), "", {0, sizeof(math::Suspect), 1});
    return std::make_unique<DeviceKernel>(
        maker_.make(*this, math_source(c).value_or(""), math_options(c, dialect_.version),
                    {size, size, static_cast<std::size_t>(c.width)}),
        std::move(screen));
  }

 private:
  Dialect dialect_{device()};
  KernelMaker maker_;
};

}  // namespace

std::unique_ptr<Backend> open_math(const std::string& device) {
  return std::make_unique<MathBackend>(device);
}

}  // namespace mathcts::opencl
