#include "complex_routines.hpp"

#include <fmt/format.h>

#include <complex>

#include "complex_call.hpp"
#include "mathcts/complex/catalogue.hpp"

namespace mathcts::libm {
namespace {

using routines::ComplexCall;
using routines::Launch;
using routines::LayoutCall;
using routines::on_host;

__extension__ using CFloat = _Complex float;
__extension__ using CDouble = _Complex double;

template <class Result, class C, bool binary>
routines::Routine by_address(void* address) {
  return {[address](const Launch& launch) {
    for (std::size_t i = 0; i < launch.count; ++i) {
      const double* in = static_cast<const double*>(launch.x) + (6 * i);
      const C x = routines::load_complex<C>(in);
      Result result;
      if constexpr (binary) {
        result = reinterpret_cast<Result (*)(C, C)>(address)(x, routines::load_complex<C>(in + 2));
      } else {
        result = reinterpret_cast<Result (*)(C)>(address)(x);
      }
      routines::store_complex(result, static_cast<double*>(launch.out) + (2 * i));
    }
  }};
}

template <class C>
void add_library(const LibrarySet& libraries, Precision precision, routines::Routines& all) {
  for (const complex::Function& function : complex::catalogue()) {
    const std::string_view name = function.name;
    const std::string symbol = symbol_of(function, precision);
    if (symbol.empty()) continue;
    void* address = libraries.find(symbol).address;
    if (address == nullptr) continue;
    auto make =
        function.real_result ? by_address<routines::PartOf<C>, C, false> : by_address<C, C, false>;
    if (function.arity == 2) make = by_address<C, C, true>;
    all[fmt::format("{}/c/{}", name_of(precision), name)] = make(address);
  }
}

#define C_ROWS(ROW, REALS)  \
  REALS(make, 2, (C{x, y})) \
  ROW(add, 2, x + y) ROW(sub, 2, x - y) ROW(mul, 2, x* y) ROW(div, 2, x / y)
#define CXX_ROWS(ROW, REALS) MATHCTS_CXX_COMPLEX_ROWS(ROW, REALS, std)
#define LIST(name, ...) all[prefix + #name].host = on_host<ComplexCall<name##_row, C>>;
#define LIST_REALS(name, ...) all[prefix + #name].host = on_host<ComplexCall<name##_row, T>>;

// Each has the rows of a complex type C, with a cast to the other precision.
#define DEFINE_TYPE(Name, ROWS)                                           \
  template <class C, class Other>                                         \
  struct Name {                                                           \
    using T = routines::PartOf<C>;                                        \
    ROWS(MATHCTS_COMPLEX_ROW, MATHCTS_COMPLEX_ROW)                        \
    MATHCTS_COMPLEX_ROW(cast, 1, static_cast<Other>(x))                   \
    static void add(const std::string& prefix, routines::Routines& all) { \
      ROWS(LIST, LIST_REALS)                                              \
      all[prefix + (sizeof(T) == 4 ? "widen" : "narrow")].host =          \
          on_host<ComplexCall<cast_row, C>>;                              \
      all[prefix + "layout"].host = on_host<LayoutCall<C>>;               \
    }                                                                     \
  };
DEFINE_TYPE(CType, C_ROWS)
DEFINE_TYPE(CxxType, CXX_ROWS)

}  // namespace

std::string symbol_of(const complex::Function& function, Precision precision) {
  const std::string_view name = function.name;
  if ((function.arity > 1 && name != "pow") || function.cast_to || name == "make") return "";
  return fmt::format("{}{}{}", name == "conj" ? "" : "c", name,
                     precision == Precision::f32 ? "f" : "");
}

routines::Routines library_routines(const LibrarySet& libraries) {
  routines::Routines all;
  add_library<CFloat>(libraries, Precision::f32, all);
  add_library<CDouble>(libraries, Precision::f64, all);
  return all;
}

routines::Routines compiled_routines() {
  routines::Routines all;
  CType<CFloat, CDouble>::add("f32/c/", all);
  CType<CDouble, CFloat>::add("f64/c/", all);
  CxxType<std::complex<float>, std::complex<double>>::add("f32/cxx/", all);
  CxxType<std::complex<double>, std::complex<float>>::add("f64/cxx/", all);
  return all;
}

}  // namespace mathcts::libm
