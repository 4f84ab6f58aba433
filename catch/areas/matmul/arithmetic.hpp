// What any sound unit keeps of a sum. docs/matmul.md derives these.
#pragma once

#include "mathcts/matmul/case.hpp"

namespace mathcts::matmul {

/// The digits that a unit for small formats keeps below the largest term of a sum, with that one.
inline constexpr int digits_of_small_units = 14;

/// Unless fast sums are asked for, such a unit hands its sum to the accumulator after so many
/// terms.
inline constexpr std::int64_t longest_small_sum = 256;

/// The format in which the unit sees an input.
Type multiplied_as(const Case& c, Type input);

/// Whole numbers of up to so many bits are exact in every partial sum.
int exact_digits(const Case& c);

/// The most that the magnitudes of the terms of Input::sums may add up to.
double room_for_sums(const Case& c);

/// The error that truncation may cause, over the sum of the magnitudes of the terms.
double relative_bound(const Case& c);

}  // namespace mathcts::matmul
