// Matrices, and expressions of them that are evaluated on one vector at a time in long double. So a
// residual costs a few products of a matrix and a vector, and is never formed.
#pragma once

#include <complex>
#include <cstdint>
#include <functional>
#include <vector>

#include "mathcts/lapack/case.hpp"

namespace mathcts::lapack {

using Entry = std::complex<double>;
using Wide = long double;
using Number = std::complex<Wide>;
using Vector = std::vector<Number>;

struct Matrix {
  Matrix() = default;
  Matrix(std::int64_t m, std::int64_t n)
      : rows(m), columns(n), entries(static_cast<std::size_t>(m * n)) {}

  Entry& operator()(std::int64_t row, std::int64_t column) {
    return entries[row + (column * rows)];
  }
  const Entry& operator()(std::int64_t row, std::int64_t column) const {
    return entries[row + (column * rows)];
  }

  [[nodiscard]] Matrix adjoint() const;
  [[nodiscard]] Matrix conjugate() const;

  /// So many of the first rows and columns, with zeros outside the region. One that leaves out the
  /// diagonal gets ones there.
  [[nodiscard]] Matrix part(std::int64_t m, std::int64_t n, Region region = Region::all) const;

  /// The 1-norm, and that of one column.
  [[nodiscard]] Wide norm() const;
  [[nodiscard]] Wide norm(std::int64_t column) const;

  std::int64_t rows = 0;
  std::int64_t columns = 0;
  std::vector<Entry> entries;
};

struct Operator {
  using Apply = std::function<Vector(Vector x, bool adjoint)>;

  Operator(std::int64_t m, std::int64_t n, Apply how)
      : rows(m), columns(n), apply(std::move(how)) {}
  explicit Operator(Matrix matrix);

  [[nodiscard]] Operator adjoint() const;

  std::int64_t rows;
  std::int64_t columns;
  Apply apply;
};

Operator operator*(const Operator& a, const Operator& b);
Operator operator-(const Operator& a, const Operator& b);

Operator identity(std::int64_t rows, std::int64_t columns);
Operator diagonal(Vector numbers);

/// P1 P2 ..., where Pi exchanges row i with `others[i]`. They count from 0.
Operator interchanges(std::int64_t order, std::vector<std::int64_t> others);

/// H1 H2 ..., from the columns of `a` below its diagonal, as geqrf leaves them.
Operator reflectors(const Matrix& a, const Matrix& tau);

struct Norm {
  Wide value = 0;
  std::int64_t column = 0;  ///< The one that has it.
};

/// The 1-norm, exactly for a few columns. For more it is one step of Hager's method (Condition
/// estimates, 1984), which is never too large, and finds any element that stands out.
Norm norm_of(const Operator& a);

}  // namespace mathcts::lapack
