// Eigenvalues and their vectors, by the ratios of LAPACK's xSYT21, xSYT22, xSGT01 and xGET22.
#include <algorithm>

#include "lapack/examination.hpp"

namespace mathcts::lapack {
namespace {

Operator diagonal_of(const std::vector<Entry>& values) {
  return diagonal({values.begin(), values.end()});
}

void check_pencil(const Examination& e, const Matrix& vectors, const Operator& w) {
  const Case& c = e.c;
  const Operator a(e.given(Part::a));
  const Operator b(e.given(Part::b));
  const Operator z(vectors);
  const auto n = static_cast<Wide>(c.n);
  const Operator residual =
      c.itype == 1 ? (a * z) - (b * z * w) : (c.itype == 2 ? a * b * z : b * a * z) - (z * w);
  e.ratio("backward-error", std::array{"A Z - B Z W", "A B Z - Z W", "B A Z - Z W"}.at(c.itype - 1),
          norm_of(residual), e.problem.norm * vectors.norm(), n);
  if (c.itype == 3)
    e.ratio("orthogonality", "B - Z Z^H", norm_of(b - (z * z.adjoint())), 1, n);
  else
    e.ratio("orthogonality", "I - Z^H B Z", norm_of(identity(c.n, c.n) - (z.adjoint() * b * z)), 1,
            n);
}

/// Of a real matrix they come in conjugate pairs, with the positive imaginary part first.
std::optional<std::vector<Entry>> general_values(const Examination& e) {
  const Matrix& got = e.got[Part::values];
  if (is_complex(e.c.type)) return got.entries;
  std::vector<Entry> values(got.rows);
  for (std::int64_t i = 0; i < got.rows; ++i) values[i] = {got(i, 0).real(), got(i, 1).real()};
  for (std::int64_t i = 0; i < got.rows; ++i) {
    if (values[i].imag() == 0) continue;
    if (values[i].imag() < 0 || i + 1 == got.rows || values[i + 1] != std::conj(values[i])) {
      e.breach("order", "conjugate pairs must stand together", "value ", i,
               "the first of a pair, with a positive imaginary part", values[i]);
      return std::nullopt;
    }
    ++i;
  }
  return values;
}

/// Each has the length 1, and its largest element is real.
void check_normalization(const Examination& e, const Matrix& v) {
  Norm worst;
  for (std::int64_t j = 0; j < v.columns; ++j) {
    Wide sum = 0;
    Wide largest = 0;
    Wide largest_real = 0;
    for (std::int64_t i = 0; i < v.rows; ++i) {
      const Wide square = std::norm(Number(v(i, j)));
      sum += square;
      largest = std::max(largest, square);
      if (v(i, j).imag() == 0) largest_real = std::max(largest_real, square);
    }
    if (const Wide error = std::abs(std::sqrt(sum) - 1); error > worst.value) worst = {error, j};
    if (largest_real < largest * (1 - (32 * e.epsilon())))
      e.breach("signs", "the largest element of an eigenvector must be real", "vector ", j,
               "the magnitude of its largest element",
               static_cast<double>(std::sqrt(largest_real)));
  }
  e.ratio("orthogonality", "an eigenvector's length less 1", worst, 1, static_cast<Wide>(v.rows));
}

void check_general_vectors(const Examination& e, Part part, const std::vector<Entry>& values) {
  Matrix v = e.got[part];
  if (!e.is_finite(part, v)) return;
  for (std::int64_t j = 0; j < v.columns && !is_complex(e.c.type); ++j) {
    for (std::int64_t i = 0; i < v.rows && values[j].imag() > 0; ++i) {
      v(i, j).imag(v(i, j + 1).real());
      v(i, j + 1) = std::conj(v(i, j));
    }
  }
  check_normalization(e, v);
  const bool left = part == Part::left;
  const Matrix a = left ? e.given(Part::a).adjoint() : e.given(Part::a);
  const Operator w = left ? diagonal_of(values).adjoint() : diagonal_of(values);
  const Operator vectors(v);
  // xGET22 leaves n out, but the vectors inherit the error of the Schur form, whose xHST01 has it.
  e.ratio("backward-error", left ? "A^H VL - VL W^H" : "A VR - VR W",
          norm_of((Operator(a) * vectors) - (vectors * w)), a.norm() * v.norm(),
          static_cast<Wide>(e.c.n));
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it does not see std::function free its lambda

/// For each value in turn, the nearest of the spectrum that is left.
std::vector<Entry> matched(const std::vector<Entry>& values, std::vector<Entry> spectrum) {
  for (std::int64_t i = 0; i < std::ssize(values); ++i) {
    const auto distance = [&](Entry z) { return std::norm(Number(z) - Number(values[i])); };
    std::swap(spectrum[i],
              *std::ranges::min_element(spectrum.begin() + i, spectrum.end(), {}, distance));
  }
  return spectrum;
}

}  // namespace

void check_hermitian_eigenvalues(const Examination& e) {
  const Case& c = e.c;
  if (!e.expect_info(e.problem.defect == Defect::indefinite ? c.n + c.column : 0) || e.info() != 0)
    return;
  const std::int64_t count = c.wanted();
  if (const std::int64_t found = e.reply.found.value_or(count); found != count)
    return e.seen.breach("found",
                         {.place = "the count of eigenvalues",
                          .expected = std::to_string(count),
                          .got = std::to_string(found)},
                         {}, found == 0 ? Symptom::zeros : Symptom::wrong);
  const Matrix w = e.got[Part::values].part(count, 1);
  if (!e.is_finite(Part::values, w)) return;
  check_order(e, w.entries, true);
  if (const std::vector<Entry>& all = e.problem.spectrum; !all.empty())
    check_spectrum(e, w.entries,
                   {all.begin() + (c.range == Range::all ? 0 : c.first - 1), all.end()});
  if (c.routine == Routine::sygvd) check_cholesky(e, Part::b);
  if (c.right_job() == 'n') return;

  const Part part = c.right_job() == 'o' ? Part::a : Part::right;
  const Matrix vectors = e.got[part].part(c.n, count);
  if (!e.is_finite(part, vectors)) return;
  if (c.routine == Routine::sygvd) return check_pencil(e, vectors, diagonal_of(w.entries));
  const Operator a(e.given(Part::a));
  const Operator z(vectors);
  const Operator zw = z * diagonal_of(w.entries);
  e.ratio("backward-error", count == c.n ? "A - Z W Z^H" : "A Z - Z W",
          norm_of(count == c.n ? a - (zw * z.adjoint()) : (a * z) - zw), e.problem.norm,
          static_cast<Wide>(c.n));
  e.orthogonality("Z", z);
}

void check_general_eigenvalues(const Examination& e) {
  if (!e.expect_info(0) || !e.is_finite(Part::values, e.got[Part::values])) return;
  const auto values = general_values(e);
  if (!values) return;
  // The matrices that are made from a spectrum are normal, so their eigenvalues are well
  // conditioned.
  if (!e.problem.spectrum.empty()) check_spectrum(e, *values, matched(*values, e.problem.spectrum));
  if (e.c.left_job() != 'n') check_general_vectors(e, Part::left, *values);
  if (e.c.right_job() != 'n') check_general_vectors(e, Part::right, *values);
}

}  // namespace mathcts::lapack
