#include "math/bands.hpp"

#include <bit>

#include "mathcts/math/catalogue.hpp"

namespace mathcts::math {
namespace {

/// Bands ascend with x. They are single binades near 1, where functions change their methods, and
/// each further pair is twice as wide.
int band_of(double x) {
  const int exponent = std::ilogb(x);
  const auto distance = static_cast<unsigned>(std::abs(exponent));
  const int width = static_cast<int>(std::bit_width(distance));
  const int step = width < 3 ? static_cast<int>(distance)
                             : (2 * width) - 4 + static_cast<int>(distance >> (width - 2));
  return (x < 0 ? -1 : 1) * (100 + (exponent < 0 ? -step : step));
}

}  // namespace

Bands::Bands(const Case& c)
    : case_(c),
      format_(c.precision),
      notes_(declaration_of(c.function).notes),
      followed_((c.inputs == Inputs::bits || c.inputs == Inputs::exhaustive) && c.width == 1 &&
                c.rounding == Rounding::nearest &&
                function_named(c.function).exactness == Exactness::approximate) {}

double Bands::error_of(const Trial& trial, const Truth& truth) const {
  return static_cast<double>(std::abs(trial.got - truth.value) / format_.ulp_at(truth.value));
}

void Bands::take(std::span<const Trial> trials) {
  if (!followed_) return;
  for (const Trial& trial : trials) {
    const double x = trial.input[0];
    if (x == 0 || !std::isfinite(x) || !std::isfinite(trial.got) ||
        !std::isfinite(trial.truth.rounded))
      continue;
    const double error = error_of(trial, trial.truth);
    auto& [most, worst] = worst_[band_of(x)];
    if (error <= most || !notes_.specified(trial.input)) continue;
    most = error;
    worst = trial;
  }
}

void Bands::report(Survey& survey) const {
  for (const auto& [band, worst] : worst_) {
    if (worst.first == 0) continue;
    const Trial& trial = worst.second;
    const double error = error_of(trial, exact_result(case_, trial.input));
    if (std::isfinite(error)) survey.bands.push_back({trial.input[0], error});
  }
}

}  // namespace mathcts::math
