// The calls of plan.cpp, as the text of a reproducer.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "../tensor.hpp"
#include "mathcts/fft/caller.hpp"

namespace mathcts::acl {

class Caller final : public fft::Caller {
 public:
  explicit Caller(Description about) : about_(std::move(about)) {}

  void set_up(repro::Program& program) const override {
    repro::on_opencl(program, about_);
    // The library's headers choose this version.
    std::vector<std::string>& flags = program.toolchain.flags;
    std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-DCL_TARGET"); });
    flags.insert(flags.end(), {"-DCL_TARGET_OPENCL_VERSION=300", "-Wno-deprecated-declarations"});
    program.toolchain.link.emplace_back("-larm_compute");
    program.add(program.text("acl/start"));
  }

  [[nodiscard]] bool always_normalises() const override { return true; }

  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override {
    const fft::Problem& problem = call.c.problem;
    const auto first = static_cast<unsigned>(call.variety % 2);
    return program.text(
        "acl/plan", problem.lengths.size() == 2
                        ? values_of(call, problem, problem, fmt::format("{}, {}", first, 1 - first))
                        : values_of(call, problem, problem, fmt::to_string(line_axis(problem))));
  }

  [[nodiscard]] std::string misuse(const fft::Call& call, repro::Program& program) const override {
    const auto [in, out] = misdescribed(call.c.problem, call.c.misuse);
    const std::string axis = call.c.misuse == fft::Misuse::excess_rank ? "2" : "0";
    return program.text("acl/misuse",
                        values_of(call, in, out, in.lengths.size() == 2 ? axis + ", 1" : axis));
  }

 private:
  static repro::Values values_of(const fft::Call& call, const fft::Problem& in,
                                 const fft::Problem& out, const std::string& axes) {
    const auto arguments = [](const Tensor& tensor) {
      return fmt::format("TensorShape({}), /*channels*/ {}, Strides({}), /*bytes*/ {}",
                         fmt::join(tensor.counts, ", "), tensor.channels,
                         fmt::join(tensor.steps, ", "), tensor.bytes());
    };
    repro::Values values = call.values;
    values.insert({{"itensor", arguments(Tensor(in, fft::Side::input))},
                   {"otensor", arguments(Tensor(out, fft::Side::output))},
                   {"axes", axes},
                   {"direction", in.direction == fft::Direction::forward ? "Forward" : "Inverse"}});
    return values;
  }

  Description about_;
};

}  // namespace mathcts::acl
