// The calls of plan.cpp, as the text of a reproducer.
#pragma once

#include "gpu_common/repro/fft_caller.hpp"

namespace mathcts::rocfft {

class Caller final : public fft::Caller {
 public:
  explicit Caller(Description about) : about_(std::move(about)) {}

  void set_up(repro::Program& program) const override {
    repro::on_hip(program, about_);
    program.toolchain.link = {"-lrocfft"};
    program.add("@use rocfft/library\nconst Library library;");
  }

  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override {
    const fft::Problem& problem = call.c.problem;
    repro::Values values =
        gpu::fft_values(call, program.text("rocfft/launch", call.values), program);
    values.insert({{"precision", std::array{"single", "double", "half"}.at(
                                     static_cast<std::size_t>(problem.precision))},
                   {"placement", problem.in_place() ? "inplace" : "notinplace"},
                   {"transform", std::string(is_half_real(problem) ? "real_" : "complex_")
                                     .append(name_of(problem.direction))}});
    return program.text("rocfft/plan", values);
  }

 private:
  Description about_;
};

}  // namespace mathcts::rocfft
