// Libraries multiply by reciprocals and invert blocks, so not even 21/7 need be exact, and a solve
// is judged by its residual. Only a triangle whose inverse is whole has one right answer.
#include "blas/checks.hpp"
#include "blas/equation.hpp"
#include "blas/row_product.hpp"

namespace mathcts::blas {
namespace {

struct System {
  const Matrix& t;
  const Matrix& b;
  const Matrix& x;
  Scalar alpha;
  std::int64_t batch;
};

/// The largest magnitude in each column of the solution, or NaN where no residual can be taken.
std::vector<double> column_sizes(const Case& c, const System& s, Comparer& comparer) {
  const Matrix& x = s.x;
  std::vector<double> sizes(x.columns, 0);
  // How far a planted NaN spreads within its own column depends on the method.
  const std::int64_t planted = c.at.empty() || s.alpha == 0.0 || s.batch > 0 ? -1 : c.at.front();
  for (std::int64_t row = 0; row < x.rows; ++row) {
    for (std::int64_t j = 0; j < x.columns; ++j) {
      const bool spoiled = planted >= 0 && planted % x.columns == j;
      if (spoiled && planted / x.columns != row) continue;
      if (!comparer.both_finite({1, s.batch, row, j}, s.alpha == 0.0 ? 0 : s.b.at(row, j),
                                x.at(row, j)))
        sizes[j] = NAN;
      if (magnitude(x.at(row, j)) > sizes[j]) sizes[j] = magnitude(x.at(row, j));
    }
  }
  return sizes;
}

template <class Real>
void check_residual(const Case& c, const System& s, Comparer& comparer) {
  const std::vector<double> sizes = column_sizes(c, s, comparer);
  const Matrix& x = s.x;
  // As for a product, a large case with spread inputs is judged on some of its rows.
  const std::int64_t step = c.spread ? (std::ssize(x.values) * x.rows >> 22U) | 1 : 1;
  RowProduct<Real> product(c.type);
  for (std::int64_t row = 0; row < x.rows; row += step) {
    if (s.alpha != 0.0) product.compute({&s.t}, row, {&x});
    double row_size = 0;
    const Range own = s.t.band.across(row, {0, s.t.columns});
    for (std::int64_t l = own.begin; l < own.end; ++l) row_size += magnitude(s.t.at(row, l));
    for (std::int64_t j = 0; j < x.columns; ++j) {
      if (std::isnan(sizes[j])) continue;
      if (s.alpha == 0.0) {
        // Adding 0 makes either zero the positive one.
        comparer.expect_same({1, s.batch, row, j}, 0, x.at(row, j) + Scalar(0, 0));
        continue;
      }
      comparer.expect_residual({1, s.batch, row, j},
                               {times(c.type, s.alpha, s.b.at(row, j)), row_size * sizes[j],
                                roundings_of(product.terms(), c.type)},
                               product.at(j).value);
    }
    comparer.advance(own.size() * x.columns,
                     static_cast<double>(row) / static_cast<double>(x.rows));
  }
}

}  // namespace

void check_solve(const Case& c, const Operands& in, const Operands& out, Comparer& comparer) {
  for (std::int64_t batch = 0; batch < c.batch; ++batch) {
    const Matrix& t = in[0][c.storage[0].shared ? 0 : batch];
    const View x{&out[1][batch]};
    if (c.input == Input::integers) {
      const Matrix inverse = t.inverse();
      check_equation(c, {{{c.alpha_of(batch), {&inverse}, {&in[1][batch]}}}, x, {1, batch}},
                     comparer);
    } else {
      (precision_of(c.type) == Precision::f64
           ? check_residual<long double>
           : check_residual<double>)(c, {t, in[1][batch], x.table(), c.alpha_of(batch), batch},
                                     comparer);
    }
  }
}

}  // namespace mathcts::blas
