// An output as a sum of products of matrices, which is what most routines come down to.
#pragma once

#include <vector>

#include "blas/comparer.hpp"

namespace mathcts::blas {

/// got = the sum of each weight times a times b, plus beta times old.
struct Equation {
  struct Part {
    Scalar weight;
    View a;
    View b;
  };

  std::vector<Part> parts;
  View got;
  Where where;
  Scalar beta = 0;
  View old{nullptr};  ///< Not looked at if beta is 0.

  /// The elements of `got` that it is about.
  [[nodiscard]] Band judged() const {
    const Band own = got.of->stored_band();
    return got.turned() ? Band{own.above, own.below} : own;
  }
};

/// True if dividing by the scalar only changes an exponent, a sign or the order of the parts.
bool divides_exactly(Scalar scalar);

/// The number 1, as a factor.
const Matrix& one();

void check_equation(const Case& c, const Equation& equation, Comparer& comparer);

/// Freivalds's test in exact arithmetic: multiplying both sides by a random vector clears a row of
/// whole numbers in linear time. Gives those of the rows that it does not clear.
std::vector<std::int64_t> rows_in_doubt(const Equation& equation, Range rows);

}  // namespace mathcts::blas
