#include "math/scorer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mathcts/hex_float.hpp"
#include "mathcts/regions.hpp"

namespace mathcts::math {

Scorer::Scorer(const Case& c, const std::vector<Zone>& zones)
    : case_(c),
      format_(c.precision),
      arity_(function_named(c.function).arity()),
      notes_(declaration_of(c.function).notes) {
  for (std::size_t zone = 0; zone < zones.size(); ++zone) {
    if (const auto metric = named<Metric>(zones[zone].unit)) {
      limits_.push_back({zone, *metric, &zones[zone]});
    }
  }
}

std::array<double, 10> Scorer::facts(const Trial& trial) {
  const auto& [x, y, z, w] = trial.input;
  const double result = trial.truth.rounded;
  return {
      x,
      std::abs(x),
      std::abs(y),
      std::abs(z),
      std::abs(x / y),
      std::abs(result / z),
      std::abs(result),
      std::ranges::all_of(std::array{x, y, z, w, result}, [](double v) { return std::isfinite(v); })
          ? 1.0
          : 0.0,
      std::abs(trial.got),
      trial.got == result ? 0 : std::abs(trial.got - result)};
}

auto Scorer::limit(std::uint64_t outside) const -> const Limit& {
  for (const Limit& limit : limits_) {
    if ((outside >> limit.zone & 1U) == 0) return limit;
  }
  throw Error("no profile has a limit for every input of " + to_id(case_));
}

auto Scorer::score(const Trial& trial, std::uint64_t outside) const -> Scores {
  const auto& [value, rounded, rest] = trial.truth;
  const double got = trial.got;
  if (!notes_.specified(trial.input)) return unscored;
  if (notes_.alternative != nullptr) {
    const double other = notes_.alternative(format_, trial.input);
    if (std::isnan(got) ? std::isnan(other)
                        : got == other && std::signbit(got) == std::signbit(other))
      return {0, 0, 0, 0};
  }
  // IEEE 754 lets a result be found tiny before it is rounded, or after.
  if (got == 0 && is_flushed(case_, value))
    return {0, 0, 0, std::signbit(got) == std::signbit(rounded) ? 0.0 : 1.0};
  if (std::isnan(rounded) || std::isnan(got)) {
    return {0, 0, std::isnan(rounded) == std::isnan(got) ? 0.0 : 1.0, 0};
  }
  if (std::isinf(rounded) && got == rounded) return {0, 0, 0, 0};

  // Annex F prescribes the results of zeros, infinities and NaNs, wherever the format holds them.
  const auto odd = [](double x) { return x == 0 || !std::isfinite(x); };
  const bool prescribed = notes_.in_annex_f && value == rounded && rest == 0 &&
                          std::ranges::any_of(std::span(trial.input).first(arity_), odd);
  if (got != rounded && (prescribed || std::isinf(value))) return {0, 0, 1, 0};
  const bool wrong_zero =
      got == 0 && rounded == 0 && std::signbit(got) != std::signbit(rounded) && !notes_.any_zero;

  const long double error = std::abs(format_.finite(got) - value - rest);
  // A true result just inside a power of two belongs to the binade below, however little it lacks.
  const bool inside = rest != 0 && std::signbit(rest) != std::signbit(value);
  const long double ulps = error / format_.ulp_at(inside ? std::nextafter(value, 0.0L) : value);

  const auto& [zone, metric, terms] = limit(outside);
  long double measure = ulps;
  if (metric == Metric::steps)
    measure = got == rounded ? 0 : std::max(format_.steps_between(got, rounded), 1.0);
  if (metric == Metric::absolute) measure = error;
  if (metric == Metric::absolute_nearer)
    measure = std::min<long double>(error, std::abs(got - rounded));
  if (metric == Metric::relative && error > 0) measure = error / std::abs(value);
  if (terms->per_abs_x > 0) measure -= std::floor(terms->per_abs_x * std::abs(trial.input[0]));
  if (terms->per_abs_y > 0) measure -= std::ceil(terms->per_abs_y * std::abs(trial.input[1]));
  if (error <= terms->or_absolute && terms->or_absolute > 0) measure = 0;
  return {as_score(measure), as_score(ulps), 0, wrong_zero ? 1.0 : 0.0};
}

Evidence Scorer::show(const Trial& trial, const char* words) const {
  Case alone = case_;
  alone.inputs = Inputs::at;
  alone.at.assign(trial.input.begin(), trial.input.begin() + arity_);
  alone.beside.clear();
  if (const Batch* batch = trial.batch) {
    const std::size_t first = trial.place - (trial.place % batch->lanes);
    alone.lane = static_cast<std::int64_t>(trial.place - first);
    for (std::size_t i = first; i < std::min(first + batch->lanes, batch->inputs.size()); ++i) {
      if (i != trial.place)
        alone.beside.insert(alone.beside.end(), batch->inputs[i].begin(),
                            batch->inputs[i].begin() + arity_);
    }
  }
  std::vector<std::string> arguments(arity_);
  std::ranges::transform(alone.at, arguments.begin(), [this](double x) { return format_.text(x); });
  const auto text = [this](double x) {
    return std::isfinite(x) ? fmt::format("{} ({})", format_.text(x), hex_float(x))
                            : format_.text(x);
  };
  return {.words = words,
          .place = fmt::format("{}({})", case_.function, fmt::join(arguments, ", ")),
          .expected = text(trial.truth.rounded),
          .got = text(trial.got),
          .alone = to_id(alone)};
}

}  // namespace mathcts::math
