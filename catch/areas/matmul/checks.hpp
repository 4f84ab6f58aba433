#pragma once

#include "matmul/operands.hpp"
#include "matmul/reference.hpp"

namespace mathcts::matmul {

/// Judges every element of the outputs that were fetched, and what lies around them. True if each
/// is exact or within its bound.
bool check_outputs(const Case& c, const Inputs& inputs, const Reference& reference,
                   const Operands& operands, Observation& seen);

}  // namespace mathcts::matmul
