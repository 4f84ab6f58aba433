// The kinds of matrix.
#pragma once

#include "lapack/algebra.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::lapack {

struct Generated {
  Matrix matrix;
  /// Its eigenvalues, or if the routine finds none, its singular values. Empty if not known.
  std::vector<Entry> spectrum{};
};

/// Each part is uniform between -1 and 1.
Entry random_entry(Type type, Random& random);
Matrix random_matrix(Type type, std::int64_t rows, std::int64_t columns, Random& random);

/// Of the case's kind, size and structure, with a norm of about 1 or n. It is not rounded yet. Two
/// that are made from a spectrum with equal copies of `random` have the same vectors.
Generated generate(const Case& c, Random random);

}  // namespace mathcts::lapack
