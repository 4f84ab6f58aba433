#include "math/breeding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "mathcts/vector_widths.hpp"

namespace mathcts::math {
namespace {

/// So many of a brood make one parent. There are at most 256 parents.
constexpr std::size_t brood_per_parent = 16;

/// In ULP over a stretch. Curvature changes the length of the teeth, and with more of it a step
/// that serves at one place does not serve at another.
constexpr double most_bend = 4;

/// Each is one of the very worst parents, moved by the step from a parent to a worse one. With too
/// few parents it is a random place. `parents` has the worst first.
MATHCTS_FOR_EACH_VECTOR_WIDTH void bear(const Stretch s, std::span<const int> parents,
                                        std::uint32_t seed, int count, int* __restrict places,
                                        double* __restrict x) {
  const auto bits_of = [seed](std::uint32_t i) {
    std::uint32_t bits = (seed + i) * 0x9e3779b1U;
    bits = (bits ^ (bits >> 15U)) * 0x85ebca6bU;
    return bits ^ (bits >> 16U);
  };
  const auto rank = [size = static_cast<int>(parents.size())](std::uint32_t bits) {
    return static_cast<int>(bits & 0xffU) * size >> 8;
  };
  if (parents.size() < 4) {
    for (int i = 0; i < count; ++i) places[i] = static_cast<int>(bits_of(i) >> 2U);
  } else {
    for (int i = 0; i < count; ++i) {
      const std::uint32_t bits = bits_of(i);
      const std::uint32_t squared = (bits & 0xffU) * (bits & 0xffU);
      const int a = rank(bits >> 8U);
      const int b = rank(bits >> 16U);
      const int c = rank(bits >> 24U);
      const int worse = a < b ? a : b;
      const int milder = a + b - worse < c ? c : a + b - worse;
      places[i] = parents[rank(squared * squared >> 24U)] + parents[worse] - parents[milder];
    }
  }
  const double middle = s.step_x == 0 ? s.y : s.x;
  for (int i = 0; i < count; ++i) {
    places[i] &= s.length - 1;  // The length is a power of two.
    x[i] = middle + ((places[i] - (s.length / 2.0)) * (s.step_x + s.step_y));
  }
}

/// Gives the bits of the largest magnitude. A NaN is the largest.
MATHCTS_FOR_EACH_VECTOR_WIDTH int measure(const Stretch s, int count, const int* places,
                                          const double* results, float* __restrict errors) {
  int largest = 0;
  for (int i = 0; i < count; ++i) {
    errors[i] = static_cast<float>(deviation(s, places[i] - (s.length / 2.0), results[i]));
    const int size = std::bit_cast<int>(errors[i]) & INT32_MAX;
    largest = size > largest ? size : largest;
  }
  return largest;
}

class Population {
 public:
  Population(const Stretch& stretch, int brood, std::uint64_t seed)
      : stretch_(stretch),
        state_(mix(seed ^ std::bit_cast<std::uint64_t>(stretch.x + stretch.y))),
        places_(brood),
        errors_(brood),
        better_(brood) {}

  void propose(double* x, double* y) {
    const auto count = static_cast<int>(places_.size());
    const bool second = stretch_.step_x == 0;
    bear(stretch_, parents_, static_cast<std::uint32_t>(mix(++state_)), count, places_.data(),
         second ? y : x);
    if (y != nullptr) std::fill_n(second ? x : y, count, second ? stretch_.x : stretch_.y);
  }

  void select(const double* results) {
    const int largest = measure(stretch_, static_cast<int>(places_.size()), places_.data(), results,
                                errors_.data());
    if (largest > std::bit_cast<int>(worst_.error)) {
      const auto error = std::ranges::find(
          errors_, largest, [](float e) { return std::bit_cast<int>(e) & INT32_MAX; });
      worst_ = {results[error - errors_.begin()], std::abs(*error),
                places_[error - errors_.begin()]};
      // Errors of the other sign have their roundings the other way.
      if (keys_.empty()) sign_ = std::copysign(1.0F, *error);
    }
    const std::size_t most = places_.size() / brood_per_parent;
    const float least =
        keys_.size() < most ? 0 : std::bit_cast<float>(static_cast<int>(keys_.back() >> 32));
    // With no branch, since no processor could predict it.
    auto end = better_.begin();
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const float error = sign_ * errors_[i];
      *end = (std::int64_t{std::bit_cast<int>(error)} << 32) | places_[i];
      end += error > least ? 1 : 0;
    }
    if (end == better_.begin()) return;
    std::sort(better_.begin(), end, std::greater{});
    end = std::unique(better_.begin(), end);
    merged_.clear();
    std::set_union(keys_.begin(), keys_.end(), better_.begin(), end, std::back_inserter(merged_),
                   std::greater{});
    keys_.assign(merged_.begin(),
                 merged_.begin() + static_cast<std::ptrdiff_t>(std::min(merged_.size(), most)));
    parents_.assign(keys_.begin(), keys_.end());
  }

  [[nodiscard]] const Suspect& worst() const { return worst_; }

 private:
  const Stretch& stretch_;
  std::uint64_t state_;
  std::vector<int> places_;
  std::vector<float> errors_;
  std::vector<std::int64_t> better_;  ///< Keys of those that beat the mildest parent.
  std::vector<std::int64_t> merged_;
  float sign_ = 1;
  std::vector<std::int64_t> keys_;  ///< Each parent's error above its place, the worst first.
  std::vector<int> parents_;        ///< Their places.
  Suspect worst_{0, -1, 0};
};

}  // namespace

std::optional<Stretch> fit_for_breeding(Aim aim, const Format& format,
                                        Estimator<long double> estimate) {
  aim.stride = 1;
  for (int bits = 27; bits >= 14; --bits) {
    const std::optional<Stretch> stretch = fit_stretch(aim, 1 << bits, format, estimate);
    const double bend = stretch ? std::abs(std::ldexp(stretch->c2, 2 * bits)) : INFINITY;
    if (bend <= most_bend) return stretch;
    bits -= stretch ? std::max(std::ilogb(bend / most_bend) / 2 - 1, 0) : 2;
  }
  return std::nullopt;
}

void breed(Kernel& kernel, bool binary, std::span<const Stretch> stretches,
           std::span<Suspect> suspects, int brood, std::uint64_t seed, std::size_t batch) {
  const std::size_t together = std::max<std::size_t>(batch / brood, 1);
  for (std::size_t begin = 0; begin < stretches.size(); begin += together) {
    const auto group = stretches.subspan(begin, std::min(together, stretches.size() - begin));
    std::vector<Population> populations;
    for (const Stretch& stretch : group) populations.emplace_back(stretch, brood, seed);
    std::vector<double> x(group.size() * brood);
    std::vector<double> y(binary ? x.size() : 0);
    for (unsigned generation = 0; generation < generations; ++generation) {
      for (std::size_t p = 0; p < group.size(); ++p)
        populations[p].propose(&x[p * brood], binary ? &y[p * brood] : nullptr);
      const auto* results =
          static_cast<const double*>(kernel.evaluate({x.size(), {x.data(), y.data(), nullptr}}));
      for (std::size_t p = 0; p < group.size(); ++p) populations[p].select(results + (p * brood));
    }
    std::ranges::transform(populations, &suspects[begin], &Population::worst);
  }
}

}  // namespace mathcts::math
