#include "complex/annex_g.hpp"

#include <algorithm>
#include <cmath>

namespace mathcts::complex {
namespace {

bool is_infinite(Number z) { return std::isinf(z.real()) || std::isinf(z.imag()); }
bool has_nan(Number z) { return std::isnan(z.real()) || std::isnan(z.imag()); }
bool is_nan(Number z) { return has_nan(z) && !is_infinite(z); }

/// G.5.1 speaks only of infinities and zeros as wholes.
bool operator_allows(bool divide, Number x, Number y, Number got) {
  if (is_nan(x) || is_nan(y)) return has_nan(got) || is_infinite(got) || (divide && got == 0.0);
  if (!divide) return x == 0.0 || y == 0.0 ? has_nan(got) : is_infinite(got);
  if (is_infinite(y)) return is_infinite(x) ? has_nan(got) : got == 0.0;
  return x == 0.0 ? has_nan(got) : is_infinite(got);
}

/// A part's class: 0, f for finite, i for infinite or n for NaN.
char class_of(double x) {
  if (std::isfinite(x)) return x == 0 ? '0' : 'f';
  return std::isinf(x) ? 'i' : 'n';
}

/// Where G.6 says that a sign is unspecified.
struct Open {
  std::string_view function;
  std::string_view real_classes;
  std::string_view imaginary_classes;
  bool real_sign;
  bool imaginary_sign;
};

constexpr std::array open_signs{
    Open{"acos", "i", "n", false, true},  Open{"acosh", "0", "n", false, true},
    Open{"asinh", "n", "i", true, false}, Open{"atanh", "n", "i", true, false},
    Open{"cosh", "0", "in", false, true}, Open{"cosh", "n", "0", false, true},
    Open{"cosh", "i", "i", true, false},  Open{"sinh", "0i", "in", true, false},
    Open{"tanh", "i", "in", false, true}, Open{"exp", "i", "in", true, true},
    Open{"sqrt", "i", "n", false, true},  Open{"proj", "i", "n", false, true},
};

/// Zeros and infinities are exact. Other values, such as pi/2, may be rounded either way.
bool part_agrees(double exact, double got, bool any_sign) {
  if (std::isnan(exact) || std::isnan(got)) return std::isnan(exact) && std::isnan(got);
  if (!any_sign && std::signbit(exact) != std::signbit(got)) return false;
  return std::abs(exact) == std::abs(got) || std::abs(std::abs(got / exact) - 1) < 0x1p-21;
}

}  // namespace

bool annex_g_allows(std::string_view function, const Input& input, Number exact, Number got) {
  if (function == "mul" || function == "div")
    return operator_allows(function == "div", input[0], input[1], got);

  // The annex defines these by turning the argument and the result of a hyperbolic function.
  constexpr std::array<std::string_view, 5> circular{"sin", "cos", "tan", "asin", "atan"};
  const bool turned = std::ranges::count(circular, function) != 0;
  const std::string name = std::string(function) + (turned ? "h" : "");
  const char re = class_of(turned ? input[0].imag() : input[0].real());
  const char im = class_of(turned ? input[0].real() : input[0].imag());
  if (turned && function != "cos") {
    exact = {exact.imag(), exact.real()};
    got = {got.imag(), got.real()};
  }

  // C11 has NaN + iNaN for these, and C17 has a number in one part (defect report 471).
  if (re == '0' && name == "tanh")
    return std::isnan(got.imag()) && (std::isnan(got.real()) || got.real() == 0);
  if (re == '0' && name == "acosh" && im == 'n') {
    return std::isnan(got.real()) &&
           (std::isnan(got.imag()) || part_agrees(std::acos(0.0), got.imag(), true));
  }

  const auto open = std::ranges::find_if(open_signs, [&](const Open& o) {
    return o.function == name && o.real_classes.find(re) != std::string_view::npos &&
           o.imaginary_classes.find(im) != std::string_view::npos;
  });
  const bool listed = open != open_signs.end();
  return part_agrees(exact.real(), got.real(), listed && open->real_sign) &&
         part_agrees(exact.imag(), got.imag(), listed && open->imaginary_sign);
}

}  // namespace mathcts::complex
