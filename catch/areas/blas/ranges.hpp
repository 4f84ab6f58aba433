// How long a case's sums are, and how far its numbers can go before they overflow or underflow.
#pragma once

#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

/// The most terms in one of its sums, but for beta's.
std::int64_t terms_of(const Case& c);

/// The largest exponent by which a row or a column of a spread input is scaled. A term has up to
/// four of them.
int widest_spread(const Case& c);

}  // namespace mathcts::blas
