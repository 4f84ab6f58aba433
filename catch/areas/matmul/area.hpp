#pragma once

#include <vector>

#include "mathcts/matmul/case.hpp"

namespace mathcts::matmul {

inline constexpr std::string_view bound_unit = "truncation bound";

std::vector<Case> simpler_cases(const Case& c);

}  // namespace mathcts::matmul
