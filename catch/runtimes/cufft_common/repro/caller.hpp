// The calls of plan.cpp, as the text of a reproducer.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "../vocabulary.hpp"
#include "gpu_common/repro/fft_caller.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::cufft {

class Caller final : public fft::Caller {
 public:
  enum class Library { cufft, hipfft };

  Caller(Description about, Library library)
      : about_(std::move(about)), hip_(library == Library::hipfft) {}

  void set_up(repro::Program& program) const override {
    (hip_ ? repro::on_hip : repro::on_cuda)(program, about_);
    program.toolchain.link = {hip_ ? "-lhipfft" : "-lcufft"};
    program.values.insert({{"fft", hip_ ? "hipfft" : "cufft"},
                           {"FFT", hip_ ? "HIPFFT" : "CUFFT"},
                           {"GPU", hip_ ? "HIP" : "CUDA"}});
  }

  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override {
    const fft::Problem& problem = call.c.problem;
    repro::Values values = values_of(call, program);
    for (const fft::Side side : fft::both_sides) {
      const bool input = side == fft::Side::input;
      const std::string prefix = input ? "i" : "o";
      const bool real = is_real(problem, side);
      if (!fft::is_packed(problem)) {
        values[prefix + "nembed"] = fmt::to_string(fmt::join(
            fft::embedding<long long>(problem, side).value_or(std::vector<long long>()), ", "));
      }
      values[prefix + "domain"] = real ? "R" : "C";
      values[prefix + "callback"] = fmt::format(
          "{}{}", real ? "REAL" : "COMPLEX", problem.precision == Precision::f64 ? "_DOUBLE" : "");
      if (hip_ || !problem.has_callback(side)) continue;
      // cuFFT may link both into one kernel, so each side has a source of its own.
      repro::Values one = values;
      one[input ? "store" : "load"].clear();
      one["offset"] = "unsigned long long";
      values[prefix + "source"] = program.text("gpu_common/fft_callbacks", one);
      program.toolchain.link.emplace_back("-lnvrtc");
    }
    values["bits"] =
        std::array{"32F", "64F", "16F", "16BF"}.at(static_cast<std::size_t>(problem.precision));
    return program.text("cufft_common/plan", values);
  }

  [[nodiscard]] std::string misuse(const fft::Call& call, repro::Program& program) const override {
    const fft::Case& c = call.c;
    repro::Values values = values_of(call, program);
    fft::Problem bad = with_bad_size(c.problem, c.misuse);
    bad.lengths.resize(c.misuse == fft::Misuse::excess_rank ? 4 : bad.lengths.size(), 2);
    values["rank"] =
        c.misuse == fft::Misuse::negative_rank ? "-1" : fmt::to_string(bad.lengths.size());
    values["lengths"] = fmt::to_string(fmt::join(bad.lengths, ", "));
    values["batch"] = fmt::to_string(bad.batch);
    std::vector<std::string> words(status_words.size());
    std::ranges::transform(status_words, words.begin(), repro::string_literal);
    values["statuses"] = repro::listed(words);
    return program.text("cufft_common/misuse", values);
  }

 private:
  [[nodiscard]] repro::Values values_of(const fft::Call& call, repro::Program& program) const {
    const fft::Problem& problem = call.c.problem;
    const Planner planner = choose_planner(problem, call.c.life, call.variety);
    const std::string& prefix = program.values.at("fft");
    const bool xt = planner == Planner::xt;
    const auto pointer = [&](fft::Side side, const char* key) {
      if (xt || is_real(problem, side)) return call.values.at(key);
      return fmt::format("({}{}Complex*){}", prefix,
                         problem.precision == Precision::f64 ? "Double" : "", call.values.at(key));
    };
    const bool forward = problem.direction == fft::Direction::forward;
    const std::string sign = fmt::format(", {}_{}", program.values.at("FFT"),
                                         forward ? "FORWARD" : (hip_ ? "BACKWARD" : "INVERSE"));
    const std::string execute = fmt::format(
        "{}{}Exec{}(handle, {}, {}{})", prefix, xt ? "Xt" : "", xt ? "" : type_name(problem),
        pointer(fft::Side::input, "ipointer"), pointer(fft::Side::output, "opointer"),
        xt || !is_half_real(problem) ? sign : "");
    repro::Values values = gpu::fft_values(call, "CHECK(" + execute + ");", program);
    values.insert(
        {{"execute_call", execute},
         {"type", std::string(type_name(problem))},
         {std::array{"fixed_rank", "many", "many64", "xt"}.at(static_cast<std::size_t>(planner)),
          "1"},
         {"line", repro::when(problem.lengths.size() == 1)},
         {"number", planner == Planner::many ? "int" : "long long"}});
    return values;
  }

  Description about_;
  bool hip_;
};

}  // namespace mathcts::cufft
