// The calls of plan.cpp, as the text of a reproducer.
#pragma once

#include <algorithm>

#include "mathcts/fft/caller.hpp"

namespace mathcts::clfft {

class Caller final : public fft::Caller {
 public:
  explicit Caller(Description about) : about_(std::move(about)) {}

  void set_up(repro::Program& program) const override {
    repro::on_opencl(program, about_);
    program.toolchain.link.emplace_back("-lclFFT");
    program.add("@use clfft/library\nconst Library library;");
  }

  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override {
    const fft::Problem& problem = call.c.problem;
    repro::Values values = call.values;
    for (std::string* layout : {&values["ilayout"], &values["olayout"]})
      std::ranges::transform(*layout, layout->begin(),
                             [](char c) { return static_cast<char>(std::toupper(c)); });
    values.insert(
        {{"precision", problem.precision == Precision::f64 ? "DOUBLE" : "SINGLE"},
         {"placement", problem.in_place() ? "INPLACE" : "OUTOFPLACE"},
         {"direction", problem.direction == fft::Direction::forward ? "FORWARD" : "BACKWARD"}});
    return program.text("clfft/plan", values);
  }

 private:
  Description about_;
};

}  // namespace mathcts::clfft
