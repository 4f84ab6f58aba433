#include "complex/inputs.hpp"

#include <fmt/format.h>

#include <limits>
#include <numbers>

namespace mathcts::complex {
namespace {

constexpr long double quarter_turn = std::numbers::pi_v<long double> / 2;

}  // namespace

InputMaker::InputMaker(const Case& c, std::uint64_t seed)
    : case_(c),
      function_(function_named(c.function)),
      format_(c.precision),
      random_(seed, fmt::format("complex/{}/{}/{}", c.function, name_of(c.precision),
                                name_of(c.inputs))) {}

std::vector<Input> InputMaker::combinations(std::vector<double> values) const {
  for (std::size_t i = values.size(); i-- > 0;) {
    values[i] = format_.round(values[i]);
    if (!std::isnan(values[i])) values.push_back(-values[i]);
  }
  std::vector<Input> inputs(1);
  for (std::size_t argument = 0; argument < function_.arity; ++argument) {
    std::vector<Input> more;
    for (Input input : inputs) {
      for (const double re : values) {
        for (const double im : values) {
          input.at(argument) = {re, im};
          more.push_back(input);
        }
      }
    }
    inputs = std::move(more);
  }
  return inputs;
}

/// The exponents of the ten in Baudin and Smith, A Robust Complex Division in Scilab (2012). For
/// f32 each keeps its place in the range.
std::vector<Input> InputMaker::hard_divisions() const {
  constexpr std::array<std::array<int, 4>, 10> exponents{{{0, 0, 0, 1023},
                                                          {0, 0, -1023, -1023},
                                                          {1023, -1023, 677, -677},
                                                          {1023, 1023, 0, 0},
                                                          {1020, -844, 656, -780},
                                                          {-71, 1021, 1001, -323},
                                                          {-347, -54, -1037, -1058},
                                                          {-1074, -1074, -1073, -1074},
                                                          {1015, -989, 1023, 1023},
                                                          {-622, -1071, -343, -798}}};
  const auto power = [this](int e) {
    if (e >= -1022) return std::ldexp(1.0, e * (format_.max_exponent - 1) / 1023);
    return std::ldexp(1.0, format_.min_exponent - 1 + ((e + 1022) * (format_.digits - 1) / 52));
  };
  std::vector<Input> inputs;
  inputs.reserve(exponents.size());
  for (const auto& [a, b, c, d] : exponents)
    inputs.push_back({{{power(a), power(b)}, {power(c), power(d)}}});
  return inputs;
}

std::vector<Input> InputMaker::listed() const {
  constexpr double inf = std::numeric_limits<double>::infinity();
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  const auto least = static_cast<double>(format_.least);
  const auto max = static_cast<double>(format_.max);
  switch (case_.inputs) {
    case Inputs::at: return {case_.at};
    case Inputs::hard: return hard_divisions();
    case Inputs::by_value: return combinations({0, least, 1.0 / 3, max, inf});
    case Inputs::special:
      if (function_.arity == 3) return combinations({0, 1, inf});
      if (function_.arity == 2) return combinations({0, 1, 3, max, inf, nan});
      // 2, 4 and 6 lie in the other three quadrants, on which the signs at infinity depend.
      return combinations(
          {0, least, static_cast<double>(format_.min), 0.5, 1, 2, 4, 6, max, inf, nan});
    default:
      if (function_.arity == 3) return combinations({0.5, 3});
      return function_.arity == 2 ? combinations({0, 0.5, 1, 3})
                                  : combinations({0, 0.25, 0.5, 1, 1.5, 2, 3, 10});
  }
}

double InputMaker::scattered(int low, int high) {
  const double fraction = random_.symmetric();
  const auto exponent = static_cast<int>(random_.between(low, high));
  const double size = format_.round(std::ldexp(1 + std::abs(fraction), exponent));
  // The fraction has lost low bits if it was small.
  return std::copysign(format_.stepped(size, random_.between(0, 7)), fraction);
}

Number InputMaker::rounded(Wide z) const {
  return {format_.round(z.real()), format_.round(z.imag())};
}

Number InputMaker::moderate() {
  if (random_.one_in(2)) return {scattered(-12, 5), scattered(-12, 5)};
  return rounded({4 * random_.symmetric(), 4 * random_.symmetric()});
}

Input InputMaker::cancelling() {
  const auto nudged = [this](Wide z) -> Number {
    return {format_.stepped(z.real(), random_.between(-2, 2)),
            format_.stepped(z.imag(), random_.between(-2, 2))};
  };
  Input input{moderate(), moderate()};
  const Wide x = input[0];
  if (function_.arity == 1 || takes_exponent_) {
    // The unit circle, where a logarithm cancels, and the zeros and poles on either axis.
    const double angle = 4 * random_.symmetric();
    const double small = scattered(-2 * format_.digits, -2);
    const double multiple =
        format_.stepped(quarter_turn * random_.between(-8, 8),
                        random_.between(-1, 1) << random_.between(0, format_.digits - 4));
    input[0] = random_.pick(std::array{nudged(std::polar(1.0, angle)), Number{multiple, small},
                                       Number{small, multiple}});
    if (function_.arity == 1) input[1] = 0;
  } else if (function_.kind == Kind::exact) {
    input[1] = nudged(random_.one_in(2) ? x : -x);
  } else {
    // A multiple of x, of its conjugate, or of i times either, cancels one part of x y or of x / y.
    const Wide like = random_.one_in(2) ? x : std::conj(x);
    input[1] = nudged((random_.one_in(2) ? like : Wide(-like.imag(), like.real())) *
                      static_cast<long double>(scattered(-3, 3)));
    if (function_.arity == 3) input[2] = nudged(-x * Wide(input[1]));
  }
  return input;
}

Input InputMaker::at_the_brink() {
  const int top = format_.max_exponent - 1;
  const int bottom = format_.min_exponent - format_.digits;
  // Where a number, or its square, overflows or underflows.
  const auto extreme = [&] {
    const int centre = random_.pick(std::array{top, top / 2, 0, format_.min_exponent / 2,
                                               bottom / 2, format_.min_exponent, bottom + 3});
    return scattered(centre - 3, std::min(centre + 3, top));
  };
  Input input{};
  const auto way = random_.between(0, 3);
  for (std::size_t i = 0; i < function_.arity; ++i) {
    const double first = extreme();
    input.at(i) = {first, way == 0 ? extreme() : format_.round(first * random_.symmetric())};
    if (way == 1) {  // Powers of two, as in Baudin and Smith's search.
      const auto power = [&] {
        return std::ldexp(1.0, static_cast<int>(random_.between(bottom, top)));
      };
      input.at(i) = {power(), power()};
    }
    if (random_.one_in(2)) input.at(i) = {input.at(i).imag(), input.at(i).real()};
  }
  if (way == 2 && takes_exponent_) input[1] = moderate();
  if (way == 2 && function_.kind == Kind::elementary && function_.arity == 1) {
    // Where an exponential, or its square, does.
    const double exponent =
        random_.pick(std::array{top, top / 2, bottom, top - bottom}) * std::numbers::ln2;
    const double large =
        format_.round((exponent + (3 * random_.symmetric())) * (random_.one_in(2) ? 1 : -1));
    const double other = random_.one_in(2) ? moderate().real() : extreme();
    input[0] = random_.one_in(2) ? Number{large, other} : Number{other, large};
  }
  return input;
}

/// Every branch cut lies on an axis, and every branch point is 0, 1, -1, i or -i.
Number InputMaker::by_a_cut() {
  const double side = random_.one_in(2) ? 0.0 : -0.0;
  const double across =
      random_.one_in(2) ? side : scattered(format_.min_exponent - format_.digits, -2);
  double along = random_.one_in(4) ? scattered(format_.min_exponent, format_.max_exponent - 2)
                                   : moderate().real();
  if (random_.one_in(3)) {
    along = format_.round(std::copysign(1 + scattered(-format_.digits - 1, -2), along));
    if (random_.one_in(2))
      return rounded(random_.one_in(2) ? Wide(along, scattered(-format_.digits, -2))
                                       : Wide(scattered(-format_.digits, -2), along));
  }
  return random_.one_in(2) ? Number{along, across} : Number{across, along};
}

Input InputMaker::draw() {
  if (case_.inputs == Inputs::cancel) return cancelling();
  if (case_.inputs == Inputs::brink) return at_the_brink();
  Input input{};
  for (std::size_t i = 0; i < function_.arity; ++i) {
    // With any other exponent, no digit of a power would be promised.
    const bool anywhere = case_.inputs == Inputs::bits && !(i == 1 && takes_exponent_);
    if (anywhere) {
      input.at(i) = {format_.from_bits(random_.bits()), format_.from_bits(random_.bits())};
    } else {
      input.at(i) = case_.inputs == Inputs::cuts && i == 0 ? by_a_cut() : moderate();
    }
  }
  return input;
}

}  // namespace mathcts::complex
