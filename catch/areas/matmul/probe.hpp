// Measures the unit itself, after Fasi, Higham, Mikaitis and Pranesh, "Numerical behavior of NVIDIA
// tensor cores". Each element of D's diagonal is one experiment: a sum of a few chosen terms.
#pragma once

#include "matmul/operands.hpp"

namespace mathcts::matmul {

Inputs probe_inputs(const Case& c);

/// Takes the fetched output, and notes the unit's properties. True if they keep the contract.
bool read_probe(const Case& c, const Operands& operands, Observation& seen);

/// The places on the diagonal of D that decide a check. A sound unit has each of them exact.
std::vector<int> experiments_of(const Case& c, std::string_view check);

}  // namespace mathcts::matmul
