#include "complex/scorer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "complex/annex_g.hpp"
#include "mathcts/regions.hpp"

namespace mathcts::complex {
namespace {

/// The larger part's magnitude, or NaN.
double size_of(Number z) {
  return std::isnan(z.imag()) ? z.imag() : std::max(std::abs(z.real()), std::abs(z.imag()));
}

/// No square of a double overflows a long double.
long double modulus(Wide z) { return std::sqrt((z.real() * z.real()) + (z.imag() * z.imag())); }

template <class T>
std::array<T, 2> parts(std::complex<T> z) {
  return {z.real(), z.imag()};
}

template <class Scores>
auto& at(Scores& scores, Aspect aspect) {
  return scores[static_cast<std::size_t>(aspect)];
}

}  // namespace

Scorer::Scorer(const Case& c)
    : case_(c),
      function_(function_named(c.function)),
      argument_format_(c.precision),
      format_(result_precision(function_, c.precision).value_or(c.precision)),
      exact_(function_, format_),
      notes_(declaration_of(c.function).notes) {}

double Scorer::condition_of(const Input& input) const {
  if (!notes_.specified(input)) return NAN;
  if (!by_exponent_) return 1;
  // C lets cpow be cexp(y clog x), in which an error of u in the exponent grows by its size.
  const long double size = modulus(input[0]);
  const double log_size = size > 1e-300L && size < 1e300L ? std::log(static_cast<double>(size))
                                                          : static_cast<double>(std::log(size));
  const long double condition =
      1 + (modulus(input[1]) * (1 + modulus({log_size, std::arg(input[0])})));
  return condition * format_.epsilon > 0x1p-12L ? NAN : static_cast<double>(condition);
}

std::array<double, 11> Scorer::facts(const Trial& trial) const {
  const Number x = trial.input[0];
  const double result = size_of(trial.truth.rounded);
  // 1 if a square of an argument or of the result leaves the normal range, and 2 if they nearly do.
  const auto& [value, rounded] = trial.truth;
  double part = std::max(std::abs(rounded.real()), std::abs(rounded.imag()));
  if (part == 0 && value != 0.0L) part = std::numeric_limits<double>::denorm_min();
  double extremity = 0;
  for (const double size : {size_of(x), size_of(trial.input[1]), part}) {
    if (size > roots_.high || (size > 0 && size < roots_.low))
      extremity = std::max(extremity, size > safe_.high || size < safe_.low ? 2.0 : 1.0);
  }
  const double small = std::min(std::abs(x.real()), std::abs(x.imag()));
  return {x.real(),
          x.imag(),
          std::abs(x.real()),
          std::abs(x.imag()),
          size_of(x),
          size_of(trial.input[1]),
          result,
          std::max(std::abs(size_of(x) - 1), small),
          extremity,
          (size_of(x) * size_of(trial.input[1])) + size_of(trial.input[2]),
          size_of(trial.got - trial.truth.rounded)};
}

long double Scorer::unit_of(const Trial& trial) const {
  long double scale = modulus(trial.truth.value) * trial.condition;
  if (notes_.scale == Scale::terms)
    scale = (modulus(trial.input[0]) * modulus(trial.input[1])) + modulus(trial.input[2]);
  return std::max(scale, format_.min) * (format_.epsilon / 2);
}

long double Scorer::normwise(const Trial& trial, Wide other) const {
  const Wide value = trial.truth.value;
  // The published bounds leave out underflow, where each of a part's few roundings loses up to half
  // of the least number.
  const auto beyond_underflow = [this](long double d) {
    return std::max(std::abs(d) - (2 * format_.least), 0.0L);
  };
  const long double error = modulus({beyond_underflow(other.real() - value.real()),
                                     beyond_underflow(other.imag() - value.imag())});
  return std::isnan(error) ? INFINITY : error / unit_of(trial);
}

auto Scorer::score_exact(const Trial& trial) const -> Scores {
  Scores scores{0, -1, -1, 0, 0, 0};
  const bool open_sign = notes_.nan_has_no_sign && std::isnan(trial.input[0].imag());
  for (std::size_t i = 0; i < 2; ++i) {
    const double want = parts(trial.truth.rounded)[i];
    const double got = parts(trial.got)[i];
    if (std::isnan(want) || std::isnan(got)) {
      if (std::isnan(want) != std::isnan(got)) at(scores, Aspect::special_value) = 1;
    } else if (want != got) {
      at(scores, Aspect::exact) =
          std::max({at(scores, Aspect::exact), format_.steps_between(want, got), 1.0});
    } else if (std::signbit(want) != std::signbit(got) && !open_sign) {
      at(scores, Aspect::zero_sign) = 1;
    }
  }
  return scores;
}

auto Scorer::score_finite(const Trial& trial) const -> Scores {
  Scores scores{-1, 0, by_exponent_ ? -1.0 : 0.0, 0, 0, 0};
  const auto& [value, rounded] = trial.truth;
  const Number got = trial.got;
  const bool got_infinite = std::isinf(got.real()) || std::isinf(got.imag());
  if (!is_finite(rounded) && got_infinite) {
    // Beside an infinity the other part means little. But an infinite part has the true one's sign.
    for (std::size_t i = 0; i < 2; ++i) {
      if (std::isinf(parts(got)[i]) && parts(got)[i] == -parts(rounded)[i])
        at(scores, Aspect::overflow) = 1;
    }
    return scores;
  }
  const long double nearly = format_.max * (1 - (64 * format_.epsilon * trial.condition));
  if (std::isnan(got.real()) || std::isnan(got.imag()) ||
      (got_infinite && size_of(rounded) < nearly)) {
    at(scores, Aspect::overflow) = 1;
    return scores;
  }
  if (got_infinite) return scores;  // So near the threshold, a small error may cross it.
  at(scores, Aspect::normwise) = as_score(normwise(trial, got));
  for (std::size_t i = 0; i < 2 && !by_exponent_; ++i) {
    const long double want = parts(value)[i];
    const long double ulps = std::abs(parts(got)[i] - want) / format_.ulp_at(want);
    at(scores, Aspect::component) = std::max(at(scores, Aspect::component), as_score(ulps));
    if (function_.arity == 1 && notes_.signs_zeros && parts(rounded)[i] == 0 &&
        parts(got)[i] == 0 && std::signbit(want) != std::signbit(parts(got)[i])) {
      at(scores, Aspect::zero_sign) = 1;
    }
  }
  return scores;
}

bool Scorer::is_within(const Input& input, Number got, const Truth& truth, double condition,
                       const Scores& record) const {
  const auto& [value, rounded] = truth;
  if (function_.kind == Kind::exact)
    return at(record, Aspect::exact) >= 0 && bits_of(got) == bits_of(rounded);
  const double most = at(record, Aspect::normwise) * (epsilon_ / 2);
  const double ulps = by_exponent_ ? HUGE_VAL : at(record, Aspect::component) * epsilon_;
  if (!(most >= 0) || !is_finite(rounded) || !std::ranges::all_of(input, is_finite<double>))
    return false;
  const auto fits = [&](long double error, double part, double want) {
    // The truth may lie just below a power of two that it rounds to.
    const auto power = std::bit_cast<double>(std::bit_cast<std::uint64_t>(want * (1 - 0x1p-53)) &
                                             0x7ff0000000000000U);
    return std::abs(error) <= static_cast<long double>(std::max(power, min_)) * ulps &&
           (std::signbit(part) == std::signbit(want) || want != 0);
  };
  const long double re = got.real() - value.real();
  const long double im = got.imag() - value.imag();
  // The terms of an fma are no smaller than its result. The margin is for that one's rounding.
  const long double relative = most * condition * (1 - epsilon_);
  const auto [lesser, greater] = std::minmax({std::abs(rounded.real()), std::abs(rounded.imag())});
  const long double larger =
      greater < min_ ? static_cast<long double>(most) * min_ : relative * greater;
  const long double smaller = relative * (lesser < min_ ? 0 : lesser);
  return (re * re) + (im * im) <= (larger * larger) + (smaller * smaller) &&
         fits(re, got.real(), rounded.real()) && fits(im, got.imag(), rounded.imag());
}

auto Scorer::score(const Trial& trial, std::uint64_t /*outside*/) const -> Scores {
  if (std::isnan(trial.condition)) return unscored;
  if (function_.kind == Kind::exact) return score_exact(trial);
  const Input& input = trial.input;
  // An exponential may overflow even the reference's type, and that is no pole.
  const bool pole = !is_finite(trial.truth.value) && !by_exponent_ &&
                    (function_.arity == 2 || size_of(input[0]) <= 1);
  if (!pole && std::ranges::all_of(input, is_finite<double>)) return score_finite(trial);
  return {-1,
          0,
          -1,
          0,
          annex_g_allows(case_.function, input, trial.truth.rounded, trial.got) ? 0.0 : 1.0,
          0};
}

Evidence Scorer::show(const Trial& trial, const char* words) const {
  const auto text = [](const Format& format, Number z, bool real) {
    if (real) return format.text(z.real());
    return fmt::format("{}{}{}i", format.text(z.real()), std::signbit(z.imag()) ? "-" : "+",
                       format.text(std::abs(z.imag())));
  };
  std::vector<std::string> arguments(function_.arity);
  for (std::size_t i = 0; i < arguments.size(); ++i)
    arguments[i] = text(argument_format_, trial.input[i], false);
  return {words,
          fmt::format("{}({})", case_.function, fmt::join(arguments, ", ")),
          text(format_, trial.truth.rounded, function_.real_result),
          text(format_, trial.got, function_.real_result),
          "",
          to_id({case_.function, case_.precision, case_.type, Inputs::at, 0, trial.input})};
}

}  // namespace mathcts::complex
