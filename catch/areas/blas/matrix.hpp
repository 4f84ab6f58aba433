// Operands as the mathematics has them. See placement.hpp.
#pragma once

#include <cmath>

#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

struct Matrix {
  Matrix(std::int64_t height, std::int64_t width, Scalar value = 0)
      : rows(height), columns(width), values(static_cast<std::size_t>(height * width), value) {}

  [[nodiscard]] Scalar& at(std::int64_t row, std::int64_t column) {
    return values[(row * columns) + column];
  }
  [[nodiscard]] const Scalar& at(std::int64_t row, std::int64_t column) const {
    return values[(row * columns) + column];
  }

  /// Copies the lower triangle to the upper, or the other way.
  void mirror(bool lower) {
    for (std::int64_t i = 0; i < rows; ++i) {
      for (std::int64_t j = 0; j < i; ++j) lower ? at(j, i) = at(i, j) : at(i, j) = at(j, i);
    }
  }

  std::int64_t rows;
  std::int64_t columns;
  std::vector<Scalar> values;  ///< Row by row.
};

/// For each operand, the matrix of each batch. One that the batches share is there once, and a
/// result is not there before the call.
using Operands = std::array<std::vector<Matrix>, 3>;

/// BLAS's measure of a complex number, which also bounds every part of a product.
template <class Real>
Real magnitude(std::complex<Real> z) {
  return std::abs(z.real()) + std::abs(z.imag());
}

template <class Real>
bool is_finite(std::complex<Real> z) {
  return std::isfinite(z.real()) && std::isfinite(z.imag());
}

}  // namespace mathcts::blas
