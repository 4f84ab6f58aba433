// The complex functions. Each has a row here, a binding in each adapter that has it, and its limits
// in the profiles. annex_g.cpp has the signs that C leaves open at an infinity.
#pragma once

#include <algorithm>

#include "complex/formulas.hpp"

namespace mathcts::complex::declared {

using enum Kind;

constexpr bool real_result = true;

inline bool all_finite(const Input& input) { return std::ranges::all_of(input, is_finite<double>); }

// clang-format off
constexpr auto functions = std::to_array<Declaration>({
    {{"make", 1, exact}, one<mpc_set>},
    {{.name = "widen", .arity = 1, .kind = exact, .cast_to = Precision::f64}, one<mpc_set>},
    {{.name = "narrow", .arity = 1, .kind = exact, .cast_to = Precision::f32}, one<mpc_set>},
    {{"real", 1, exact, real_result}, real<mpc_real>},
    {{"imag", 1, exact, real_result}, real<mpc_imag>},
    {{"conj", 1, exact}, one<mpc_conj>},
    {{"proj", 1, exact}, one<mpc_proj>, {}, {.nan_has_no_sign = true}},
    {{"add", 2, exact}, two<mpc_add>},
    {{"sub", 2, exact}, two<mpc_sub>},
    {{"mul", 2, arithmetic}, two<mpc_mul>, [](auto x, auto y) { return fused_of(x, y); }},
    {{.name = "div", .arity = 2, .kind = arithmetic, .has_hard_inputs = true}, two<mpc_div>,
     [](auto x, auto y) { return quotient_of(x, y); }},
    {{"fma", 3, arithmetic}, fused, [](auto x, auto y, auto z) { return fused_of(x, y, z); },
     {.specified = all_finite, .scale = Scale::terms}},
    {{"abs", 1, arithmetic, real_result}, real<mpc_abs>,
     [](auto x) { return std::sqrt(std::norm(Wide(x))); }},
    {{"sqabs", 1, arithmetic, real_result}, real<mpc_norm>,
     [](auto x) { return std::norm(Wide(x)); }, {.specified = all_finite}},
    {{"arg", 1, elementary, real_result}, real<mpc_arg>, [](auto x) { return std::arg(x); }},
    {{"polar", 1, elementary}, polar,
     [](auto x) { return decltype(x)(std::cos(x.imag()), std::sin(x.imag())) * x.real(); },
     {.specified = [](const Input& v) { return all_finite(v) && !std::signbit(v[0].real()); },
      .signs_zeros = false}},
    {{"sqrt", 1, elementary}, one<mpc_sqrt>, [](auto x) { return std::sqrt(x); }},
    {{"exp", 1, elementary}, saturating<mpc_exp, false, 3000>, [](auto x) { return std::exp(x); }},
    {{"log", 1, elementary}, one<mpc_log>, [](auto x) { return std::log(x); }},
    {{"pow", 2, elementary}, power, [](auto x, auto y) { return std::exp(y * std::log(x)); },
     {.specified = [](const Input& v) { return all_finite(v) && v[0] != 0.0; },
      .scale = Scale::exponent}},
    {{"sin", 1, elementary}, saturating<mpc_sin, true, 3000>, [](auto x) { return std::sin(x); }},
    {{"cos", 1, elementary}, saturating<mpc_cos, true, 3000>, [](auto x) { return std::cos(x); }},
    {{"tan", 1, elementary}, saturating<mpc_tan, true, 400>, [](auto x) { return std::tan(x); }},
    {{"sinh", 1, elementary}, saturating<mpc_sinh, false, 3000>,
     [](auto x) { return std::sinh(x); }},
    {{"cosh", 1, elementary}, saturating<mpc_cosh, false, 3000>,
     [](auto x) { return std::cosh(x); }},
    {{"tanh", 1, elementary}, saturating<mpc_tanh, false, 400>,
     [](auto x) { return std::tanh(x); }},
    {{"asin", 1, elementary}, one<mpc_asin>, [](auto x) { return std::asin(x); }},
    {{"acos", 1, elementary}, one<mpc_acos>, [](auto x) { return std::acos(x); }},
    {{"atan", 1, elementary}, one<mpc_atan>, [](auto x) { return std::atan(x); }},
    {{"asinh", 1, elementary}, one<mpc_asinh>, [](auto x) { return std::asinh(x); }},
    {{"acosh", 1, elementary}, one<mpc_acosh>, [](auto x) { return std::acosh(x); }},
    {{"atanh", 1, elementary}, one<mpc_atanh>, [](auto x) { return std::atanh(x); }},
});
// clang-format on

}  // namespace mathcts::complex::declared
