// The C library's math functions, and any library that has them under the same names.
#include "mathcts/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "complex_routines.hpp"
#include "host_common/repro/functions_caller.hpp"
#include "mathcts/math/catalogue.hpp"
#include "site.hpp"

namespace mathcts::libm {
namespace {

using host::EntryPoint;
using host::Signature;

EntryPoint entry_point(const math::Case& c) {
  using enum Signature;
  static const std::map<std::string_view, Signature> signatures{{"ilogb", gives_int},
                                                                {"lrint", gives_long},
                                                                {"lround", gives_long},
                                                                {"frexp", beside_int},
                                                                {"frexp_exp", int_beside},
                                                                {"modf", beside_real},
                                                                {"modf_int", real_beside},
                                                                {"sincos", first_pointer},
                                                                {"sincos_cos", second_pointer},
                                                                {"remquo", beside_quotient},
                                                                {"remquo_quo", quotient_beside},
                                                                {"llrint", gives_long},
                                                                {"llround", gives_long},
                                                                {"jn", order_first},
                                                                {"yn", order_first},
                                                                {"sincospi", first_pointer},
                                                                {"sincospi_cos", second_pointer}};
  const std::string_view f = c.precision == Precision::f32 ? "f" : "";
  // C has macros for some of these, and glibc the functions behind them.
  static const std::map<std::string_view, std::pair<std::string_view, Signature>> renamed{
      {"isnan", {"__isnan{}", gives_truth}},     {"isinf", {"__isinf{}", gives_truth}},
      {"isfinite", {"__finite{}", gives_truth}}, {"signbit", {"__signbit{}", gives_truth}},
      {"signgam", {"lgamma{}_r", int_beside}},   {"maxmag", {"fmaxmag{}", plain}},
      {"minmag", {"fminmag{}", plain}}};
  if (const auto other = renamed.find(c.function); other != renamed.end())
    return {fmt::format(fmt::runtime(other->second.first), f), other->second.second};
  // A library may well have functions of these names, as libc has div and step, that mean something
  // else.
  constexpr std::array<std::string_view, 15> common_words{
      "add",   "sub",   "mul",  "div",  "rcp",      "neg",      "mad",    "muladd",
      "fract", "clamp", "step", "sign", "saturate", "isnormal", "degrees"};
  if (std::ranges::count(common_words, math::function_named(c.function).family()) != 0)
    return {"standard name for this function"};
  const auto found = signatures.find(c.function);
  return {fmt::format("{}{}", math::function_named(c.function).family(), f),
          found == signatures.end() ? plain : found->second};
}

bool same_contents(const std::string& one, const std::string& other) {
  std::ifstream first(one, std::ios::binary);
  std::ifstream second(other, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return one == other || std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

class LibmAdapter final : public Adapter {
 public:
  explicit LibmAdapter(const std::vector<std::string>& names)
      : built_in_(names.empty()),
        names_(built_in_ ? std::vector<std::string>{"libm.so.6"} : names) {}

  std::vector<Description> discover() override {
    const auto defined = [this](const math::Function& function) {
      return std::ranges::any_of(
          std::array{Precision::f32, Precision::f64}, [&](Precision precision) {
            const math::Case c{std::string(function.name), precision, math::Inputs::special, 0, {}};
            return libraries_.find(entry_point(c).symbol).address != nullptr;
          });
    };
    if (std::ranges::none_of(math::catalogue(), defined) && library_routines(libraries_).empty()) {
      throw Absent("it defines none of C's math functions, such as exp or sinf");
    }
    Description found;
    found.version = "0";
    found.libraries = libraries_.paths();
    if (same_contents(found.libraries.front(), LibrarySet({"libm.so.6"}).paths().front())) {
      found.version = found.components["glibc"] = glibc_version();
      found.version_text = "glibc " + found.version;
    }
    if (built_in_) {
#ifndef __clang__
      found.components["gcc"] = version_in(__VERSION__);
#endif
    }
    found.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    return {found};
  }

  std::unique_ptr<Backend> open(std::string_view area, const std::string& /*device*/) override {
    if (area == "math") return host::open_math(libraries_, entry_point);
    routines::Routines all = library_routines(libraries_);
    if (built_in_) all.merge(compiled_routines());
    return routines::open_complex(std::move(all), std::make_unique<routines::Site>());
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view area,
                                              const Description& /*about*/) override {
    return area == "math" ? host::math_caller(names_, entry_point) : complex_caller(names_);
  }

 private:
  bool built_in_;
  std::vector<std::string> names_;
  LibrarySet libraries_{names_};
};

}  // namespace
}  // namespace mathcts::libm

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& libraries) {
  return std::make_unique<mathcts::libm::LibmAdapter>(libraries).release();
}
