#include "lapack/matrices.hpp"

#include <numeric>

namespace mathcts::lapack {
namespace {

template <class T>
void shuffle(std::vector<T>& all, Random& random) {
  for (std::int64_t i = std::ssize(all) - 1; i > 0; --i)
    std::swap(all[i], all[random.between(0, i)]);
}

/// std::abs would depend on the C library's hypot.
Entry with_size_one(Entry z) {
  return z == Entry{} ? 1 : z / std::sqrt((z.real() * z.real()) + (z.imag() * z.imag()));
}

/// Multiplies from the right by a unitary matrix: rounds of rotations of random pairs of columns.
/// log2(n) rounds make it dense, so it costs little more than n^2.
void rotate_columns(Matrix& a, Type type, Random random) {
  std::vector<std::int64_t> order(a.columns);
  std::iota(order.begin(), order.end(), 0);
  // There is one more than the order has bits.
  for (std::size_t left = (2 * order.size()) + 1; left > 0 && a.rows > 0; left /= 2) {
    shuffle(order, random);
    for (std::size_t pair = 0; pair + 1 < order.size(); pair += 2) {
      const Entry angle = with_size_one({1 + (random.symmetric() / 2), 1});
      const Entry sine = angle.imag() * with_size_one(random_entry(type, random));
      const double cosine = angle.real();
      Entry* x = &a(0, order[pair]);
      Entry* y = &a(0, order[pair + 1]);
      for (std::int64_t i = 0; i < a.rows; ++i) {
        const Entry old = x[i];
        x[i] = (cosine * old) + (sine.real() * y[i]) +
               (sine.imag() * Entry(-y[i].imag(), y[i].real()));
        y[i] =
            (cosine * y[i]) - (sine.real() * old) + (sine.imag() * Entry(-old.imag(), old.real()));
      }
    }
  }
}

/// The size of value i, of `count`.
double size_of_value(const Case& c, std::int64_t i, std::int64_t count) {
  const auto epsilon = static_cast<double>(format_of(c.type).epsilon);
  const double along =
      static_cast<double>(i) / static_cast<double>(std::max<std::int64_t>(count - 1, 1));
  switch (c.matrix) {
    case Kind::geometric: return std::pow(epsilon, along / 2);
    // As close to singular as rounding errors cannot make it so.
    case Kind::ill:
      return std::pow(std::min(20 * static_cast<double>(count) * epsilon, 0.1), along);
    case Kind::vanishing: return std::pow(epsilon, along);
    case Kind::clustered: return (i % 2 == 0 ? 1 : 0.5) * (1 - (static_cast<double>(i) * epsilon));
    case Kind::repeated: return 1 / static_cast<double>(1 + (i % 3));
    case Kind::low_rank: return (i <= count / 128 ? 1 : 0) + 1e-7;
    case Kind::deficient: return along > 0.5 ? 0 : 1 - along;
    case Kind::identity: return 1;
    case Kind::zero: return 0;
    default: return 1 - (along / 2);
  }
}

Generated from_spectrum(const Case& c, Random random) {
  const Random left = random;
  const Structure structure = c.about().structure;
  const bool similar = structure != Structure::general || c.routine == Routine::geev;
  const Random right = similar ? left : Random(random.bits(), "right");
  const bool signs = similar && structure != Structure::definite && c.matrix != Kind::low_rank &&
                     c.matrix != Kind::identity;

  Generated made{Matrix(c.m, c.n), std::vector<Entry>(std::min(c.m, c.n))};
  std::vector<Entry>& d = made.spectrum;
  for (std::int64_t i = 0; i < std::ssize(d); ++i) d[i] = size_of_value(c, i, std::ssize(d));
  shuffle(d, random);
  const bool turns = c.routine == Routine::geev && signs && c.matrix != Kind::clustered &&
                     c.matrix != Kind::repeated;
  for (std::int64_t i = 0; i < std::ssize(d); ++i) {
    if (signs && random.one_in(2)) d[i] = -d[i];
    if (turns && is_complex(c.type)) d[i] *= with_size_one(random_entry(c.type, random));
    made.matrix(i, i) = d[i];
    if (!turns || is_complex(c.type) || c.matrix == Kind::diagonal || i % 3 != 1) continue;
    // A real matrix has a conjugate pair in a block of two.
    made.matrix(i - 1, i - 1) = d[i];
    made.matrix(i - 1, i) = d[i - 1];
    made.matrix(i, i - 1) = -d[i - 1];
    d[i - 1] = {d[i].real(), d[i - 1].real()};
    d[i] = std::conj(d[i - 1]);
  }
  if (c.matrix >= Kind::diagonal) return made;
  rotate_columns(made.matrix, c.type, right);
  made.matrix = made.matrix.adjoint();
  rotate_columns(made.matrix, c.type, left);
  made.matrix = made.matrix.adjoint();
  return made;
}

Entry entry_of(const Case& c, std::int64_t i, std::int64_t j, Entry x) {
  const auto epsilon = static_cast<double>(format_of(c.type).epsilon);
  const auto order = static_cast<double>(std::max(c.m, c.n));
  const double sign = x.real() < 0 && c.about().structure != Structure::definite ? -1 : 1;
  const Entry dominant = i == j ? sign * (1.5 + (std::abs(x.real()) / 2)) : x / order;
  switch (c.matrix) {
    case Kind::dominant: return dominant;
    case Kind::graded:
      return (needs_full_rank(c) ? dominant : x) *
             std::pow(epsilon, static_cast<double>(i + j) / order / (needs_full_rank(c) ? 4 : 2));
    case Kind::triangular: return i > j ? 0 : dominant;
    // Copies of Wilkinson's W21, glued together by small numbers.
    case Kind::wilkinson:
      if (std::abs(i - j) == 1) return std::max(i, j) % 21 == 0 ? std::sqrt(epsilon) : 1;
      return i == j ? static_cast<double>(std::abs(10 - (i % 21))) : 0;
    case Kind::jordan: return i == j || i == j + 1 ? 1 : 0;
    case Kind::cyclic: return i == (j + 1) % c.m ? 1 : 0;
    default: return x;
  }
}

}  // namespace

Entry random_entry(Type type, Random& random) {
  const double re = random.symmetric();
  return {re, is_complex(type) ? random.symmetric() : 0};
}

Matrix random_matrix(Type type, std::int64_t rows, std::int64_t columns, Random& random) {
  Matrix made(rows, columns);
  for (Entry& z : made.entries) z = random_entry(type, random);
  return made;
}

Generated generate(const Case& c, Random random) {
  Generated made = c.matrix < Kind::random ? from_spectrum(c, random)
                                           : Generated{random_matrix(c.type, c.m, c.n, random)};
  Matrix& a = made.matrix;
  for (std::int64_t j = 0; j < c.n && c.matrix > Kind::random; ++j) {
    for (std::int64_t i = 0; i < c.m; ++i) a(i, j) = entry_of(c, i, j, a(i, j));
  }
  const Structure structure = c.about().structure;
  if (structure == Structure::general || structure == Structure::triangular) return made;
  for (std::int64_t j = 0; j < c.n; ++j) {
    if (structure != Structure::symmetric) a(j, j) = a(j, j).real();
    for (std::int64_t i = j + 1; i < c.n; ++i)
      a(j, i) = structure == Structure::symmetric ? a(i, j) : std::conj(a(i, j));
  }
  return made;
}

}  // namespace mathcts::lapack
