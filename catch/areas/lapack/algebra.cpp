#include "lapack/algebra.hpp"

#include <algorithm>
#include <memory>

#include "mathcts/hash.hpp"

namespace mathcts::lapack {
namespace {

constexpr std::int64_t few_columns = 12;

/// The squares of doubles are well within the range of Wide, so this needs no scaling.
Wide magnitude(Number z) {
  return z.imag() == 0 ? std::abs(z.real())
                       : std::sqrt((z.real() * z.real()) + (z.imag() * z.imag()));
}

Wide sum_of_magnitudes(const Vector& x) {
  Wide sum = 0;
  for (const Number& z : x) sum += magnitude(z);
  return sum;
}

template <class Numbers>
bool is_real(const Numbers& numbers) {
  return std::ranges::all_of(numbers, [](const auto& z) { return z.imag() == 0; });
}

/// The conjugate of `a` times x.
Number dot(const Entry* a, const Number* x, std::int64_t count, bool real) {
  Wide re = 0;
  Wide im = 0;
  for (std::int64_t i = 0; i < count && real; ++i) re += a[i].real() * x[i].real();
  for (std::int64_t i = 0; i < count && !real; ++i) {
    re += (a[i].real() * x[i].real()) + (a[i].imag() * x[i].imag());
    im += (a[i].real() * x[i].imag()) - (a[i].imag() * x[i].real());
  }
  return {re, im};
}

void add_multiple(Number factor, const Entry* a, Number* y, std::int64_t count, bool real) {
  const Wide re = factor.real();
  const Wide im = factor.imag();
  if (factor == Number{}) return;
  for (std::int64_t i = 0; i < count && real; ++i) y[i].real(y[i].real() + (re * a[i].real()));
  for (std::int64_t i = 0; i < count && !real; ++i)
    y[i] +=
        Number{(re * a[i].real()) - (im * a[i].imag()), (re * a[i].imag()) + (im * a[i].real())};
}

Vector column_of(const Operator& a, std::int64_t column) {
  Vector x(a.columns);
  x[column] = 1;
  return a.apply(std::move(x), false);
}

}  // namespace

Matrix Matrix::adjoint() const {
  constexpr std::int64_t tile = 32;
  Matrix made(columns, rows);
  for (std::int64_t top = 0; top < rows; top += tile) {
    for (std::int64_t j = 0; j < columns; ++j) {
      for (std::int64_t i = top; i < std::min(top + tile, rows); ++i)
        made(j, i) = std::conj((*this)(i, j));
    }
  }
  return made;
}

Matrix Matrix::conjugate() const {
  Matrix made = *this;
  for (Entry& z : made.entries) z = std::conj(z);
  return made;
}

Matrix Matrix::part(std::int64_t m, std::int64_t n, Region region) const {
  Matrix made(m, n);
  for (std::int64_t j = 0; j < n; ++j) {
    for (std::int64_t i = 0; i < m; ++i)
      made(i, j) = holds(region, i, j) ? (*this)(i, j) : Entry(i == j ? 1 : 0);
  }
  return made;
}

Wide Matrix::norm(std::int64_t column) const {
  Wide sum = 0;
  for (std::int64_t i = 0; i < rows; ++i) sum += magnitude((*this)(i, column));
  return sum;
}

Wide Matrix::norm() const {
  Wide largest = 0;
  for (std::int64_t j = 0; j < columns; ++j) largest = std::max(largest, norm(j));
  return largest;
}

Operator::Operator(Matrix matrix) : rows(matrix.rows), columns(matrix.columns) {
  const bool real = is_real(matrix.entries);
  apply = [real, a = std::make_shared<const Matrix>(std::move(matrix))](const Vector& x,
                                                                        bool adjoint) {
    const bool both_real = real && is_real(x);
    Vector y(adjoint ? a->columns : a->rows);
    for (std::int64_t j = 0; j < a->columns; ++j) {
      const Entry* column = a->entries.data() + (j * a->rows);
      if (adjoint)
        y[j] = dot(column, x.data(), a->rows, both_real);
      else
        add_multiple(x[j], column, y.data(), a->rows, both_real);
    }
    return y;
  };
}

Operator Operator::adjoint() const {
  return {columns, rows, [own = apply](Vector x, bool back) { return own(std::move(x), !back); }};
}

Operator operator*(const Operator& a, const Operator& b) {
  return {a.rows, b.columns, [a, b](Vector x, bool adjoint) {
            return adjoint ? b.apply(a.apply(std::move(x), true), true)
                           : a.apply(b.apply(std::move(x), false), false);
          }};
}

Operator operator-(const Operator& a, const Operator& b) {
  return {a.rows, a.columns, [a, b](const Vector& x, bool adjoint) {
            Vector y = a.apply(x, adjoint);
            std::ranges::transform(y, b.apply(x, adjoint), y.begin(), std::minus{});
            return y;
          }};
}

Operator identity(std::int64_t rows, std::int64_t columns) {
  return {rows, columns, [=](Vector x, bool adjoint) {
            x.resize(adjoint ? columns : rows);
            return x;
          }};
}

Operator diagonal(Vector numbers) {
  const std::int64_t order = std::ssize(numbers);
  return {order, order, [d = std::move(numbers)](Vector x, bool adjoint) {
            for (std::size_t i = 0; i < d.size(); ++i) x[i] *= adjoint ? std::conj(d[i]) : d[i];
            return x;
          }};
}

Operator interchanges(std::int64_t order, std::vector<std::int64_t> others) {
  return {order, order, [with = std::move(others)](Vector x, bool adjoint) {
            for (std::size_t step = 0; step < with.size(); ++step) {
              const std::size_t i = adjoint ? step : with.size() - 1 - step;
              std::swap(x[i], x[with[i]]);
            }
            return x;
          }};
}

Operator reflectors(const Matrix& a, const Matrix& tau) {
  const auto v = std::make_shared<const Matrix>(a.part(a.rows, tau.rows, Region::below));
  const bool real = is_real(v->entries) && is_real(tau.entries);
  return {a.rows, a.rows, [v, tau, real](Vector x, bool adjoint) {
            const bool both_real = real && is_real(x);
            for (std::int64_t step = 0; step < tau.rows; ++step) {
              const std::int64_t j = adjoint ? step : tau.rows - 1 - step;
              const Number factor = adjoint ? std::conj(tau(j, 0)) : tau(j, 0);
              const std::int64_t length = v->rows - j;
              add_multiple(-factor * dot(&(*v)(j, j), &x[j], length, both_real), &(*v)(j, j), &x[j],
                           length, both_real);
            }
            return x;
          }};
}

Norm norm_of(const Operator& a) {
  Norm norm;
  if (a.columns <= few_columns) {
    for (std::int64_t j = 0; j < a.columns; ++j) {
      if (const Wide sum = sum_of_magnitudes(column_of(a, j)); !(sum <= norm.value))
        norm = {sum, j};
    }
    return norm;
  }
  Vector x(a.columns);
  for (std::size_t j = 0; j < x.size(); ++j) x[j] = (mix(j + 1) & 1U) == 0 ? 1 : -1;
  Vector signs = a.apply(std::move(x), false);
  for (Number& z : signs) z = z == Number{} ? 1 : z / magnitude(z);
  const Vector sums = a.apply(std::move(signs), true);
  norm.column = std::ranges::max_element(sums, {}, magnitude) - sums.begin();
  norm.value = sum_of_magnitudes(column_of(a, norm.column));
  return norm;
}

}  // namespace mathcts::lapack
