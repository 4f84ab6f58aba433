// Fits the stretches of a hunt, and screens them on the host.
#pragma once

#include <cmath>
#include <optional>

#include "math/estimate.hpp"
#include "mathcts/math/backend.hpp"

namespace mathcts::math {

/// Where a stretch is wanted.
struct Aim {
  Input centre{};
  std::size_t argument = 0;  ///< The one that varies.
  std::int64_t stride = 1;   ///< In its last places. The fit may take a shorter one.
};

/// Nothing where the function is not finite, or is not smooth enough even at the shortest stride.
std::optional<Stretch> fit_stretch(const Aim& aim, int length, const Format& format,
                                   Estimator<long double> estimate);

inline Input input_at(const Stretch& stretch, int place) {
  const double t = place - (stretch.length / 2.0);
  return {stretch.x + (t * stretch.step_x), stretch.y + (t * stretch.step_y)};
}

/// In ULP and with its sign, as a screen must compute it. `t` counts from the stretch's middle.
[[gnu::always_inline]] inline double deviation(const Stretch& s, double t, double result) {
  return ((result - s.middle) * s.scale * s.rescale) -
         (s.c0 + (t * (s.c1 + (t * (s.c2 + (t * s.c3))))));
}

inline double error_at(const Stretch& stretch, int place, double result) {
  return std::abs(deviation(stretch, place - (stretch.length / 2.0), result));
}

/// Runs the stretches through `evaluate`, and gives the worst of each. They have one length. A call
/// has up to `batch` inputs, which is a power of two.
void screen_on_host(Kernel& kernel, const Case& c, std::span<const Stretch> stretches,
                    std::span<Suspect> suspects, std::size_t batch);

}  // namespace mathcts::math
