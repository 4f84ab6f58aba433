#pragma once

#include "lapack/algebra.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::lapack {

/// One matrix of a call, with all that goes with it. Pivots count from 1.
struct Problem {
  ByPart<Matrix> given;         ///< A Hermitian one has both triangles here.
  Wide norm = 0;                ///< Of A, or of the matrix whose factors are given.
  std::vector<Entry> spectrum;  ///< Of a Hermitian problem, in ascending order. Empty if not known.
  Matrix solution;              ///< In gels: that of the last right-hand side, if it is known.
  Defect defect = Defect::none;
};

/// The last right-hand side of gels is made from a solution of least norm, unless that would leave
/// no system that is inconsistent.
bool is_planted(const Case& c);

Random random_of_a(const Case& c, std::uint64_t seed, std::int64_t index);
Random random_of_the_rest(const Random& of_a);

/// `index` counts the matrices of a batch, and then the callers.
Problem make_problem(const Case& c, std::uint64_t seed, std::int64_t index);

/// The ends of an interval that holds the eigenvalues which the case asks for, and no others.
std::pair<double, double> interval_of(const Case& c, const Problem& problem);

}  // namespace mathcts::lapack
