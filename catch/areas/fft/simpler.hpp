#pragma once

#include <vector>

#include "mathcts/fft/case.hpp"

namespace mathcts::fft {

/// Each has fewer elements, fewer options or smaller numbers. Some may be invalid.
std::vector<Case> simpler_cases(const Case& c);

}  // namespace mathcts::fft
