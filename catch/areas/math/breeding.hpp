// Finds a very bad input among tens of millions of neighbours, and tries only a few of them.
//
// A large error is several roundings that all go the same way. Over a short stretch each rounding's
// error is a sawtooth in the input's place. So if a, b and c are bad places, a + b - c is likely
// to be one too, and worse than a if b is worse than c. This is differential evolution (Storn and
// Price, 1997), with the whole steps that the sawteeth need.
#pragma once

#include "math/stretches.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::math {

/// The first of them is drawn at random.
inline constexpr unsigned generations = 64;

/// Of consecutive numbers around the aim, and as long as a cubic and the sawteeth allow.
std::optional<Stretch> fit_for_breeding(Aim aim, const Format& format,
                                        Estimator<long double> estimate);

/// For f64. It tries `generations` times `brood` places of each stretch, and gives the worst. They
/// depend only on the seed and on the stretch. A call of the kernel has about `batch` inputs.
void breed(Kernel& kernel, bool binary, std::span<const Stretch> stretches,
           std::span<Suspect> suspects, int brood, std::uint64_t seed, std::size_t batch);

}  // namespace mathcts::math
