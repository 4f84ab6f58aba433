#pragma once

#include <vector>

#include "mathcts/lapack/case.hpp"

namespace mathcts::lapack {

inline constexpr std::string_view ratio_unit = "test ratio";

std::vector<Case> simpler_cases(const Case& c);

}  // namespace mathcts::lapack
