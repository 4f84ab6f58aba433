#pragma once

#include <string_view>
#include <vector>

#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

inline constexpr std::string_view bound_unit = "gamma(n)*sum";

/// For --shrink. Each has fewer elements, fewer options or smaller numbers. Some may be invalid.
std::vector<Case> simpler_cases(const Case& c);

}  // namespace mathcts::blas
