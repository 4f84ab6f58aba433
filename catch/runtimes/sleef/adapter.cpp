// SLEEF's scalar functions, each in its most accurate form.
#include "mathcts/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "host_common/repro/functions_caller.hpp"
#include "mathcts/math/catalogue.hpp"

namespace mathcts::sleef {
namespace {

using host::Signature;

host::EntryPoint entry_point(const math::Case& c) {
  struct Naming {
    std::string_view stem;
    std::string_view accuracy;
    Signature signature = Signature::plain;
  };
  static const std::map<std::string_view, Naming> unusual{
      {"sinpi", {"sinpi", "_u05"}},
      {"cospi", {"cospi", "_u05"}},
      {"hypot", {"hypot", "_u05"}},
      {"sqrt", {"sqrt", "_u05"}},
      {"erfc", {"erfc", "_u15"}},
      {"frexp", {"frfrexp", ""}},
      {"frexp_exp", {"expfrexp", "", Signature::gives_int}},
      {"ilogb", {"ilogb", "", Signature::gives_int}},
      {"sincos", {"sincos", "_u10", Signature::first_member}},
      {"sincos_cos", {"sincos", "_u10", Signature::second_member}},
      {"sincospi", {"sincospi", "_u05", Signature::first_member}},
      {"sincospi_cos", {"sincospi", "_u05", Signature::second_member}},
      {"modf", {"modf", "", Signature::first_member}},
      {"modf_int", {"modf", "", Signature::second_member}},
  };
  const bool approximate =
      math::function_named(c.function).exactness == math::Exactness::approximate;
  const auto found = unusual.find(c.function);
  const Naming naming =
      found != unusual.end() ? found->second : Naming{c.function, approximate ? "_u10" : ""};
  return {fmt::format("Sleef_{}{}{}", naming.stem, c.precision == Precision::f32 ? "f" : "",
                      naming.accuracy),
          naming.signature};
}

/// Every release since 3.5 has these.
std::vector<std::string> known_symbols() {
  std::vector<std::string> symbols;
  for (const char* function :
       {"sin",   "cos",      "tan",       "sincos", "sinpi", "cospi",     "asin",   "acos",
        "atan",  "atan2",    "sinh",      "cosh",   "tanh",  "asinh",     "acosh",  "atanh",
        "exp",   "exp2",     "exp10",     "expm1",  "log",   "log2",      "log10",  "log1p",
        "pow",   "sqrt",     "cbrt",      "hypot",  "erf",   "erfc",      "tgamma", "lgamma",
        "fma",   "fmod",     "remainder", "ldexp",  "frexp", "frexp_exp", "ilogb",  "modf",
        "fabs",  "copysign", "fmax",      "fmin",   "fdim",  "nextafter", "floor",  "ceil",
        "trunc", "round",    "rint"}) {
    for (const Precision precision : {Precision::f32, Precision::f64})
      symbols.push_back(entry_point({function, precision, math::Inputs::special, 0, {}}).symbol);
  }
  return symbols;
}

class SleefAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    Description found;
    found.libraries = libraries_.paths();
    libraries_.require(known_symbols());
    identify_file(found, found.libraries.front(), MATHCTS_FOUND_HEAD, MATHCTS_FOUND_NAME);
    found.version_text = "SLEEF " + found.version;
    found.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    return {found};
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& /*device*/) override {
    return host::open_math(libraries_, entry_point);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& /*about*/) override {
    return host::math_caller(names_, entry_point);
  }

 private:
  std::vector<std::string> names_{"libsleef.so.3"};
  LibrarySet libraries_{names_};
};

}  // namespace
}  // namespace mathcts::sleef

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::sleef::SleefAdapter>().release();
}
