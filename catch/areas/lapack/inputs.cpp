#include "lapack/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lapack/matrices.hpp"

namespace mathcts::lapack {
namespace {

using enum Routine;

void round(Matrix& a, Type type, std::int64_t scale = 0) {
  const Format& format = format_of(type);
  const double factor = std::ldexp(1.0, static_cast<int>(scale));
  for (Entry& z : a.entries) z = {format.round(factor * z.real()), format.round(factor * z.imag())};
}

/// Gaussian elimination in place, for the routines that take factors. A dominant matrix is so close
/// to its factors that the updates are left out, which leaves any size within reach.
Matrix eliminate(const Case& c, Matrix& a, Random& random) {
  const bool updates = c.matrix != Kind::dominant;
  Matrix pivots(c.n, 1);
  for (std::int64_t k = 0; k < c.n; ++k) {
    std::int64_t pivot = k;
    for (std::int64_t i = k; i < c.n && c.routine != potrs; ++i) {
      if (std::norm(a(i, k)) > std::norm(a(pivot, k))) pivot = i;
    }
    pivots(k, 0) = static_cast<double>(1 + (updates ? pivot : random.between(k, c.n - 1)));
    for (std::int64_t j = 0; j < c.n && pivot != k; ++j) std::swap(a(k, j), a(pivot, j));
    const Entry reciprocal = 1.0 / a(k, k);
    for (std::int64_t i = k + 1; i < c.n; ++i) a(i, k) *= reciprocal;
    for (std::int64_t j = k + 1; j < c.n && updates; ++j) {
      for (std::int64_t i = k + 1; i < c.n; ++i) a(i, j) -= a(i, k) * a(k, j);
    }
  }
  return pivots;
}

/// Leaves L and U, Cholesky's factor, or for trtri, U alone. Their product has the case's scale.
void factor(const Case& c, Problem& p, Random& random) {
  Matrix& a = p.given[Part::a];
  p.given[Part::pivots] = eliminate(c, a, random);
  const double scale = std::ldexp(1.0, static_cast<int>(c.scale));
  for (std::int64_t i = 0; i < c.n; ++i) {
    Entry times = scale;
    if (c.routine == potrs) {
      a(i, i) = a(i, i).real();
      times = std::sqrt(scale / a(i, i).real());
    }
    if (c.unit) times = 1.0 / a(i, i);
    for (std::int64_t j = i; j < c.n; ++j) a(i, j) *= times;
  }
  if (c.about().takes("uplo") && !c.upper) a = a.adjoint();
  round(a, c.type);
}

/// Above them, where geqrf leaves R, are other numbers. Now and then one is the identity.
void make_reflectors(const Case& c, Problem& p, Random& random) {
  const Layout layout = layout_of(c, Part::a);
  Matrix& a = p.given[Part::a] = random_matrix(c.type, layout.rows, layout.columns, random);
  Matrix& tau = p.given[Part::tau] = Matrix(c.k, 1);
  for (std::int64_t j = 0; j < c.k; ++j) {
    double square = 1;
    for (std::int64_t i = j + 1; i < a.rows; ++i)
      square += std::norm(a(i, j) /= std::sqrt(static_cast<double>(a.rows - j)));
    // I - tau v v^H is unitary where 2 Re(tau) = |tau|^2 |v|^2.
    const Entry turn(1, is_complex(c.type) ? random.symmetric() : 0);
    tau(j, 0) = random.one_in(16) ? 0 : 2.0 * turn / (std::norm(turn) * square);
  }
  round(a, c.type);
  round(tau, c.type);
  if (c.routine == ormqr)
    round(p.given[Part::b] = random_matrix(c.type, c.m, c.n, random), c.type, c.scale);
}

void plant_solution(const Case& c, Problem& p, Random& random) {
  const Operator given(p.given[Part::a]);
  const Operator a = c.trans == Transpose::n ? given : given.adjoint();
  const Matrix y = random_matrix(c.type, a.rows, 1, random);
  Vector x = a.apply({y.entries.begin(), y.entries.end()}, true);
  p.solution = Matrix(a.columns, 1);
  for (std::int64_t i = 0; i < a.columns; ++i)
    p.solution(i, 0) = x[i] *= std::ldexp(1.0L, -static_cast<int>(c.scale));
  std::ranges::copy(a.apply(x, false), &p.given[Part::b](0, c.nrhs - 1));
  round(p.given[Part::b], c.type);
}

/// B is well conditioned. To know the eigenvalues without the vectors, it must commute with A.
void make_pencil(const Case& c, Problem& p, const Random& of_a, Random& random) {
  const bool commutes = c.right_job() == 'n';
  const Kind kind = commutes && c.matrix == Kind::diagonal ? Kind::diagonal : Kind::even;
  Generated b = generate({.routine = potrf, .type = c.type, .m = c.n, .n = c.n, .matrix = kind},
                         commutes ? of_a : Random(random.bits(), "b"));
  round(p.given[Part::b] = std::move(b.matrix), c.type);
  if (!commutes) p.spectrum.clear();
  for (std::size_t i = 0; i < p.spectrum.size(); ++i)
    p.spectrum[i] *= c.itype == 1 ? 1.0 / b.spectrum[i] : b.spectrum[i];
}

void add_defect(const Case& c, Problem& p) {
  p.defect = c.defect;
  Matrix& a = p.given[c.routine == sygvd && c.defect == Defect::indefinite ? Part::b : Part::a];
  const std::int64_t j = c.column - 1;
  if (c.defect >= Defect::nan) {
    a(c.row - 1, j) = c.defect == Defect::nan ? NAN : INFINITY;
    return;
  }
  p.spectrum.clear();
  if (c.defect == Defect::indefinite) a(j, j) = -a(j, j);
  for (std::int64_t i = 0; i < a.rows && c.defect == Defect::zero_column; ++i) {
    a(i, j) = 0;
    if (c.about().takes("uplo")) a(j, i) = 0;
  }
  for (std::int64_t i = 0; i < a.columns && c.defect == Defect::zero_row; ++i) a(c.row - 1, i) = 0;
}

}  // namespace

Random random_of_a(const Case& c, std::uint64_t seed, std::int64_t index) {
  return {seed, fmt::format("lapack/{}/{}x{}/{}/{}", name_of(c.type), c.m, c.n, name_of(c.matrix),
                            index)};
}

Random random_of_the_rest(const Random& of_a) { return {of_a.bits_after(0), "the rest"}; }

bool is_planted(const Case& c) {
  const bool tall = c.trans == Transpose::n ? c.m > c.n : c.n > c.m;
  return c.routine == gels && c.nrhs >= (tall ? 2 : 1) && std::min(c.m, c.n) > 0;
}

Problem make_problem(const Case& c, std::uint64_t seed, std::int64_t index) {
  const Random of_a = random_of_a(c, seed, index);
  Random random = random_of_the_rest(of_a);
  const Descriptor& about = c.about();
  Problem p;
  if (about.structure == Structure::reflectors) {
    make_reflectors(c, p, random);
    return p;
  }
  Generated made = generate(c, of_a);
  p.given[Part::a] = std::move(made.matrix);
  p.spectrum = std::move(made.spectrum);
  for (Entry& value : p.spectrum) value *= std::ldexp(1.0, static_cast<int>(c.scale));
  p.norm = std::ldexp(p.given[Part::a].norm(), static_cast<int>(c.scale));
  if (c.takes_factors())
    factor(c, p, random);
  else
    round(p.given[Part::a], c.type, c.scale);

  // gels scales B itself. For the others, this keeps every product on the way within range.
  if (about.takes("nrhs"))
    round(p.given[Part::b] = random_matrix(c.type, std::max(c.m, c.n), c.nrhs, random), c.type,
          c.routine == gels ? c.scale : c.scale / 2);
  if (is_planted(c)) plant_solution(c, p, random);
  if (c.routine == sygvd) make_pencil(c, p, of_a, random);
  if (c.defect != Defect::none && index == c.bad - 1) add_defect(c, p);
  std::ranges::sort(p.spectrum, {}, [](Entry z) { return z.real(); });
  return p;
}

std::pair<double, double> interval_of(const Case& c, const Problem& problem) {
  const auto between = [&](std::int64_t after) {
    if (after == 0 || after == c.n)
      return std::ldexp(after == 0 ? -2.0 : 2.0, static_cast<int>(c.scale));
    return format_of(c.type).round(
        (problem.spectrum[after - 1].real() + problem.spectrum[after].real()) / 2);
  };
  return {between(c.first - 1), between(c.last)};
}

}  // namespace mathcts::lapack
