// The calls of plan.cpp, as the text of a reproducer.
#pragma once

#include <fmt/format.h>

#include "mathcts/fft/caller.hpp"

namespace mathcts::vkfft {

class Caller final : public fft::Caller {
 public:
  explicit Caller(Description about) : about_(std::move(about)) {}

  void set_up(repro::Program& program) const override {
    repro::on_opencl(program, about_);
    // The library is a header, which takes minutes to optimise.
    std::erase(program.toolchain.flags, "-O1");
    program.toolchain.flags.emplace_back("-DVKFFT_BACKEND=3");
  }

  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override {
    const fft::Problem& problem = call.c.problem;
    repro::Values values = call.values;
    const auto real = static_cast<std::int64_t>(bytes_of(problem.precision));
    for (const fft::Side side : fft::both_sides) {
      // Its `buffer` is the complex side of a real transform, and otherwise the output.
      const bool buffer = (side == fft::Side::input) == (problem.operation == fft::Operation::c2r);
      const std::string name = buffer ? "buffer" : "inputBuffer";
      const fft::Layout& layout = problem.layout(side);
      const std::int64_t first = call.first.at(static_cast<std::size_t>(side));
      const std::int64_t offset =
          first * real % 2048;  // As in plan.cpp, the rest is a sub-buffer's.
      values[name] = fmt::format("sub_buffer(b.{}, {})",
                                 values.at(side == fft::Side::input ? "iarray" : "oarray"),
                                 first - (offset / real));
      std::string& text = values[name + "_layout"];
      text = fmt::format("c.{0}Offset = {1};\nfor (auto& stride : c.{0}Stride) stride = {2};\n",
                         name, offset, layout.distance);
      for (std::size_t i = 0; i + 1 < layout.strides.size(); ++i)
        text += fmt::format("c.{}Stride[{}] = {};\n", name, i, layout.strides.rbegin()[i + 1]);
      if (buffer)
        values["bytes"] = fmt::to_string(
            offset + (layout.distance * problem.batch * real * (is_real(problem, side) ? 1 : 2)));
    }
    if (!problem.kinds.empty()) {
      const std::string_view kind = name_of(problem.kinds.front());
      values["kind"] =
          fmt::format("performD{}T = {}", kind.starts_with("dct") ? 'C' : 'S', kind.back());
    }
    return program.text("vkfft/plan", values);
  }

 private:
  Description about_;
};

}  // namespace mathcts::vkfft
