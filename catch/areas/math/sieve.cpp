#include "math/sieve.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace mathcts::math {
namespace {

constexpr double epsilon = std::numeric_limits<float>::epsilon();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// In ULP: how far a cubic may be from the estimate where it is checked, and what is then assumed.
constexpr double checked_error = 2e-8;
constexpr double curve_error = 5e-8;

/// Four values of SLEEF's, two products and a sum, none of them above 1.
constexpr double angle_error = 2e-15;
constexpr double least_angle_result = 0x1p-40;

constexpr double place_of(std::uint32_t i) { return (static_cast<int>(i) - 511.5) / 512; }

alignas(64) constexpr Block places = [] {
  Block all{};
  for (std::uint32_t i = 0; i < block_size; ++i) all[i] = place_of(i);
  return all;
}();

bool among(std::string_view function, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, function) != 0;
}

/// Of a finite magnitude that f32 can hold.
[[gnu::always_inline]] inline double ulp_at(double size) {
  const double power =
      std::bit_cast<double>(std::bit_cast<std::int64_t>(size) & 0x7ff0000000000000);
  return (power > 0x1p-126 ? power : 0x1p-126) * epsilon;
}

[[gnu::always_inline]] inline double cubic(const std::array<double, 4>& terms, double t) {
  return terms[0] + (t * (terms[1] + t * (terms[2] + t * terms[3])));
}

std::optional<Sieve::Curve> fit(std::span<const double, Sieve::nodes.size()> y) {
  constexpr auto nodes = Sieve::nodes;
  const auto all = [y](auto holds) { return std::ranges::all_of(y, holds); };
  if (all([](double v) { return std::isnan(v); })) return Sieve::Curve{{y[0]}, {y[0], y[0]}};
  if (!all([y](double v) { return std::signbit(v) == std::signbit(y[0]); })) return std::nullopt;
  if (all([](double v) { return std::abs(v) > 0x1p129; }))
    return Sieve::Curve{{y[0] * infinity}, {infinity, infinity}};
  if (!all([](double v) { return std::abs(v) < 0x1p127; })) return std::nullopt;

  // The nodes lie in pairs around 0, so the even terms and the odd ones come apart.
  constexpr double near = place_of(nodes[2]);
  constexpr double far = place_of(nodes[3]);
  constexpr double apart = 1 / (far * far - near * near);
  const double square = ((y[3] - y[2]) + (y[0] - y[1])) * (apart / 2);
  const double near_slope = (y[2] - y[1]) * (0.5 / near);
  const double cube = ((y[3] - y[0]) * (0.5 / far) - near_slope) * apart;
  Sieve::Curve curve{{y[1] + (((y[2] - y[1]) / 2) - (square * near * near)),
                      near_slope - (cube * near * near), square, cube},
                     {infinity, 0}};
  curve.terms[0] = std::copysign(curve.terms[0], y[0]);
  double error = 0;
  for (std::size_t n = 0; n < nodes.size(); ++n) {
    curve.range = {std::min(curve.range.least, std::abs(y[n])),
                   std::max(curve.range.most, std::abs(y[n]))};
    error = std::max(error, std::abs(cubic(curve.terms, place_of(nodes[n])) - y[n]));
  }
  if (error > checked_error * ulp_at(curve.range.least)) return std::nullopt;
  return curve;
}

/// The bits of each result, without those in `ignored`, lie in this closed range.
MATHCTS_FOR_EACH_VECTOR_WIDTH bool bits_within(const float* got, std::uint32_t ignored,
                                               std::uint32_t low, std::uint32_t high) {
  std::uint32_t furthest = 0;
  for (std::uint32_t i = 0; i < block_size; ++i) {
    const std::uint32_t above = (std::bit_cast<std::uint32_t>(got[i]) & ~ignored) - low;
    furthest = above > furthest ? above : furthest;
  }
  return furthest <= high - low;
}

MATHCTS_FOR_EACH_VECTOR_WIDTH bool near_curve(const float* got, const std::array<double, 4> terms,
                                              double allowed) {
  // As integers, magnitudes keep their order and a NaN is the greatest.
  std::int64_t worst = 0;
  for (std::uint32_t i = 0; i < block_size; ++i) {
    const std::int64_t error =
        std::bit_cast<std::int64_t>(got[i] - cubic(terms, places[i])) & INT64_MAX;
    worst = error > worst ? error : worst;
  }
  return std::bit_cast<double>(worst) <= allowed;
}

MATHCTS_FOR_EACH_VECTOR_WIDTH bool near_wave(const float* got, double start, double slope,
                                             const Block& cosines, const Block& sines, double ulps,
                                             double step_ulps, double absolute) {
  const auto counts_steps = static_cast<std::int64_t>(std::isfinite(step_ulps));
  std::int64_t any = 0;
  for (std::uint32_t i = 0; i < block_size; ++i) {
    const double wave = (start * cosines[i]) + (slope * sines[i]);
    const double error = std::abs(got[i] - wave) + angle_error;
    const double size = std::abs(wave) - angle_error;
    // Steps are counted from the result too, where they may be shorter than at the truth.
    any |= static_cast<std::int64_t>(!(error <= ulps * ulp_at(size))) |
           static_cast<std::int64_t>(error > step_ulps * ulp_at(size - error)) |
           (counts_steps & static_cast<std::int64_t>(error >= size)) |
           static_cast<std::int64_t>(error > absolute) |
           static_cast<std::int64_t>(size < least_angle_result);
  }
  return any == 0;
}

/// A result that is nearer the truth than this many ULP is no more steps away than the cutoff
/// allows.
double ulps_within_steps(const Cutoff& cutoff) {
  return std::floor(cutoff.steps) + 0.5 - estimate_room;
}

}  // namespace

Sieve::Sieve(std::string_view function)
    : function_(function), estimator_(function), curves_(blocks) {}

void Sieve::prepare(std::uint32_t first) {
  const double x = std::bit_cast<float>(first);
  method_ = Method::none;
  if (!std::isfinite(x)) return;
  const auto smooth = declaration_of(function_).notes.smooth;
  if (smooth != nullptr && smooth(x)) {
    method_ = Method::curves;
    fit_curves(first);
  } else if (among(function_, {"sin", "cos", "sincos", "sincos_cos"})) {
    method_ = Method::angles;
    tabulate_angles(first);
  }
}

void Sieve::fit_curves(std::uint32_t first) {
  constexpr std::uint32_t at_once = block_size / nodes.size();
  alignas(64) Block values;
  for (std::uint32_t start = 0; start < blocks; start += at_once) {
    for (std::uint32_t i = 0; i < block_size; ++i) {
      const auto block = static_cast<std::uint32_t>(start + (i / nodes.size()));
      values[i] = std::bit_cast<float>(first + (block * block_size) + nodes[i % nodes.size()]);
    }
    estimator_(values);
    for (std::uint32_t block = 0; block < at_once; ++block)
      curves_[start + block] =
          fit(std::span(values).subspan(block * nodes.size()).first<nodes.size()>());
  }
}

void Sieve::tabulate_angles(std::uint32_t first) {
  static_assert(blocks == block_size);
  const double x = std::bit_cast<float>(first);
  const double step = std::bit_cast<float>(first + 1) - x;
  for (std::uint32_t i = 0; i < block_size; ++i) {
    start_[i] = slope_[i] = x + (step * block_size * i);
    step_cosines_[i] = step_sines_[i] = step * i;
  }
  cos_(step_cosines_);
  sin_(step_sines_);
  if (among(function_, {"sin", "sincos"})) {
    sin_(start_);
    cos_(slope_);
  } else {
    cos_(start_);
    sin_(slope_);
    for (double& slope : slope_) slope = -slope;
  }
}

std::optional<Sieve::Range> Sieve::range(std::uint32_t block) const {
  if (method_ == Method::angles) return Range{least_angle_result, 1};
  const std::optional<Curve>& curve = curves_[block];
  if (method_ == Method::none || !curve) return std::nullopt;
  // A peak may lie between two nodes.
  return Range{curve->range.least * (1 - 0x1p-20), curve->range.most * (1 + 0x1p-20)};
}

double Sieve::estimate(std::uint32_t block, std::uint32_t i) const {
  if (method_ == Method::angles)
    return (start_[block] * step_cosines_[i]) + (slope_[block] * step_sines_[i]);
  return cubic(curves_[block].value_or(Curve{}).terms, places[i]);
}

bool Sieve::passes(std::uint32_t block, const Cutoff& cutoff, const float* got) const {
  const double ulps = std::min(cutoff.ulp, cutoff.scored_ulp) + estimate_room;
  if (method_ == Method::angles) {
    return near_wave(got, start_[block], slope_[block], step_cosines_, step_sines_,
                     std::min(ulps, cutoff.relative / epsilon), ulps_within_steps(cutoff),
                     cutoff.absolute);
  }
  const std::optional<Curve>& curve = curves_[block];
  if (!curve) return false;
  constexpr std::uint32_t sign_bit = 0x80000000U;
  constexpr std::uint32_t infinite = 0x7f800000U;
  const double least = curve->range.least;
  const std::uint32_t sign = std::signbit(curve->terms[0]) ? sign_bit : 0;
  if (std::isnan(least)) return bits_within(got, sign_bit, infinite + 1, sign_bit - 1);
  if (std::isinf(least)) return bits_within(got, 0, sign | infinite, sign | infinite);

  const double ulp = ulp_at(least);
  double allowed = std::min(ulps * ulp, cutoff.absolute);
  if (std::isfinite(cutoff.relative)) allowed = std::min(allowed, cutoff.relative * least);
  // Steps are half as long below a power of two, and a result may lie there.
  allowed = std::min(allowed, ulps_within_steps(cutoff) * ulp_at(std::max(least - allowed, 0.0)));
  return near_curve(got, curve->terms, allowed - (curve_error * ulp)) &&
         (least > allowed || bits_within(got, 0, sign, sign | infinite));
}

}  // namespace mathcts::math
