// The inputs of a case. They depend on the seed and the mathematical problem, not on the layout.
#pragma once

#include "blas/matrix.hpp"

namespace mathcts::blas {

Operands make_inputs(const Case& c, std::uint64_t seed);

/// True if its inputs take no memory of their own.
bool needs_no_table(const Case& c);

/// For iamax and iamin. Each element's magnitude is representable, so rounding makes no ties.
Matrix index_input(const Case& c, Random& random);

/// Multiplies random inputs by the powers of two that `scale` and `spread` ask for.
void rescale(const Case& c, std::uint64_t seed, Operands& operands);

}  // namespace mathcts::blas
