// mathcts check --shrink.
#pragma once

#include <string>
#include <vector>

#include "selection/planning.hpp"

namespace mathcts {

/// Cuts down each case that fails on a target of the plan, says what became of it, and
/// adds the result to its test. Nothing that it tries on the way is recorded.
void add_shrunk_cases(const Plan& plan, std::vector<Test>& tests);

}  // namespace mathcts
