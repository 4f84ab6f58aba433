// What each form of routine must make of its inputs, as reference BLAS defines it.
#pragma once

#include <optional>

#include "blas/comparer.hpp"

namespace mathcts::blas {

/// Holds the outputs of a call to its routine's meaning. `first` is what the runtime calls the
/// first element.
void check_outputs(const Case& c, const Job& job, const Operands& in, const Operands& out,
                   std::int64_t first, Observation& seen);

/// A test for a scalar of 0 or 1, which have quick paths, can take a NaN for either.
bool ignores_nan_scalar(const Case& c, const Job& job, const Operands& in, const Operands& out);

/// With `for_nan`, it takes that number in place of a scalar that is NaN.
void check_product(const Case& c, const Operands& in, const Operands& out, Comparer& comparer,
                   std::optional<Scalar> for_nan = {});
void check_rotation(const Case& c, const Operands& in, const Operands& out, Comparer& comparer);
void check_solve(const Case& c, const Operands& in, const Operands& out, Comparer& comparer);

void check_givens(const Case& c, const Operands& in, const Operands& out, Comparer& comparer);
void check_modified_givens(const Case& c, const Operands& out, Comparer& comparer);

/// For asum and nrm2.
void check_sum(const Case& c, const Matrix& x, Scalar got, Comparer& comparer);

void check_index(const Case& c, const Matrix& x, std::int64_t got, std::int64_t first,
                 Observation& seen);

}  // namespace mathcts::blas
