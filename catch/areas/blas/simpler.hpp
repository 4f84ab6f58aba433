#pragma once

#include <vector>

#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

/// Each has fewer elements, fewer options or smaller numbers. Some may be invalid.
std::vector<Case> simpler_cases(const Case& c);

}  // namespace mathcts::blas
