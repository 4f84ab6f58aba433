#pragma once

#include "report/compare/comparison.hpp"

namespace mathcts::compare {

/// Which targets to compare, with nothing yet compared. docs/compare.md has the rules.
std::vector<Pair> pair_targets(const Summary& before, const Summary& after,
                               const std::vector<std::string>& renames);

}  // namespace mathcts::compare
