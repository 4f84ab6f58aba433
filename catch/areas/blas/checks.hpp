// What each form of routine must make of its inputs, as reference BLAS defines it.
#pragma once

#include <optional>

#include "blas/comparer.hpp"
#include "mathcts/blas/routine.hpp"

namespace mathcts::blas {

/// With `for_nan`, it takes that number in place of a scalar that is NaN.
void check_product(const Case& c, const Operands& in, const Operands& out, Comparer& comparer,
                   std::optional<Scalar> for_nan = {});
void check_solve(const Case& c, const Operands& in, const Operands& out, Comparer& comparer);

/// For asum and nrm2.
void check_sum(const Case& c, const Matrix& x, Scalar got, Comparer& comparer);

/// `first` is what the runtime calls the first element.
void check_index(const Case& c, const Matrix& x, std::int64_t got, std::int64_t first,
                 Observation& seen);

}  // namespace mathcts::blas
