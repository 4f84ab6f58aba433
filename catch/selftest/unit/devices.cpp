// Faults that only a device or a 16-bit function can have, which no library for --load can plant.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "core/areas.hpp"
#include "judge/judge.hpp"
#include "mathcts/complex/backend.hpp"
#include "mathcts/format.hpp"
#include "mathcts/math/backend.hpp"

namespace selftest {
namespace {

using namespace mathcts;

Result judged(const std::string& id, mathcts::Backend& backend) {
  static const Contract contract(load_profiles({}), "direct", {});
  const AnyCase info = parse_case(id);
  Observation seen;
  execute(backend, {info, 1, "", contract.zones(info), [] {}, [](double) {}}, seen);
  return judge(contract, info, seen);
}

/// It has `make`, which gives back its argument, and `conj`.
class ComplexDevice final : public complex::Backend {
 public:
  explicit ComplexDevice(bool faulty) : faulty_(faulty) {}

  [[nodiscard]] std::optional<std::string> cannot(const complex::Case& /*c*/) const override {
    return std::nullopt;
  }
  complex::Layout layout(const complex::Case& /*c*/) override { return {}; }

  void evaluate_on_host(const complex::Case& c, std::span<const complex::Input> inputs,
                        std::span<complex::Number> results) override {
    for (std::size_t i = 0; i < inputs.size(); ++i)
      results[i] = c.function == "conj" ? std::conj(inputs[i][0]) : inputs[i][0];
  }

  void evaluate(const complex::Case& c, std::span<const complex::Input> inputs,
                std::span<complex::Number> results) override {
    evaluate_on_host(c, inputs, results);
    if (!faulty_) return;
    // A parameter that is read one part too late, or a device that computes in f32.
    for (complex::Number& z : results)
      z = c.inputs == complex::Inputs::by_value
              ? complex::Number(z.imag(), 0)
              : complex::Number(static_cast<float>(z.real()), z.imag());
  }

 private:
  bool faulty_;
};

TEST_CASE("A device that differs from its host, or misplaces a parameter, is caught") {
  const auto [id, check] = GENERATE(table<std::string, std::string>(
      {{"complex/conj/f64/c/host=8", "host-device"}, {"complex/make/f64/c/by-value", "exact"}}));
  for (const bool faulty : {false, true}) {
    CAPTURE(id, faulty);
    ComplexDevice device(faulty);
    const Result result = judged(id, device);
    CHECK(result.verdict == (faulty ? Verdict::fail : Verdict::pass));
    if (faulty) CHECK(std::ranges::count(result.findings, check, &Finding::check) == 1);
  }
}

/// sqrt and mul, computed in double and then rounded.
class HalfKernel final : public math::Kernel {
 public:
  HalfKernel(Precision precision, std::string fault)
      : format_(precision), fault_(std::move(fault)) {}

  const void* evaluate(const math::Arguments& arguments) override {
    const auto* x = static_cast<const float*>(arguments.arrays[0]);
    const auto* y = static_cast<const float*>(arguments.arrays[1]);
    results_.resize(arguments.count);
    for (std::size_t i = 0; i < arguments.count; ++i) {
      const double exact = y == nullptr ? std::sqrt(double{x[i]}) : double{x[i]} * y[i];
      double result = format_.round(exact);
      if (fault_ == "truncates" && std::isfinite(result) && std::abs(result) > std::abs(exact))
        result = format_.stepped(result, -1);
      if (fault_ == "flushes" && std::abs(result) < format_.min) result *= 0;
      if (fault_ == "one-input" && x[i] == 1.171875F) result = format_.stepped(result, 1);
      results_[i] = static_cast<float>(result);
    }
    return results_.data();
  }

  const float* sweep(std::uint32_t /*first*/, std::size_t /*count*/) override {
    throw Unsupported("it has no f32");
  }

 private:
  Format format_;
  std::string fault_;
  std::vector<float> results_;
};

class HalfDevice final : public math::Backend {
 public:
  explicit HalfDevice(std::string fault) : fault_(std::move(fault)) {}

  [[nodiscard]] std::optional<std::string> cannot(const math::Case& /*c*/) const override {
    return std::nullopt;
  }
  std::unique_ptr<math::Kernel> kernel(const math::Case& c) override {
    return std::make_unique<HalfKernel>(c.precision, fault_);
  }

 private:
  std::string fault_;
};

TEST_CASE("A fault of a 16-bit function is caught") {
  const auto [id, fault] =
      GENERATE(table<std::string, std::string>({{"math/sqrt/f16/exhaustive", "one-input"},
                                                {"math/sqrt/bf16/exhaustive", "one-input"},
                                                {"math/mul/bf16/bits=10", "truncates"},
                                                {"math/mul/f16/bits=10", "flushes"}}));
  CAPTURE(id, fault);
  HalfDevice right("");
  HalfDevice wrong(fault);
  CHECK(judged(id, right).verdict == Verdict::pass);
  CHECK(judged(id, wrong).verdict == Verdict::fail);
}

}  // namespace
}  // namespace selftest
