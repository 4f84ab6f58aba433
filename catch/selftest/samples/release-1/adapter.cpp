#include <cmath>
#include <mathcts/adapter.hpp>
#include <mathcts/blas/backend.hpp>
#include <mathcts/complex/backend.hpp>
#include <mathcts/errors.hpp>
#include <mathcts/library_set.hpp>
#include <mathcts/math/backend.hpp>
#include <mathcts/opencl/backend.hpp>

using namespace mathcts;

namespace {

/// It takes any routine on matrices that it does not know for one that it does.
struct Blas final : blas::Backend {
  std::optional<std::string> cannot(const blas::Case& c) const override {
    switch (c.routine) {
      case blas::Routine::gemv:
      case blas::Routine::gemm:
      case blas::Routine::gemm_batched:
      case blas::Routine::gemm_strided:
      case blas::Routine::trsm: return "it has no matrices";
      default: return std::nullopt;
    }
  }
  blas::Reply launch(const blas::Call& call) override {
    const blas::Operand& x = call.operands[0];
    for (std::int64_t i = 0; i < call.c.n; ++i)
      x.pointer(x.start() + i * x.step).as<float>()[0] *=
          bits_of(call.c.alpha, call.c.type).as<float>();
    return {std::string(name_of(call.c.routine)), ""};
  }
};

struct Kernel final : math::Kernel {
  const void* evaluate(const math::Arguments& arguments) override {
    const auto* x = static_cast<const float*>(arguments.arrays[0]);
    results.assign(x, x + arguments.count);
    for (float& y : results) y = fabsf.call<float>(y);
    return results.data();
  }
  const float* sweep(std::uint32_t, std::size_t) override { throw Unsupported("it has no sweep"); }

  Symbol fabsf = LibrarySet({"libm.so.6"}).find("fabsf");
  std::vector<float> results;
};

struct Math final : math::Backend {
  std::optional<std::string> cannot(const math::Case&) const override { return std::nullopt; }
  std::unique_ptr<math::Kernel> kernel(const math::Case&) override {
    return std::make_unique<Kernel>();
  }
};

struct Complex final : complex::Backend {
  std::optional<std::string> cannot(const complex::Case&) const override { return std::nullopt; }
  void evaluate(const complex::Case&, std::span<const complex::Input> inputs,
                std::span<complex::Number> results) override {
    for (std::size_t i = 0; i < inputs.size(); ++i) results[i] = std::conj(inputs[i][0]);
  }
  complex::Layout layout(const complex::Case&) override { return {8, 4}; }
};

struct OpenCl final : ocl::Backend {
  ocl::Claims claims() const override { return {.abilities = {{Precision::f32, {}}}}; }
  ocl::Launched run(const ocl::Launch&) override { throw Unsupported("it has no compiler"); }
};

struct Released final : Adapter {
  std::vector<Description> discover() override {
    return {
        {.version = version_in("released-1.0"), .libraries = LibrarySet({"libm.so.6"}).paths()}};
  }
  std::unique_ptr<Backend> open(std::string_view area, const std::string&) override {
    if (area == "blas") return std::make_unique<Blas>();
    if (area == "math") return std::make_unique<Math>();
    if (area == "complex") return std::make_unique<Complex>();
    return std::make_unique<OpenCl>();
  }
};

}  // namespace

Adapter* mathcts_adapter_v1(const std::vector<std::string>&) { return new Released; }
