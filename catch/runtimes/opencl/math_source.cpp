#include "math_source.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "mathcts/math/catalogue.hpp"
#include "mathcts/math/stretch.hpp"

namespace mathcts::opencl {
namespace {

/// Empty if there is none. V is the case's type, and n is an int of the same width.
std::string expression(const math::Function& function) {
  static const std::map<std::string_view, std::string_view> unusual{
      {"add", "x + y"},
      {"sub", "x - y"},
      {"mul", "x * y"},
      {"div", "x / y"},
      {"rcp", "(V)1 / x"},
      {"ldexp", "ldexp(x, TO_INT(carried_y))"},
      {"ilogb", "TO_V(ilogb(x))"},
      {"frexp", "frexp(x, &n)"},
      {"frexp_exp", "(frexp(x, &n), TO_V(n))"},
      {"modf", "modf(x, &y)"},
      {"modf_int", "(modf(x, &y), y)"},
      {"sincos", "sincos(x, &y)"},
      {"sincos_cos", "(sincos(x, &y), y)"},
      {"remquo", "remquo(x, y, &n)"},
      {"remquo_quo", "(remquo(x, y, &n), TO_V(n % 8))"},
      {"pown", "pown(x, TO_INT(carried_y))"},
      {"rootn", "rootn(x, TO_INT(carried_y))"},
      {"fract", "fract(x, &y)"},
      {"fract_floor", "(fract(x, &y), y)"},
      {"signgam", "(lgamma_r(x, &n), TO_V(n))"},
      {"neg", "-x"},
      {"isnan", "TRUTH(isnan(x))"},
      {"isinf", "TRUTH(isinf(x))"},
      {"isfinite", "TRUTH(isfinite(x))"},
      {"isnormal", "TRUTH(isnormal(x))"},
      {"signbit", "TRUTH(signbit(x))"},
  };
  if (const auto found = unusual.find(function.name); found != unusual.end())
    return std::string(found->second);
  static const std::set<std::string_view> plain{
      "sin",       "cos",    "tan",    "asin",     "acos",      "atan",    "sinh",    "cosh",
      "tanh",      "asinh",  "acosh",  "atanh",    "exp",       "exp2",    "expm1",   "log",
      "log2",      "log10",  "log1p",  "cbrt",     "erf",       "exp10",   "erfc",    "sinpi",
      "cospi",     "rsqrt",  "tgamma", "lgamma",   "atan2",     "pow",     "hypot",   "fdim",
      "fma",       "sqrt",   "floor",  "ceil",     "trunc",     "round",   "rint",    "fmod",
      "remainder", "fmax",   "fmin",   "copysign", "nextafter", "fabs",    "logb",    "tanpi",
      "asinpi",    "acospi", "atanpi", "atan2pi",  "powr",      "degrees", "radians", "mad",
      "maxmag",    "minmag", "clamp",  "step",     "sign"};
  if (!plain.contains(function.name)) return "";
  return fmt::format("{}({})", function.name,
                     std::array{"x", "x, y", "x, y, z"}.at(function.arity() - 1));
}

}  // namespace

std::string math_expression(const math::Case& c) {
  const math::Function& function = math::function_named(c.function);
  const bool single = c.precision == Precision::f32;
  if (c.form == math::Form::half || c.form == math::Form::native) {
    static const std::map<std::string_view, std::string_view> renamed{{"div", "divide"},
                                                                      {"rcp", "recip"}};
    static const std::set<std::string_view> same{"sin", "cos",  "tan",   "exp",  "exp2", "exp10",
                                                 "log", "log2", "log10", "powr", "sqrt", "rsqrt"};
    const auto other = renamed.find(function.name);
    if (!single || (other == renamed.end() && !same.contains(function.name))) return "";
    return fmt::format("{}_{}({})", name_of(c.form),
                       other == renamed.end() ? function.name : other->second,
                       function.arity() == 1 ? "x" : "x, y");
  }
  if (c.form == math::Form::unfused) return c.function == "muladd" ? "x * y + z" : "";
  if (c.form != math::Form::usual && (c.form != math::Form::precise || !single)) return "";
  if (c.width == 1 && c.function == "norm3d") return "length((V3)(x, y, z))";
  if (c.width == 1 && c.function == "norm4d") return "length((V4)(x, y, z, TO_V(in3[i])))";
  return expression(function);
}

std::string math_options(const math::Case& c, char version) {
  if (c.fast) return fmt::format("-cl-std=CL{}.0 -cl-fast-relaxed-math", version);
  return c.form == math::Form::precise ? "-cl-fp32-correctly-rounded-divide-sqrt" : "";
}

std::optional<std::string> math_source(const math::Case& c) {
  const math::Function& function = math::function_named(c.function);
  const std::string result = math_expression(c);
  if (result.empty() || c.precision == Precision::bf16 || (c.fast && c.precision != Precision::f32))
    return std::nullopt;
  const std::string width = c.width == 1 ? "" : std::to_string(c.width);
  const auto load = [&](std::size_t argument) -> std::string {
    if (argument >= function.arity()) return "0";
    if (c.inputs == math::Inputs::exhaustive && c.precision == Precision::f32)
      return "as_float(first + (uint)i)";
    return c.width == 1 ? fmt::format("in{}[i]", argument)
                        : fmt::format("vload{}(i, in{})", width, argument);
  };
  const auto precision = static_cast<std::size_t>(c.precision);
  return fmt::format(
      R"({pragma}
{contraction}
typedef {carrier} T;
typedef {type}3 V3;
typedef {type}4 V4;
typedef {type}{width} V;
#define TO_V convert_{type}{width}
#define TO_INT convert_int{width}
#define TRUTH(truth) TO_V({sign}truth)
kernel void evaluate(global T* out, global const T* in0, global const T* in1, global const T* in2, uint first, global const T* in3) {{
  size_t i = get_global_id(0);
  {carrier}{width} carried_x = {x}, carried_y = {y}, carried_z = {z};
  V x = TO_V(carried_x), y = TO_V(carried_y), z = TO_V(carried_z);
  int{width} n = 0;
  V value = {result};
  {carrier}{width} result = convert_{carrier}{width}(value);
  {store};
}}
)",
      fmt::arg("pragma", std::array{"", "#pragma OPENCL EXTENSION cl_khr_fp64 : enable",
                                    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable"}
                             .at(precision)),
      fmt::arg("contraction",
               c.form == math::Form::unfused ? "#pragma OPENCL FP_CONTRACT OFF" : ""),
      // A vector says yes with -1.
      fmt::arg("sign", c.width == 1 ? "" : "-"),
      fmt::arg("type", std::array{"float", "double", "half"}.at(precision)),
      fmt::arg("carrier", c.precision == Precision::f64 ? "double" : "float"),
      fmt::arg("width", width), fmt::arg("x", load(0)), fmt::arg("y", load(1)),
      fmt::arg("z", load(2)), fmt::arg("result", result),
      fmt::arg("store",
               c.width == 1 ? "out[i] = result" : fmt::format("vstore{}(result, i, out)", width)));
}

std::string screen_source(const math::Case& c) {
  return fmt::format(
      R"(#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef {type} V;
typedef struct {{ double x, y, step_x, step_y, middle, scale, rescale, c0, c1, c2, c3; int length, planted; }} Stretch;
typedef struct {{ double result; float error; int place; }} Suspect;
kernel void evaluate(global Suspect* out, global const Stretch* in0, global void* in1, global void* in2, uint first, global void* in3) {{
  size_t i = get_global_id(0);
  Stretch s = in0[i / {parts}];
  Suspect worst = {{0, -1, 0}};
  int place = i % {parts};
  for (double t = place - s.length / 2; place < s.length; place += {parts}, t += {parts}) {{
    V x = s.x + t * s.step_x, y = s.y + t * s.step_y;
    double result = {result};
    double off = (result - s.middle) * s.scale * s.rescale - (s.c0 + t * (s.c1 + t * (s.c2 + t * s.c3)));
    float error = place == s.planted ? {planted:e}f : fabs((float)off);
    if (!(error <= worst.error) && !isnan(worst.error)) {{
      worst.result = result;
      worst.error = error;
      worst.place = place;
    }}
  }}
  out[i] = worst;
}}
)",
      fmt::arg("type", c.precision == Precision::f64 ? "double" : "float"),
      fmt::arg("parts", math::stretch_parts), fmt::arg("planted", math::planted_error),
      fmt::arg("result", math_expression(c)));
}

}  // namespace mathcts::opencl
