#include "math/breeding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mathcts::math {
namespace {

/// So many of a brood make one parent.
constexpr int brood_per_parent = 16;

class Population {
 public:
  Population(const Stretch& stretch, std::uint64_t seed)
      : stretch_(stretch), state_(mix(seed ^ std::bit_cast<std::uint64_t>(stretch.x))) {}

  void bear(std::span<int> places) {
    for (int& place : places) {
      const std::uint64_t bits = mix(++state_);
      // The length is a power of two.
      place = (parents_.size() < 4 ? static_cast<int>(bits >> 34U) : child(bits)) &
              (stretch_.length - 1);
    }
  }

  void select(std::span<const int> places, const double* results) {
    const std::size_t most = places.size() / brood_per_parent;
    const float least = parents_.size() < most ? -INFINITY : parents_.back().error;
    const bool first = parents_.empty();
    for (std::size_t i = 0; i < places.size(); ++i) {
      const auto error =
          static_cast<float>(deviation(stretch_, places[i] - (stretch_.length / 2.0), results[i]));
      if (!(std::abs(error) <= worst_.error) && !std::isnan(worst_.error)) {
        worst_ = {results[i], std::abs(error), places[i]};
        if (first) sign_ = std::copysign(1.0F, error);
      }
      // Errors of the other sign have their roundings the other way.
      if (first ? !std::isnan(error) : sign_ * error > least)
        parents_.push_back({first ? error : sign_ * error, places[i]});
    }
    if (first) {
      for (Parent& parent : parents_) parent.error *= sign_;
    }
    std::ranges::sort(parents_, std::greater{});
    parents_.erase(std::ranges::unique(parents_).begin(), parents_.end());
    parents_.resize(std::min(parents_.size(), most));
  }

  [[nodiscard]] const Suspect& worst() const { return worst_; }

 private:
  struct Parent {
    float error;
    int place;
    auto operator<=>(const Parent&) const = default;
  };

  /// One of the very worst, moved by the step from a parent to a worse one.
  [[nodiscard]] int child(std::uint64_t bits) const {
    const auto rank = [&](std::uint64_t share) {
      return (share & 0xffffU) * parents_.size() >> 16U;
    };
    const std::uint64_t squared = (bits & 0xffffU) * (bits & 0xffffU) >> 16U;
    const std::size_t base = rank(squared * squared >> 16U);
    const std::size_t worse = std::min(rank(bits >> 16U), rank(bits >> 32U));
    const std::size_t milder = std::max({rank(bits >> 16U), rank(bits >> 32U), rank(bits >> 48U)});
    return parents_[base].place + parents_[worse].place - parents_[milder].place;
  }

  const Stretch& stretch_;
  std::uint64_t state_;
  float sign_ = 1;
  std::vector<Parent> parents_;  ///< The worst first.
  Suspect worst_{0, -1, 0};
};

}  // namespace

std::optional<Stretch> fit_for_breeding(Aim aim, const Format& format,
                                        Estimator<long double> estimate) {
  aim.stride = 1;
  // Beyond 2^26 places, the function's curvature changes the sawteeth by a whole tooth.
  for (int bits = 26; bits >= 14; bits -= 3) {
    if (auto stretch = fit_stretch(aim, 1 << bits, format, estimate)) return stretch;
  }
  return std::nullopt;
}

void breed(Kernel& kernel, bool binary, std::span<const Stretch> stretches,
           std::span<Suspect> suspects, int brood, std::uint64_t seed, std::size_t batch) {
  const std::size_t together = std::max<std::size_t>(batch / brood, 1);
  for (std::size_t begin = 0; begin < stretches.size(); begin += together) {
    const auto group = stretches.subspan(begin, std::min(together, stretches.size() - begin));
    std::vector<Population> populations;
    for (const Stretch& stretch : group) populations.emplace_back(stretch, seed);
    std::vector<int> places(group.size() * brood);
    std::vector<double> x(places.size());
    std::vector<double> y(places.size());
    const auto brood_of = [&](std::size_t p) {
      return std::span(places).subspan(p * brood, brood);
    };
    for (int generation = 0; generation < generations; ++generation) {
      for (std::size_t p = 0; p < group.size(); ++p) {
        populations[p].bear(brood_of(p));
        for (std::size_t i = p * brood; i < (p + 1) * brood; ++i) {
          const Input input = input_at(group[p], places[i]);
          x[i] = input[0];
          y[i] = input[1];
        }
      }
      const auto* results = static_cast<const double*>(
          kernel.evaluate({places.size(), {x.data(), binary ? y.data() : nullptr, nullptr}}));
      for (std::size_t p = 0; p < group.size(); ++p)
        populations[p].select(brood_of(p), results + (p * brood));
    }
    std::ranges::transform(populations, &suspects[begin], &Population::worst);
  }
}

}  // namespace mathcts::math
