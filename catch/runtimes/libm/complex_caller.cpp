// Writes the calls that complex_routines.cpp makes.
#include <fmt/format.h>

#include "complex_routines.hpp"
#include "mathcts/complex/catalogue.hpp"
#include "routines/repro/complex_text.hpp"

namespace mathcts::libm {
namespace {

/// The operators of _Complex are written as those of the class are.
std::string compiled_call(const complex::Case& c) {
  if (c.type == complex::Type::c) {
    if (c.function == "make") return "C{x, y}";
    if (c.function == "widen") return "(_Complex double)x";
    if (c.function == "narrow") return "(_Complex float)x";
  }
  return routines::class_call(c, "std");
}

class ComplexCaller final : public complex::Caller {
 public:
  explicit ComplexCaller(std::vector<std::string> libraries) : libraries_(std::move(libraries)) {}

  /// Only the case says whether a library is opened.
  void set_up(repro::Program& /*program*/) const override {}

  void define(const complex::Case& c, repro::Mapping& mapping,
              repro::Program& program) const override {
    const complex::Function& function = complex::function_named(c.function);
    const std::string real = c.precision == Precision::f32 ? "float" : "double";
    const bool of_class = c.type == complex::Type::cxx;
    const std::string type =
        of_class ? fmt::format("std::complex<{}>", real) : fmt::format("_Complex {}", real);
    const std::string symbol = of_class ? "" : symbol_of(function, c.precision);
    const std::string call =
        symbol.empty() ? compiled_call(c) : fmt::format("function({})", mapping.each("{0}", ", "));

    program.values["by_address"] = repro::when(true);
    repro::on_host(program, symbol.empty() ? std::vector<std::string>() : libraries_);
    if (symbol.empty()) program.toolchain.flags.emplace_back("-ffp-contract=off");
    if (of_class) program.add("#include <complex>");
    program.define(program.text(
        "host_common/evaluate",
        mapping.values({{"symbol", symbol.empty() ? "" : repro::string_literal(symbol)},
                        {"prototype", fmt::format("{} (*)({})", function.real_result ? real : type,
                                                  mapping.each(type, ", "))},
                        {"body", routines::complex_statements(c, mapping, type, call)}})));
  }

 private:
  std::vector<std::string> libraries_;
};

}  // namespace

std::shared_ptr<const repro::Caller> complex_caller(std::vector<std::string> libraries) {
  return std::make_shared<ComplexCaller>(std::move(libraries));
}

}  // namespace mathcts::libm
