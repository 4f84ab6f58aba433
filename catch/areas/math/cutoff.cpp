// Written without branches, so that it is vectorised. Anything that it cannot vouch for counts.
#include "math/cutoff.hpp"

#include <algorithm>
#include <bit>

namespace mathcts::math {
namespace {

/// std::clamp gives a reference, which keeps a loop from being vectorised.
template <class T>
[[gnu::always_inline]] inline T bounded(T x, T low, T high) {
  const T raised = x < low ? low : x;
  return raised > high ? high : raised;
}

template <bool narrow>
[[gnu::always_inline]] inline bool test(const Cutoff cutoff, const Format& format, const float* got,
                                        const Block& truth) {
  const auto epsilon = static_cast<double>(format.epsilon);
  const auto max = static_cast<double>(format.max);
  const auto exponent = [](double x) {
    return std::bit_cast<std::int64_t>(x) & 0x7ff0000000000000;
  };
  const std::int64_t lowest = exponent(static_cast<double>(format.min));
  const std::int64_t highest = exponent(max);
  const auto ulp_at = [=](double x) {
    return std::bit_cast<double>(bounded(exponent(x), lowest, highest)) * epsilon;
  };
  const auto most_steps = static_cast<std::int32_t>(std::min(cutoff.steps, 2e9));
  const double most_ulp = cutoff.ulp + estimate_room;
  const double scored_ulp = cutoff.scored_ulp + estimate_room;
  const int any_steps = std::isinf(cutoff.steps) ? 1 : 0;
  const int any_zero = cutoff.zero_signs ? 0 : 1;
  const int any_special = cutoff.specials ? 0 : 1;
  const double beyond = max + ulp_at(max);  // What an infinity counts as.
  int any = 0;
  for (std::uint32_t i = 0; i < block_size; ++i) {
    const double ulp = ulp_at(truth[i]);
    auto rounded = static_cast<float>(truth[i]);
    if constexpr (narrow) {
      const double nearest = std::rint(truth[i] / ulp) * ulp;
      rounded = static_cast<float>(std::abs(nearest) > max ? nearest * INFINITY : nearest);
    }
    const auto got_bits = std::bit_cast<std::uint32_t>(got[i]);
    const auto rounded_bits = std::bit_cast<std::uint32_t>(rounded);
    const int same_sign = (got_bits ^ rounded_bits) >> 31U == 0;
    const int zeros = ((got_bits | rounded_bits) & 0x7fffffffU) == 0;
    int few_steps = std::abs(static_cast<std::int32_t>(got_bits & 0x7fffffffU) -
                             static_cast<std::int32_t>(rounded_bits & 0x7fffffffU)) <= most_steps;
    if constexpr (narrow) {
      few_steps = std::abs(got[i] - rounded) <=
                  cutoff.steps * ulp_at(bounded(std::abs(got[i]), 0.0F, std::abs(rounded)));
    }
    const double error = std::abs(bounded<double>(got[i], -beyond, beyond) - truth[i]);
    const int scored = (any_steps | zeros | (same_sign & few_steps)) &
                       int{error <= cutoff.absolute} & int{error <= scored_ulp * ulp} &
                       int{!(error > cutoff.relative * std::abs(truth[i]))};
    const int within = int{error <= most_ulp * ulp} & (same_sign | any_zero | (zeros ^ 1)) &
                       (scored | int{error <= cutoff.forgiven});
    const int got_nan = (got_bits & 0x7fffffffU) > 0x7f800000U;
    const int want_nan = (rounded_bits & 0x7fffffffU) > 0x7f800000U;
    const int both_infinite =
        int{got_bits == rounded_bits} & int{(got_bits & 0x7fffffffU) == 0x7f800000U};
    const int old_news = any_special & (got_nan | want_nan | int{std::abs(truth[i]) == INFINITY});
    any |= (within | (got_nan & want_nan) | both_infinite | old_news) ^ 1;
  }
  return any != 0;
}

MATHCTS_FOR_EACH_VECTOR_WIDTH bool test_single(const Cutoff& cutoff, const Format& format,
                                               const float* got, const Block& truth) {
  return test<false>(cutoff, format, got, truth);
}

MATHCTS_FOR_EACH_VECTOR_WIDTH bool test_narrow(const Cutoff& cutoff, const Format& format,
                                               const float* got, const Block& truth) {
  return test<true>(cutoff, format, got, truth);
}

}  // namespace

bool any_above(const Cutoff& cutoff, const Format& format, const float* got, const Block& truth) {
  return (format.bytes == 4 ? test_single : test_narrow)(cutoff, format, got, truth);
}

}  // namespace mathcts::math
