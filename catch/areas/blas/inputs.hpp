// The inputs of a case. They depend on the seed and the mathematical problem, not on the layout.
#pragma once

#include "blas/matrix.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::blas {

Operands make_inputs(const Case& c, std::uint64_t seed);

/// For iamax and iamin. Each element's magnitude is representable, so rounding makes no ties.
Matrix index_input(const Case& c, Random& random);

}  // namespace mathcts::blas
