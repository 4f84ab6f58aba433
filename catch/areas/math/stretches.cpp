#include "math/stretches.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "mathcts/vector_widths.hpp"

namespace mathcts::math {
namespace {

/// In ULP, between the cubic and the estimate. Most of it is the estimate's own rounding.
constexpr double largest_misfit = 0.02;

/// The screen's own rounding is 2^-53 of this many ULP.
constexpr double largest_rise = 0x1p43;

/// Their places fit in the low bits of an error.
constexpr int inputs_at_once = 1024;

std::optional<Stretch> fit(Stretch s, const Format& format, Estimator<long double> estimate) {
  const auto at = [&](double t) { return estimate(s.x + (t * s.step_x), s.y + (t * s.step_y)); };
  const long double middle = at(0);
  if (!(std::abs(middle) <= format.max) || middle == 0) return std::nullopt;
  const long double per_ulp = 1 / format.ulp_at(middle);
  s.middle = format.round(middle);
  s.scale = static_cast<double>(std::min(per_ulp, 0x1p1000L));
  s.rescale = static_cast<double>(per_ulp / s.scale);
  const auto rise = [&](double t) { return (at(t) - s.middle) * per_ulp; };

  // The nodes lie in pairs around 0, so the even terms and the odd ones come apart.
  const double far = s.length / 2.0;
  const double near = far / 2;
  const std::array y{rise(-far), rise(-near), rise(near), rise(far)};
  const double apart = (far * far) - (near * near);
  const long double square = ((y[3] + y[0]) - (y[2] + y[1])) / (2 * apart);
  const long double near_slope = (y[2] - y[1]) / (2 * near);
  const long double cube = (((y[3] - y[0]) / (2 * far)) - near_slope) / apart;
  s.c0 = static_cast<double>(((y[2] + y[1]) / 2) - (square * near * near));
  s.c1 = static_cast<double>(near_slope - (cube * near * near));
  s.c2 = static_cast<double>(square);
  s.c3 = static_cast<double>(cube);
  const long double size = std::max(std::abs(y[0]), std::abs(y[3]));
  const bool fits = std::abs(s.c0 - ((middle - s.middle) * per_ulp)) <= largest_misfit &&
                    size <= largest_rise && size <= std::abs(middle) * per_ulp / 2;
  return fits ? std::optional(s) : std::nullopt;
}

template <class T>
[[gnu::always_inline]] inline void fill_any(T* to, int count, double first, double step) {
  for (int i = 0; i < count; ++i) to[i] = static_cast<T>(first + (i * step));
}

/// The bits of the largest magnitude, with its place in the lowest ones. A NaN is the largest.
template <class T>
[[gnu::always_inline]] inline std::int64_t worst_any(const Stretch s, int first, int count,
                                                     const T* results) {
  std::int64_t worst = 0;
  const double start = first - (s.length / 2.0);
  for (int i = 0; i < count; ++i) {
    const std::int64_t key = (std::bit_cast<std::int64_t>(deviation(s, start + i, results[i])) &
                              (INT64_MAX - (inputs_at_once - 1))) |
                             i;
    worst = key > worst ? key : worst;
  }
  return worst;
}

MATHCTS_FOR_EACH_VECTOR_WIDTH void fill(float* to, int count, double first, double step) {
  fill_any(to, count, first, step);
}
MATHCTS_FOR_EACH_VECTOR_WIDTH void fill(double* to, int count, double first, double step) {
  fill_any(to, count, first, step);
}
MATHCTS_FOR_EACH_VECTOR_WIDTH std::int64_t worst_of(const Stretch& s, int first, int count,
                                                    const float* results) {
  return worst_any(s, first, count, results);
}
MATHCTS_FOR_EACH_VECTOR_WIDTH std::int64_t worst_of(const Stretch& s, int first, int count,
                                                    const double* results) {
  return worst_any(s, first, count, results);
}

template <class T>
void screen(Kernel& kernel, bool binary, std::span<const Stretch> stretches,
            std::span<Suspect> suspects, std::size_t batch) {
  const int count = std::min(stretches.front().length, inputs_at_once);
  const std::size_t pieces = stretches.front().length / count;
  const std::size_t together = std::clamp<std::size_t>(batch / count, 1, stretches.size() * pieces);
  std::vector<T> x(together * count);
  std::vector<T> y(binary ? x.size() : 0);
  std::vector<std::int64_t> keys(stretches.size(), -1);
  for (std::size_t begin = 0; begin < stretches.size() * pieces; begin += together) {
    const std::size_t end = std::min(begin + together, stretches.size() * pieces);
    const auto first_of = [&](std::size_t piece) {
      return static_cast<int>(piece % pieces) * count;
    };
    for (std::size_t piece = begin; piece < end; ++piece) {
      const Stretch& s = stretches[piece / pieces];
      const Input first = input_at(s, first_of(piece));
      fill(&x[(piece - begin) * count], count, first[0], s.step_x);
      if (binary) fill(&y[(piece - begin) * count], count, first[1], s.step_y);
    }
    const auto* results = static_cast<const T*>(
        kernel.evaluate({(end - begin) * count, {x.data(), y.data(), nullptr}}));
    for (std::size_t piece = begin; piece < end; ++piece, results += count) {
      const std::int64_t key = worst_of(stretches[piece / pieces], first_of(piece), count, results);
      if (key <= keys[piece / pieces]) continue;
      keys[piece / pieces] = key;
      const int place = static_cast<int>(key % inputs_at_once);
      suspects[piece / pieces] = {results[place], static_cast<float>(std::bit_cast<double>(key)),
                                  first_of(piece) + place};
    }
  }
}

}  // namespace

std::optional<Stretch> fit_stretch(const Aim& aim, int length, const Format& format,
                                   Estimator<long double> estimate) {
  const double centre = aim.centre.at(aim.argument);
  if (!std::isfinite(centre)) return std::nullopt;
  const auto ulp = static_cast<double>(format.ulp_at(centre));
  const auto whole = static_cast<std::int64_t>(1 / format.epsilon);
  for (std::int64_t stride = std::min(aim.stride, whole / (4 * std::int64_t{length})) | 1;;
       stride = (stride / 64) | 1) {
    // All of it lies in one binade, so that each input is a number of the format.
    const std::int64_t reach = stride * length / 2;
    const auto steps = static_cast<std::int64_t>(std::abs(centre) / ulp);
    const std::int64_t least = steps < whole ? 0 : whole;
    const double moved = std::copysign(
        static_cast<double>(std::clamp(steps, least + reach, least + whole - 1 - reach)) * ulp,
        centre);
    Stretch s{};
    s.x = aim.argument == 0 ? moved : aim.centre[0];
    s.y = aim.argument == 0 ? aim.centre[1] : moved;
    (aim.argument == 0 ? s.step_x : s.step_y) = static_cast<double>(stride) * ulp;
    s.length = length;
    s.planted = -1;
    if (const auto fitted = fit(s, format, estimate)) return fitted;
    if (stride == 1 || !std::isfinite(estimate(s.x, s.y))) return std::nullopt;
  }
}

void screen_on_host(Kernel& kernel, const Case& c, std::span<const Stretch> stretches,
                    std::span<Suspect> suspects, std::size_t batch) {
  if (stretches.empty()) return;
  (c.precision == Precision::f64 ? screen<double>
                                 : screen<float>)(kernel, function_named(c.function).arity() == 2,
                                                  stretches, suspects, batch);
}

}  // namespace mathcts::math
