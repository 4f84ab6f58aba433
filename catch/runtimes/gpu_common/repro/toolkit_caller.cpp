#include "toolkit_caller.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mathcts/complex/catalogue.hpp"
#include "mathcts/convert/caller.hpp"
#include "mathcts/intrinsic/caller.hpp"
#include "mathcts/math/caller.hpp"
#include "routines/repro/complex_text.hpp"
#include "row_text.hpp"

namespace mathcts::gpu {
namespace {

using math::Form;
using repro::Mapping;
using repro::Program;

/// Where the functions run, and what builds them.
struct Side {
  Language language;
  Description about;

  [[nodiscard]] bool is_hip() const { return language.name == "hip"; }

  void set_up(Program& program) const {
    (is_hip() ? repro::on_hip : repro::on_cuda)(program, about);
    std::ranges::copy(language.flags, std::back_inserter(program.toolchain.flags));
    program.values["header"] = is_hip() ? "hip/hip_" : "cuda_";
    program.values["space"] = about.device.kind == "host" ? "" : "__device__ ";
    if (is_hip()) program.add("#include <hip/hip_runtime.h>");
  }

  /// `values` have the "body".
  void define(repro::Values values, const Mapping& mapping, Program& program,
              Form form = Form::usual) const {
    const bool on_host = about.device.kind == "host";
    const bool folded = !mapping.constants.empty();
    values = mapping.values(std::move(values));
    values.insert({{"on_host", repro::when(on_host)},
                   {"folded", repro::when(folded)},
                   {"rtc", language.compilations ? (is_hip() ? "hiprtc" : "nvrtc") : ""},
                   {"arrays", folded ? "" : mapping.each(", const " + mapping.in + "* in{1}", "")},
                   {"uploads", folded ? "" : mapping.each("OnDevice {0}(in{1});")},
                   {"pointers", folded ? "" : mapping.each(", {0}.data", "")},
                   {"addresses", folded ? "" : mapping.each(", &{0}.data", "")}});
    const std::string kernel = program.text("gpu_common/kernel", values);
    if (language.compilations) {
      values["source"] = kernel;
      values["compilations"] = compilations(form, kernel, program);
      program.toolchain.link.emplace_back("-ldl");
      // Before ROCm 5.3 the compiler is a part of the runtime.
      if (about.libraries.front().find("amdhip64") == std::string::npos)
        program.toolchain.link.push_back(fmt::format("-l{}", values["rtc"]));
    } else {
      program.define(kernel);
    }
    program.define(program.text(on_host ? "host_common/evaluate" : "gpu_common/evaluate", values));
  }

  /// The statements that give the kernel.
  [[nodiscard]] std::string compilations(Form form, const std::string& source,
                                         const Program& program) const {
    std::vector<std::string> calls;
    const bool headers = source.find("#include") != std::string::npos;
    for (std::vector<std::string> options :
         language.compilations(form, about.device.architecture, headers)) {
      std::ranges::transform(options, options.begin(), repro::string_literal);
      calls.push_back(fmt::format("compile({{{}}});", fmt::join(options, ", ")));
    }
    return program.text(
        "gpu_common/compilations",
        {{"earlier", calls.size() > 1 ? calls.front() : ""}, {"last", calls.back()}});
  }
};

/// The forms that only options or constants give have the usual form's row.
std::string row_of(math::Case c) {
  if (c.form == Form::usual) c.rounding = math::Rounding::nearest;
  if (c.form == Form::unfused && c.function == "muladd") c.function = "mad";
  if (c.form >= Form::folded) c.form = Form::usual;
  return fmt::format("{}/{}{}{}", name_of(c.precision), c.function, manner_of(c),
                     c.inputs == math::Inputs::screen ? "/screen" : "");
}
std::string row_of(const convert::Case& c) { return "convert/" + binding_of(c); }
std::string row_of(const intrinsic::Case& c) { return "intrinsic/" + binding_of(c); }

template <class Case>
class RowCaller final : public repro::ElementCaller<Case> {
 public:
  explicit RowCaller(Side side) : side_(std::move(side)) {}

  void set_up(Program& program) const override { side_.set_up(program); }

  void define(const Case& c, Mapping& mapping, Program& program) const override {
    Form form = Form::usual;
    if constexpr (std::is_same_v<Case, math::Case>) form = c.form;
    if (form >= Form::folded && !side_.language.compilations)
      throw Unsupported("only a compiler at run time has that form");
    side_.define(row_values(row_of(c), mapping, program), mapping, program, form);
  }

 private:
  Side side_;
};

class ComplexCaller final : public complex::Caller {
 public:
  explicit ComplexCaller(Side side) : side_(std::move(side)) {}

  void set_up(Program& program) const override { side_.set_up(program); }

  void define(const complex::Case& c, Mapping& mapping, Program& program) const override {
    const repro::Values names = spell(c, program);
    if (c.inputs == complex::Inputs::by_value) {
      program.add("@use gpu_common/on_device");
      return program.define(program.text("gpu_common/by_value", mapping.values(names)));
    }
    const repro::Values values{
        {"body", routines::complex_statements(c, mapping, names.at("type"), names.at("call"))}};
    side_.define(values, mapping, program);
    if (c.inputs != complex::Inputs::host) return;
    repro::Values twin = mapping.values(values);
    twin["twin"] = repro::when(true);
    program.define(program.text("host_common/evaluate", twin));
  }

  repro::Values spell(const complex::Case& c, Program& program) const override {
    const bool single = c.precision == Precision::f32;
    if (c.type == complex::Type::cxx) {
      if (side_.is_hip()) throw Unsupported("the runtime has no such type");
      program.define("#include <cuda/std/complex>");
      return {{"type", single ? "cuda::std::complex<float>" : "cuda::std::complex<double>"},
              {"call", routines::class_call(c, "cuda::std")}};
    }
    // In quotes it stays below the runtime's header, which HIP's needs.
    program.define(side_.is_hip() ? R"(#include "hip/hip_complex.h")" : "#include <cuComplex.h>");
    const std::string prefix = side_.is_hip() ? "hip" : "cu";
    const auto type = [&](bool of_floats) {
      return prefix + (of_floats ? "FloatComplex" : "DoubleComplex");
    };
    const Mapping arguments{"", "", complex::function_named(c.function).arity};
    std::string call = fmt::format("{}C{}{}({})", prefix, c.function == "conj" ? "onj" : c.function,
                                   single ? "f" : "", arguments.each("{0}", ", "));
    if (c.function == "make") call = fmt::format("make_{}(x, y)", type(single));
    if (c.function == "widen") call = prefix + "ComplexFloatToDouble(x)";
    if (c.function == "narrow") call = prefix + "ComplexDoubleToFloat(x)";
    // A number is made of reals, and so any complex type is the wrong one.
    const bool of_reals = c.function == "make" && c.inputs == complex::Inputs::arguments;
    return {{"call", call},
            {"type", of_reals ? (single ? "float" : "double") : type(single)},
            {"other", type(of_reals == single)}};
  }

 private:
  Side side_;
};

}  // namespace

std::shared_ptr<const repro::Caller> toolkit_caller(std::string_view area, const Language& language,
                                                    const Description& about) {
  const Side side{language, about};
  if (area == "complex") return std::make_shared<ComplexCaller>(side);
  if (area == "convert") return std::make_shared<RowCaller<convert::Case>>(side);
  if (area == "intrinsic") return std::make_shared<RowCaller<intrinsic::Case>>(side);
  return std::make_shared<RowCaller<math::Case>>(side);
}

}  // namespace mathcts::gpu
