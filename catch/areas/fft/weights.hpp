#pragma once

#include "mathcts/fft/problem.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::fft {

/// What the callbacks multiply by: powers of two of either sign, in no order.
inline constexpr auto weights = [] {
  std::array<float, 2 * callback_period> table{};
  for (std::size_t i = 0; i < table.size(); ++i)
    table[i] = std::array{0.5F, 2.0F, 4.0F, -0.5F, -1.0F, -2.0F}[mix(i + 1) % 6];
  return table;
}();

}  // namespace mathcts::fft
