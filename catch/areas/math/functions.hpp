// The real functions. Each has a row here, a binding in each adapter that has it, and its limits in
// the profiles. A function with two results has a row for each.
#pragma once

#include "math/estimate_formulas.hpp"
#include "math/exact_formulas.hpp"
#include "math/special_formulas.hpp"

namespace mathcts::math::declared {

using enum Shape;
using enum Exactness;
using enum Precision;

constexpr bool has_fast_form = true;

inline bool everywhere(double /*x*/) { return true; }
inline bool below_16(double x) { return std::abs(x) < 16; }
inline bool has_no_steps(double x) { return std::abs(x) < 0.5 || std::abs(x) >= 0x1p23; }
inline bool is_normal(double x) { return std::abs(x) >= 0x1p-126; }
inline bool fits_long(const Input& v) { return std::abs(v[0]) < 0x1p63; }

/// 1 - 2^-n, for a function that has a pole at 1.
inline std::vector<long double> towards_one(const Format& format) {
  std::vector<long double> points;
  for (int n = 1; n <= format.digits; ++n) points.push_back(1 - std::ldexp(1.0L, -n));
  return points;
}

/// 2^-n for the whole range, and 1 and 2 less each of those, for a function with poles at all
/// three.
inline std::vector<long double> towards_ends(const Format& format) {
  std::vector<long double> points{0.5};
  for (int n = 1; n <= format.digits; n += 4)
    points.insert(points.end(), {1 - std::ldexp(1.0L, -n), 2 - std::ldexp(1.0L, -n)});
  return points;
}

inline bool is_number(const Input& v) { return !std::isnan(v[0]); }
inline bool has_no_nan(const Input& v) {
  return std::ranges::none_of(v, [](double x) { return std::isnan(x); });
}

/// Vendors differ on the length of a vector that has both.
inline bool no_nan_beside_infinity(const Input& v) {
  return has_no_nan(v) || std::ranges::none_of(v, [](double x) { return std::isinf(x); });
}

constexpr Function minor(Function function) {
  function.minor = true;
  return function;
}

constexpr Function up_to(double largest_integer, Function function) {
  function.largest_integer = largest_integer;
  return minor(function);
}

constexpr Notes of_length{.specified = no_nan_beside_infinity, .in_annex_f = false};
constexpr Notes of_bessel_order{.specified = [](const Input& v) { return v[1] >= 0; },
                                .any_zero = true,
                                .in_annex_f = false,
                                .integer = Integer::order};
constexpr long double pi = std::numbers::pi_v<long double>;
using D = double;

// clang-format off
constexpr auto functions = std::to_array<Declaration>({
    {{"sin", unary, approximate, -100, 100, bf16, has_fast_form}, one<mpfr_sin>,
     [](auto x) { return std::sin(x); }, {.smooth = below_16, .zeros = Zeros::of_sine}},
    {{"cos", unary, approximate, -100, 100, bf16, has_fast_form}, one<mpfr_cos>,
     [](auto x) { return std::cos(x); }, {.smooth = below_16, .zeros = Zeros::of_sine}},
    {{"tan", unary, approximate, -100, 100}, one<mpfr_tan>, [](auto x) { return std::tan(x); },
     {.smooth = below_16, .zeros = Zeros::of_sine}},
    {{"asin", unary, approximate, -1, 1, f16, has_fast_form}, one<mpfr_asin>,
     [](auto x) { return std::asin(x); }, {.smooth = everywhere}},
    {{"acos", unary, approximate, -1, 1, f16, has_fast_form}, one<mpfr_acos>,
     [](auto x) { return std::acos(x); }, {.smooth = everywhere}},
    {{"atan", unary, approximate, -20, 20, f16, has_fast_form}, one<mpfr_atan>,
     [](auto x) { return std::atan(x); }, {.smooth = everywhere}},
    {{"sinh", unary, approximate, -90, 90}, one<mpfr_sinh>, [](auto x) { return std::sinh(x); },
     {.smooth = everywhere}},
    {{"cosh", unary, approximate, -90, 90}, one<mpfr_cosh>, [](auto x) { return std::cosh(x); },
     {.smooth = everywhere}},
    {{"tanh", unary, approximate, -20, 20, bf16, has_fast_form}, one<mpfr_tanh>,
     [](auto x) { return std::tanh(x); }, {.smooth = everywhere}},
    {{"asinh", unary, approximate, -50, 50}, one<mpfr_asinh>, [](auto x) { return std::asinh(x); },
     {.smooth = everywhere}},
    {{"acosh", unary, approximate, 1, 50}, one<mpfr_acosh>, [](auto x) { return std::acosh(x); },
     {.smooth = everywhere}},
    {{"atanh", unary, approximate, -1, 1}, one<mpfr_atanh>, [](auto x) { return std::atanh(x); },
     {.smooth = everywhere}},
    {{"exp", unary, approximate, -750, 750, bf16, has_fast_form}, one<mpfr_exp>,
     [](auto x) { return std::exp(x); }, {.smooth = everywhere}},
    {{"exp2", unary, approximate, -1100, 1100, bf16, has_fast_form}, one<mpfr_exp2>,
     [](auto x) { return std::exp2(x); }, {.smooth = everywhere}},
    {{"expm1", unary, approximate, -40, 90}, one<mpfr_expm1>, [](auto x) { return std::expm1(x); },
     {.smooth = everywhere}},
    {{"log", unary, approximate, 0, 4, bf16, has_fast_form}, one<mpfr_log>,
     [](auto x) { return std::log(x); }, {.smooth = everywhere}},
    {{"log2", unary, approximate, 0, 4, bf16, has_fast_form}, one<mpfr_log2>,
     [](auto x) { return std::log2(x); }, {.smooth = everywhere}},
    {{"log10", unary, approximate, 0, 4, bf16, has_fast_form}, one<mpfr_log10>,
     [](auto x) { return std::log10(x); }, {.smooth = everywhere}},
    {{"log1p", unary, approximate, -1, 4}, one<mpfr_log1p>, [](auto x) { return std::log1p(x); },
     {.smooth = everywhere}},
    {{"cbrt", unary, approximate, -8, 8}, one<mpfr_cbrt>, [](auto x) { return std::cbrt(x); },
     {.smooth = everywhere}},
    {{"erf", unary, approximate, -6, 6}, one<mpfr_erf>, [](auto x) { return std::erf(x); },
     {.smooth = everywhere}},
    {{"exp10", unary, approximate, -330, 330, bf16, has_fast_form}, one<mpfr_exp10>,
     [](auto x) { return by_type(x, ::exp10, ::exp10l); }, {.smooth = everywhere}},
    {{"erfc", unary, approximate, -6, 28}, one<mpfr_erfc>, [](auto x) { return std::erfc(x); },
     {.smooth = everywhere}},
    {{"erfinv", unary, approximate, -1, 1, f32}, inverse_erf,
     [](auto x) { return inverse_erf_of(x); },
     {.special_points = towards_one, .smooth = everywhere}},
    {{"sincos", unary, approximate, -100, 100, f16, has_fast_form}, one<mpfr_sin>,
     [](auto x) { return std::sin(x); }, {.smooth = below_16, .zeros = Zeros::of_sine}},
    {{"sincos_cos", unary, approximate, -100, 100, f16, has_fast_form}, one<mpfr_cos>,
     [](auto x) { return std::cos(x); }, {.smooth = below_16, .zeros = Zeros::of_sine}},
    {{"sinpi", unary, approximate, -30, 30, f16, has_fast_form}, one<mpfr_sinpi>,
     [](auto x) { return sin_pi(x); }, {.smooth = below_16}},
    {{"cospi", unary, approximate, -30, 30, f16, has_fast_form}, one<mpfr_cospi>,
     [](auto x) { return cos_pi(x); }, {.smooth = below_16}},
    {{"rsqrt", unary, approximate, 0, 4, bf16}, reciprocal_root,
     [](auto x) { return 1 / std::sqrt(x); }, {.smooth = everywhere}},
    {{"tgamma", unary, approximate, -180, 180}, one<mpfr_gamma>,
     [](auto x) { return std::tgamma(x); }, {.smooth = [](double x) { return x > -0.25; }, .zeros = Zeros::of_gamma}},
    {{"lgamma", unary, approximate, -30, 30}, log_gamma, [](auto x) { return log_gamma_of(x); },
     {.smooth = [](double x) { return x > -0.25; }, .zeros = Zeros::of_log_gamma}},
    {{"j0", unary, approximate, -40, 40, f32}, one<mpfr_j0>,
     [](auto x) { return by_type(x, ::j0, ::j0l); },
     {.any_zero = true, .in_annex_f = false, .smooth = below_16, .zeros = Zeros::of_bessel}},
    {{"j1", unary, approximate, -40, 40, f32}, one<mpfr_j1>,
     [](auto x) { return by_type(x, ::j1, ::j1l); },
     {.any_zero = true, .in_annex_f = false, .smooth = below_16, .zeros = Zeros::of_bessel}},
    {{"y0", unary, approximate, 0, 40, f32}, one<mpfr_y0>,
     [](auto x) { return by_type(x, ::y0, ::y0l); },
     {.any_zero = true, .in_annex_f = false, .smooth = below_16, .zeros = Zeros::of_bessel}},
    {{"y1", unary, approximate, 0, 40, f32}, one<mpfr_y1>,
     [](auto x) { return by_type(x, ::y1, ::y1l); },
     {.any_zero = true, .in_annex_f = false, .smooth = below_16, .zeros = Zeros::of_bessel}},
    {{"atan2", binary, approximate, -10, 10}, two<mpfr_atan2>,
     [](auto x, auto y) { return std::atan2(x, y); }},
    {{"pow", binary, approximate, 0, 4}, two<mpfr_pow>,
     [](auto x, auto y) { return std::pow(x, y); }, {.second_is_exponent = true}},
    {{"hypot", binary, approximate, -10, 10}, two<mpfr_hypot>,
     [](auto x, auto y) { return std::hypot(x, y); }},
    {{"add", binary, rounded, -4, 4, bf16}, two<mpfr_add>, [](auto x, auto y) { return x + y; }},
    {{"sub", binary, rounded, -4, 4, bf16}, two<mpfr_sub>, [](auto x, auto y) { return x - y; }},
    {{"mul", binary, rounded, -4, 4, bf16}, two<mpfr_mul>, [](auto x, auto y) { return x * y; }},
    {{"div", binary, rounded, -4, 4, bf16, has_fast_form}, two<mpfr_div>,
     [](auto x, auto y) { return x / y; }},
    {{"fdim", binary, rounded, -4, 4}, two<mpfr_dim>,
     [](auto x, auto y) { return std::fdim(x, y); }},
    {{"fma", ternary, rounded, -4, 4, bf16}, fused},
    {{"sqrt", unary, rounded, 0, 4, bf16}, one<mpfr_sqrt>, [](auto x) { return std::sqrt(x); },
     {.smooth = everywhere}},
    {{"rcp", unary, rounded, -4, 4, bf16, has_fast_form}, reciprocal, [](auto x) { return 1 / x; },
     {.smooth = everywhere}},
    {{"ldexp", with_integer, rounded, -4, 4}, scaled},
    {{"scalbn", with_integer, rounded, -4, 4, f32}, scaled},
    {{"floor", unary, exact, -1000, 1000, bf16}, integer<MPFR_RNDD>,
     [](auto x) { return std::floor(x); }, {.smooth = has_no_steps}},
    {{"ceil", unary, exact, -1000, 1000, bf16}, integer<MPFR_RNDU>,
     [](auto x) { return std::ceil(x); }, {.smooth = has_no_steps}},
    {{"trunc", unary, exact, -1000, 1000, bf16}, integer<MPFR_RNDZ>,
     [](auto x) { return std::trunc(x); }, {.smooth = has_no_steps}},
    {{"round", unary, exact, -1000, 1000}, integer<MPFR_RNDNA>,
     [](auto x) { return std::round(x); }, {.smooth = has_no_steps}},
    {{"rint", unary, exact, -1000, 1000, bf16}, current_integer,
     [](auto x) { return std::rint(x); }, {.smooth = has_no_steps}},
    {{"nearbyint", unary, exact, -1000, 1000, f32}, current_integer,
     [](auto x) { return std::rint(x); }, {.smooth = has_no_steps}},
    {{"lrint", unary, exact, -1000, 1000, f32}, current_integer,
     [](auto x) { return std::rint(x); }, {.specified = fits_long, .any_zero = true}},
    {{"lround", unary, exact, -1000, 1000, f32}, integer<MPFR_RNDNA>,
     [](auto x) { return std::round(x); }, {.specified = fits_long, .any_zero = true}},
    {{"fmod", binary, exact, -1000, 1000}, two<mpfr_fmod>, {},
     {.pair_estimate = [](const Format&, double x, double y) { return std::fmod(x, y); }}},
    {{"remainder", binary, exact, -1000, 1000}, two<mpfr_remainder>, {},
     {.pair_estimate = remainder_of}},
    {{"remquo", binary, exact, -1000, 1000}, two<mpfr_remainder>, {},
     {.pair_estimate = remainder_of}},
    {{"remquo_quo", binary, exact, -1000, 1000}, quotient_bits, {},
     {.specified = [](const Input& v) { return std::isfinite(v[0]) && std::abs(v[1]) > 0; }, .pair_estimate = quotient_bits_of}},
    {{"fmax", binary, exact, -4, 4, bf16}, two<mpfr_max>,
     [](auto x, auto y) { return std::fmax(x, y); }, {.any_zero = true}},
    {{"fmin", binary, exact, -4, 4, bf16}, two<mpfr_min>,
     [](auto x, auto y) { return std::fmin(x, y); }, {.any_zero = true}},
    // A NaN's sign need not survive the trip to a device.
    {{"copysign", binary, exact, -4, 4}, two<mpfr_copysign>,
     [](auto x, auto y) { return std::copysign(x, y); },
     {.specified = [](const Input& v) { return !std::isnan(v[1]); }}},
    {{"nextafter", binary, exact, -4, 4}, neighbour, {}, {.pair_estimate = neighbour_of}},
    {{"fabs", unary, exact, -4, 4, bf16}, one<mpfr_abs>, [](auto x) { return std::fabs(x); }, {.smooth = everywhere}},
    {{"frexp", unary, exact, -1000, 1000}, significand, [](auto x) { return significand_of(x); }, {.smooth = is_normal}},
    {{"frexp_exp", unary, exact, -1000, 1000}, frexp_exponent,
     [](auto x) { return x == 0 ? 0 : std::logb(x) + 1; },
     {.specified = [](const Input& v) { return std::isfinite(v[0]); }, .smooth = is_normal}},
    {{"logb", unary, exact, -1000, 1000}, exponent, [](auto x) { return std::logb(x); }, {.smooth = is_normal}},
    {{"ilogb", unary, exact, -1000, 1000}, exponent, [](auto x) { return std::logb(x); },
     {.specified = [](const Input& v) { return std::isfinite(v[0]) && v[0] != 0; }, .smooth = is_normal}},
    {{"modf", unary, exact, -1000, 1000}, fraction,
     [](auto x) { return std::copysign(std::isinf(x) ? 0 : x - std::trunc(x), x); }, {.smooth = has_no_steps}},
    {{"modf_int", unary, exact, -1000, 1000}, integer<MPFR_RNDZ>,
     [](auto x) { return std::trunc(x); }, {.smooth = has_no_steps}},

    {minor({"tanpi", unary, approximate, -30, 30}), one<mpfr_tanpi>, [](auto x) { return tan_pi(x); }},
    {minor({"asinpi", unary, approximate, -1, 1}), one<mpfr_asinpi>,
     [](auto x) { return std::asin(x) / pi; }, {.smooth = everywhere}},
    {minor({"acospi", unary, approximate, -1, 1}), one<mpfr_acospi>,
     [](auto x) { return std::acos(x) / pi; }, {.smooth = everywhere}},
    {minor({"atanpi", unary, approximate, -20, 20}), one<mpfr_atanpi>,
     [](auto x) { return std::atan(x) / pi; }, {.smooth = everywhere}},
    {minor({"atan2pi", binary, approximate, -10, 10}), two<mpfr_atan2pi>,
     [](auto x, auto y) { return std::atan2(x, y) / pi; }},
    {minor({"sincospi", unary, approximate, -30, 30, f32}), one<mpfr_sinpi>,
     [](auto x) { return sin_pi(x); }, {.smooth = below_16}},
    {minor({"sincospi_cos", unary, approximate, -30, 30, f32}), one<mpfr_cospi>,
     [](auto x) { return cos_pi(x); }, {.smooth = below_16}},
    {minor({"degrees", unary, approximate, -7, 7}), angle<true>,
     [](auto x) { return x * (180 / pi); }, {.smooth = everywhere}},
    {minor({"radians", unary, approximate, -400, 400}), angle<false>,
     [](auto x) { return x * (pi / 180); }, {.smooth = everywhere}},
    {minor({"powr", binary, approximate, 0, 4}), two<mpfr_powr>,
     [](auto x, auto y) { return positive_power(x, y); },
     {.specified = [](const Input& v) { return v[0] != 1 || !std::isnan(v[1]); }, .second_is_exponent = true}},
    {minor({"pown", with_integer, approximate, -4, 4}), with_power<mpfr_pow_si>,
     [](auto x, auto y) { return std::pow(x, y); }, {.integer = Integer::power}},
    {minor({"rootn", with_integer, approximate, -1000, 1000}), with_power<mpfr_rootn_si>, {},
     {.integer = Integer::power}},
    {minor({"rcbrt", unary, approximate, -8, 8, f32}), reciprocal_cube_root,
     [](auto x) { return 1 / std::cbrt(x); }, {.smooth = everywhere}},
    {minor({"rhypot", binary, approximate, -10, 10, f32}), length<2, true>,
     [](auto x, auto y) { return 1 / std::hypot(x, y); }, {.in_annex_f = false}},
    {minor({"norm3d", ternary, approximate, -10, 10, f32}), length<3, false>, {}, of_length},
    {minor({"rnorm3d", ternary, approximate, -10, 10, f32}), length<3, true>, {}, of_length},
    {minor({"norm4d", quaternary, approximate, -10, 10, f32}), length<4, false>, {}, of_length},
    {minor({"rnorm4d", quaternary, approximate, -10, 10, f32}), length<4, true>, {}, of_length},
    {minor({"norm", quaternary, approximate, -10, 10, f32}), length<4, false>, {}, of_length},
    {minor({"rnorm", quaternary, approximate, -10, 10, f32}), length<4, true>, {}, of_length},
    {minor({"erfcinv", unary, approximate, 0, 2, f32}), inverse_erfc,
     [](auto x) { return inverse_erfc_of(x); },
     {.any_zero = true, .special_points = towards_ends, .smooth = everywhere}},
    {minor({"erfcx", unary, approximate, -27, 27, f32}), scaled_erfc,
     [](auto x) { return scaled_erfc_of(x); }, {.in_annex_f = false, .smooth = everywhere}},
    {minor({"normcdf", unary, approximate, -39, 9, f32}), normal, [](auto x) { return normal_of(x); },
     {.in_annex_f = false, .smooth = everywhere}},
    {minor({"normcdfinv", unary, approximate, 0, 1, f32}), inverse_normal,
     [](auto x) { return -std::numbers::sqrt2_v<decltype(x)> * inverse_erfc_of(2 * x); },
     {.any_zero = true, .special_points = towards_ends, .smooth = everywhere}},
    {minor({"i0", unary, approximate, -100, 100, f32}), modified_bessel<0>,
     [](auto x) { return modified_bessel_of<0>(x); }, {.in_annex_f = false, .smooth = everywhere}},
    {minor({"i1", unary, approximate, -100, 100, f32}), modified_bessel<1>,
     [](auto x) { return modified_bessel_of<1>(x); },
     {.any_zero = true, .in_annex_f = false, .smooth = everywhere}},
    {up_to(1000, {"jn", with_integer, approximate, -200, 200, f32}), of_order<mpfr_jn, false>,
     [](auto x, auto n) { return ::jnl(static_cast<int>(n), x); }, of_bessel_order},
    {up_to(1000, {"yn", with_integer, approximate, 0, 200, f32}), of_order<mpfr_yn, true>,
     [](auto x, auto n) { return ::ynl(static_cast<int>(n), x); }, of_bessel_order},
    {minor({"signgam", unary, exact, -30, 30}), sign_of_gamma,
     [](auto x) { return x < 0 && std::fmod(std::floor(x), 2) != 0 ? -1 : 1; },
     {.specified = [](const Input& v) { return v[0] > 0 ? std::isfinite(v[0]) : v[0] > std::floor(v[0]); }}},

    {up_to(0x1p62, {"scalbln", with_integer, rounded, -4, 4, f32}), scaled},
    {minor({"llrint", unary, exact, -1000, 1000, f32}), current_integer,
     [](auto x) { return std::rint(x); }, {.specified = fits_long, .any_zero = true}},
    {minor({"llround", unary, exact, -1000, 1000, f32}), integer<MPFR_RNDNA>,
     [](auto x) { return std::round(x); }, {.specified = fits_long, .any_zero = true}},
    {minor({"fract", unary, rounded, -1000, 1000}), above_floor,
     [](auto x) { return std::isinf(x) || x == 0 ? std::copysign(0, x) : std::min<D>(D(x - std::floor(x)), 1 - 0x1p-24); }},
    {minor({"fract_floor", unary, exact, -1000, 1000}), integer<MPFR_RNDD>,
     [](auto x) { return std::floor(x); }},
    {minor({"mad", ternary, rounded, -4, 4}), fused, {}, {.alternative = unfused_of}},
    {minor({"muladd", ternary, rounded, -4, 4, bf16}), unfused},
    {minor({"neg", unary, exact, -4, 4, bf16}), one<mpfr_neg>, [](auto x) { return -x; }},
    {minor({"maxmag", binary, exact, -4, 4}), chosen<larger_magnitude>,
     [](auto x, auto y) { return larger_magnitude(D(x), D(y)); }, {.any_zero = true}},
    {minor({"minmag", binary, exact, -4, 4}), chosen<smaller_magnitude>,
     [](auto x, auto y) { return smaller_magnitude(D(x), D(y)); }, {.any_zero = true}},
    {minor({"clamp", ternary, exact, -4, 4}),
     chosen<[](D x, D low, D high) { return std::fmin(std::fmax(x, low), high); }>, {},
     {.specified = [](const Input& v) { return v[1] <= v[2]; }, .any_zero = true}},
    {minor({"step", binary, exact, -4, 4}), chosen<[](D edge, D x, D) { return x < edge ? 0.0 : 1.0; }>,
     [](auto edge, auto x) { return x < edge ? 0 : 1; }, {.specified = has_no_nan}},
    {minor({"sign", unary, exact, -4, 4}), chosen<sign_of>, [](auto x) { return sign_of(D(x)); }},
    {minor({"saturate", unary, exact, -2, 2, f32}), saturated<one<mpfr_set>>,
     [](auto x) { return saturated_of(x); }},
    {minor({"addsat", binary, rounded, -2, 2, bf16}), saturated<two<mpfr_add>>,
     [](auto x, auto y) { return saturated_of(x + y); }, {.any_zero = true}},
    {minor({"subsat", binary, rounded, -2, 2, bf16}), saturated<two<mpfr_sub>>,
     [](auto x, auto y) { return saturated_of(x - y); }, {.any_zero = true}},
    {minor({"mulsat", binary, rounded, -2, 2, bf16}), saturated<two<mpfr_mul>>,
     [](auto x, auto y) { return saturated_of(x * y); }, {.any_zero = true}},
    {minor({"fmasat", ternary, rounded, -2, 2, bf16}), saturated<fused>, {}, {.any_zero = true}},
    {minor({"fmarelu", ternary, rounded, -4, 4, bf16}), fused_relu, {}, {.any_zero = true}},
    {minor({"fmaxnan", binary, exact, -4, 4, bf16}), keeping_nan<mpfr_max>,
     [](auto x, auto y) { return x < y || std::isnan(y) || (x == y && std::signbit(x)) ? y : x; }},
    {minor({"fminnan", binary, exact, -4, 4, bf16}), keeping_nan<mpfr_min>,
     [](auto x, auto y) { return x > y || std::isnan(y) || (x == y && std::signbit(y)) ? y : x; }},

    {minor({"isnan", unary, exact, -4, 4, bf16}), chosen<[](D x, D, D) { return D(std::isnan(x)); }>,
     [](auto x) { return std::isnan(x); }},
    {minor({"isinf", unary, exact, -4, 4, bf16}), chosen<[](D x, D, D) { return D(std::isinf(x)); }>,
     [](auto x) { return std::isinf(x); }},
    {minor({"isfinite", unary, exact, -4, 4}), chosen<[](D x, D, D) { return D(std::isfinite(x)); }>,
     [](auto x) { return std::isfinite(x); }},
    {minor({"isnormal", unary, exact, -4, 4}), is_normal,
     [](auto x) { return std::isnormal(static_cast<float>(x)); }, {.estimate_is_for_f32 = true}},
    {minor({"signbit", unary, exact, -4, 4}), chosen<[](D x, D, D) { return D(std::signbit(x)); }>,
     [](auto x) { return std::signbit(x); }, {.specified = is_number}},
});
// clang-format on

}  // namespace mathcts::math::declared
