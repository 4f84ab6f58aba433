#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mathcts/fft/case.hpp"

namespace mathcts::fft {

inline constexpr std::string_view rounding_unit = "u*sqrt(log2 N)";
inline constexpr std::string_view relative_unit = "relative";

/// For --shrink. Each has fewer elements, fewer options or smaller numbers. Some may be invalid.
std::vector<Case> simpler_cases(const Case& c);

}  // namespace mathcts::fft
