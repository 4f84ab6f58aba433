// A solve is judged by its residual: libraries multiply by reciprocals and invert blocks, so not
// even 21/7 need be exact.
#include "blas/checks.hpp"
#include "blas/row_product.hpp"

namespace mathcts::blas {
namespace {

/// The largest magnitude in each column of the solution, or NaN where no residual can be taken.
std::vector<double> column_sizes(const Case& c, const Matrix& b, const Matrix& x,
                                 Comparer& comparer) {
  std::vector<double> sizes(x.columns, 0);
  // How far a planted NaN spreads within its own column depends on the method.
  const std::int64_t planted = c.at.empty() || c.alpha == 0.0 ? -1 : c.at.front();
  for (std::int64_t row = 0; row < x.rows; ++row) {
    for (std::int64_t j = 0; j < x.columns; ++j) {
      const bool spoiled = planted >= 0 && planted % x.columns == j;
      if (spoiled && planted / x.columns != row) continue;
      if (!comparer.both_finite({1, 0, row, j}, c.alpha == 0.0 ? 0 : b.at(row, j), x.at(row, j)))
        sizes[j] = NAN;
      if (magnitude(x.at(row, j)) > sizes[j]) sizes[j] = magnitude(x.at(row, j));
    }
  }
  return sizes;
}

template <class Real>
void check_residual(const Case& c, const Matrix& t, const Matrix& b, const Matrix& x,
                    Comparer& comparer) {
  const std::vector<double> sizes = column_sizes(c, b, x, comparer);
  RowProduct<Real> product(c.type);
  for (std::int64_t row = 0; row < x.rows; ++row) {
    if (c.alpha != 0.0) product.compute(t, row, x);
    double row_size = 0;
    for (std::int64_t l = 0; l < t.columns; ++l) row_size += magnitude(t.at(row, l));
    for (std::int64_t j = 0; j < x.columns; ++j) {
      if (std::isnan(sizes[j])) continue;
      if (c.alpha == 0.0) {
        // Adding 0 makes either zero the positive one.
        comparer.expect_same({1, 0, row, j}, 0, x.at(row, j) + Scalar(0, 0));
        continue;
      }
      const Sum sum = product.at(j);
      comparer.expect_residual(
          {1, 0, row, j},
          {times(c.type, c.alpha, b.at(row, j)), row_size * sizes[j], sum.roundings}, sum.value);
    }
    comparer.advance(std::ssize(x.values), static_cast<double>(row) / static_cast<double>(x.rows));
  }
}

}  // namespace

void check_solve(const Case& c, const Operands& in, const Operands& out, Comparer& comparer) {
  (precision_of(c.type) == Precision::f64
       ? check_residual<long double>
       : check_residual<double>)(c, in[0].front(), in[1].front(), out[1].front(), comparer);
}

}  // namespace mathcts::blas
