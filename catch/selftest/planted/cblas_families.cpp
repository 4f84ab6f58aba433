// The rest of the planted BLAS: rotations, and banded, packed, symmetric and triangular matrices.
#include <array>
#include <cmath>
#include <complex>

#include "reference_blas.hpp"
#include "transform.hpp"

namespace {

using Complex = std::complex<float>;
using planted::is_planted;
using planted::right;

constexpr int by_columns = 102;
constexpr int plain = 111;
constexpr int upper = 121;
constexpr int lower = 122;
constexpr int non_unit = 131;

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void cblas_srot(int n, float* x, int incx, float* y, int incy, float c, float s) {
  if (is_planted("rot-returns-at-c-1") && c == 1) return;
  right("cblas_srot", n, x, incx, y, incy, c, s);
}

void cblas_srotm(int n, float* x, int incx, float* y, int incy, const float* given) {
  std::array<float, 5> p{given[0], given[1], given[2], given[3], given[4]};
  if (is_planted("rotm-reads-implied") && p[0] == 0) p[0] = -1;
  right("cblas_srotm", n, x, incx, y, incy, p.data());
}

void cblas_drotg(double* a, double* b, double* c, double* s) {
  const double naive = std::sqrt((*a * *a) + (*b * *b));
  const bool tie = std::abs(*a) == std::abs(*b) && *a != 0;
  right("cblas_drotg", a, b, c, s);
  if (is_planted("rotg-unscaled")) *a = std::copysign(naive, *a);
  if (is_planted("rotg-z-at-a-tie") && tie) *b = *s;
}

void cblas_drotmg(double* d1, double* d2, double* x1, double y1, double* p) {
  right("cblas_drotmg", d1, d2, x1, y1, p);
  if (is_planted("rotmg-keeps-weights-in-place") && p[0] == 1) std::swap(*d1, *d2);
}

double cblas_dsdot(int n, const float* x, int incx, const float* y, int incy) {
  if (is_planted("dsdot-in-f32")) return right<float>("cblas_sdot", n, x, incx, y, incy);
  return right<double>("cblas_dsdot", n, x, incx, y, incy);
}

void cblas_saxpby(int n, float alpha, const float* x, int incx, float beta, float* y, int incy) {
  if (is_planted("axpby-returns-at-alpha-0") && alpha == 0) return;
  const auto place = [n](std::ptrdiff_t i, int inc) { return (inc < 0 ? i - n + 1 : i) * inc; };
  for (int i = 0; i < n; ++i) {
    float& own = y[place(i, incy)];
    own = (alpha == 0 ? 0 : alpha * x[place(i, incx)]) + (beta == 0 ? 0 : beta * own);
  }
}

void cblas_sgbmv(int order, int op, int m, int n, int kl, int ku, float alpha, const float* a,
                 int lda, const float* x, int incx, float beta, float* y, int incy) {
  const bool exchanged = is_planted("bands-exchanged") && op != plain;
  right("cblas_sgbmv", order, op, m, n, exchanged ? ku : kl, exchanged ? kl : ku, alpha, a, lda, x,
        incx, beta, y, incy);
  if (is_planted("reads-band-corner") && order == by_columns && ku > 0 && m > 0 && n > 0)
    y[0] += 0 * a[0];
}

void cblas_sspr(int order, int triangle, int n, float alpha, const float* x, int incx, float* a) {
  if (is_planted("packed-by-rows-as-by-columns")) order = by_columns;
  right("cblas_sspr", order, triangle, n, alpha, x, incx, a);
}

void cblas_ssymv(int order, int triangle, int n, float alpha, const float* a, int lda,
                 const float* x, int incx, float beta, float* y, int incy) {
  if (is_planted("symmetric-from-the-other-triangle") && n % 16 == 5)
    triangle = upper + lower - triangle;
  right("cblas_ssymv", order, triangle, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_chemv(int order, int triangle, int n, const Complex* alpha, const Complex* a, int lda,
                 const Complex* x, int incx, const Complex* beta, Complex* y, int incy) {
  right("cblas_chemv", order, triangle, n, alpha, a, lda, x, incx, beta, y, incy);
  if (is_planted("reads-imaginary-diagonal") && n > 0) y[0] += 0 * a[0].imag();
}

void cblas_cher(int order, int triangle, int n, float alpha, const Complex* x, int incx, Complex* a,
                int lda) {
  const float old = n > 0 ? a[0].imag() : 0;
  right("cblas_cher", order, triangle, n, alpha, x, incx, a, lda);
  if (is_planted("leaves-imaginary-diagonal") && n > 0) a[0].imag(old);
}

void cblas_cgerc(int order, int m, int n, const Complex* alpha, const Complex* x, int incx,
                 const Complex* y, int incy, Complex* a, int lda) {
  right(is_planted("gerc-by-rows-as-geru") && order != by_columns ? "cblas_cgeru" : "cblas_cgerc",
        order, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_stbsv(int order, int triangle, int op, int diagonal, int n, int k, const float* a,
                 int lda, float* x, int incx) {
  const bool narrower = is_planted("band-solve-drops-a-diagonal") && order == by_columns &&
                        triangle == lower && k > 2;
  right("cblas_stbsv", order, triangle, op, diagonal, n, narrower ? k - 1 : k, a, lda, x, incx);
}

void cblas_strmm(int order, int side, int triangle, int op, int diagonal, int m, int n, float alpha,
                 const float* a, int lda, float* b, int ldb) {
  if (is_planted("trmm-reads-unit-diagonal") && side == 142) diagonal = non_unit;
  right("cblas_strmm", order, side, triangle, op, diagonal, m, n, alpha, a, lda, b, ldb);
}

void cblas_chemm(int order, int side, int triangle, int m, int n, const Complex* alpha,
                 const Complex* a, int lda, const Complex* b, int ldb, const Complex* beta,
                 Complex* c, int ldc) {
  right(is_planted("hemm-as-symm") && m == 7 ? "cblas_csymm" : "cblas_chemm", order, side, triangle,
        m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cher2k(int order, int triangle, int op, int n, int k, const Complex* alpha,
                  const Complex* a, int lda, const Complex* b, int ldb, float beta, Complex* c,
                  int ldc) {
  const Complex used = is_planted("her2k-conjugates-the-first-alpha") ? std::conj(*alpha) : *alpha;
  right("cblas_cher2k", order, triangle, op, n, k, &used, a, lda, b, ldb, beta, c, ldc);
}

void cblas_sgemmt(int order, int triangle, int op_a, int op_b, int n, int k, float alpha,
                  const float* a, int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  // gemm checks the arguments too.
  const auto least = [=](bool tall) { return std::max(1, (order == by_columns) == tall ? n : k); };
  if (n <= 0 || lda < least(op_a == plain) || ldb < least(op_b != plain) || ldc < n ||
      is_planted("gemmt-as-gemm"))
    return right("cblas_sgemm", order, op_a, op_b, n, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  const auto step = [order](bool transposed, std::ptrdiff_t ld) {
    return (order == by_columns) != transposed ? 1 : ld;
  };
  for (int j = 0; j < n; ++j) {
    const int first = triangle == upper ? 0 : j;
    right("cblas_sgemm", order, op_a, op_b, triangle == upper ? j + 1 : n - j, 1, k, alpha,
          a + (first * step(op_a != plain, lda)), lda, b + (j * step(op_b == plain, ldb)), ldb,
          beta, c + (first * step(false, ldc)) + (j * step(true, ldc)), ldc);
  }
}

void cblas_strsm_batch_strided(int order, int side, int triangle, int op, int diagonal, int m,
                               int n, float alpha, const float* a, int lda, int stride_a, float* b,
                               int ldb, int stride_b, int batch) {
  for (std::ptrdiff_t i = 0; i < batch; ++i) {
    right("cblas_strsm", order, side, triangle, op, diagonal, m, n, alpha,
          a + (is_planted("first-triangle") ? 0 : i * stride_a), lda, b + (i * stride_b), ldb);
  }
}
}
#pragma GCC visibility pop
