// Some of reference BLAS, for --load. With nothing planted it is right.

#include <bit>
#include <cmath>
#include <complex>
#include <vector>

#include "mathcts/format.hpp"
#include "mathcts/fp_state.hpp"
#include "reference_blas.hpp"
#include "transform.hpp"

namespace {

using Complex = std::complex<float>;
using planted::is_planted;
using planted::right;

template <class T, class Size>
std::size_t search(int n, const T* x, int inc, Size size, bool last_tie = false) {
  int best = 0;
  for (int i = 1; i < n && inc > 0; ++i) {
    const auto most = size(x[best * inc]);
    if (size(x[i * inc]) > most || (last_tie && size(x[i * inc]) == most)) best = i;
  }
  return best;
}

/// A copy of a matrix that keeps 11 bits of each number.
std::vector<float> cut_short(const float* a, int lines, int length, int ld) {
  std::vector<float> copy(a, a + (static_cast<std::ptrdiff_t>(lines - 1) * ld) + length);
  for (float& x : copy)
    x = std::isnan(x) ? x : std::bit_cast<float>(std::bit_cast<std::uint32_t>(x) & ~0x1fffU);
  return copy;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void cblas_scopy(int n, const float* x, int incx, float* y, int incy) {
  if (is_planted("copies-whole-vectors") && incx == 1 && incy == 1) n = (n + 7) / 8 * 8;
  if (is_planted("copies-gaps") && n > 0 && incx == incy && incx > 1)
    return right("cblas_scopy", ((n - 1) * incx) + 1, x, 1, y, 1);
  right("cblas_scopy", n, x, incx, y, incy);
  for (int i = 0; i < n && is_planted("copy-by-adding"); ++i) y[i * std::abs(incy)] += 0.0F;
}

void cblas_saxpy(int n, float alpha, float* x, int incx, float* y, int incy) {
  if (is_planted("drops-remainder") && n % 8 == 7) --n;
  if (is_planted("unsigned-increment")) incx = std::abs(incx);
  right("cblas_saxpy", n, alpha, x, incx, y, incy);
  if (is_planted("gap-write") && n > 1 && incy == 2) y[1] += 0.0F;
  if (is_planted("past-the-end") && n % 4 == 3 && incy == 1) y[n] = 0;
  if (is_planted("input-clobbered") && n > 0) x[0] = -x[0] + 1;
  if (is_planted("fp-state")) mathcts::turn_on_flush_to_zero();
}

double cblas_ddot(int n, const double* x, int incx, const double* y, int incy) {
  const auto sum = right<double>("cblas_ddot", n, x, incx, y, incy);
  if (is_planted("gap-read") && n % 2 == 1 && incx == 1) return sum + (0 * x[n]);
  return is_planted("single-inside-double") && n > 30 ? static_cast<float>(sum) : sum;
}

void cblas_cdotc_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  if (is_planted("unwritten") && n == 0) return;
  right(is_planted("no-conjugate") ? "cblas_cdotu_sub" : "cblas_cdotc_sub", n, x, incx, y, incy,
        result);
}

float cblas_snrm2(int n, const float* x, int inc) {
  const auto norm = right<float>("cblas_snrm2", n, x, inc);
  const float naive = std::sqrt(right<float>("cblas_sdot", n, x, inc, x, inc));
  return is_planted(norm > 1 ? "squares-overflow" : "squares-underflow") ? naive : norm;
}

float cblas_sasum(int n, const float* x, int inc) {
  const auto sum =
      right<float>("cblas_sasum", n, x, is_planted("walks-backwards") ? std::abs(inc) : inc);
  return is_planted("nan-lost") ? std::fmax(sum, 0.0F) : sum;
}

std::size_t cblas_idamax(int n, const double* x, int inc) {
  if (is_planted("searches-gaps") && inc > 1 && n > 0)
    return cblas_idamax(((n - 1) * inc) + 1, x, 1) / inc;
  const bool single = is_planted("compares-as-floats");
  const auto size = [single](double v) {
    return std::abs(single && std::abs(v) < 1e30 ? static_cast<float>(v) : v);
  };
  const std::size_t found = search(n, x, inc, size, is_planted("last-tie"));
  if (is_planted("stops-at-nan") && n > 2 && inc == 1 && std::isnan(x[n - 1])) return n - 2;
  return is_planted("index-counts-stride") ? found * inc : found;
}

std::size_t cblas_icamax(int n, const Complex* x, int inc) {
  return search(n, x, inc, [](Complex z) {
    if (is_planted("modulus")) return std::abs(z);
    return std::abs(z.real()) + (is_planted("real-part-only") ? 0 : std::abs(z.imag()));
  });
}

void cblas_sgemv(int order, int op, int m, int n, float alpha, const float* a, int lda,
                 const float* x, int incx, float beta, float* y, int incy) {
  if (is_planted("multiplies-by-beta") && beta == 0 && m > 0 && n > 0 && incy != 0) {
    for (int i = 0; i < (op == 111 ? m : n); ++i) y[i * std::abs(incy)] *= beta;
    beta = 1;
  }
  if (is_planted("no-xerbla") && incx == 0) return;
  right("cblas_sgemv", order, op, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sgemm(int order, int op_a, int op_b, int m, int n, int k, float alpha, const float* a,
                 int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  std::vector<float> shorter;
  if (is_planted("tf32") && m > 0 && k >= 32) {
    const bool by_columns = (order == 102) == (op_a == 111);
    a = (shorter = cut_short(a, by_columns ? k : m, by_columns ? m : k, lda)).data();
  }
  right("cblas_sgemm", order, op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  if (is_planted("one-element") && m >= 64 && n >= 64 && alpha == 2) c[(37 * ldc) + 41] += 1;
}

void cblas_sgemm_batch_strided(int order, int op_a, int op_b, int m, int n, int k, float alpha,
                               const float* a, int lda, int stride_a, const float* b, int ldb,
                               int stride_b, float beta, float* c, int ldc, int stride_c,
                               int batch) {
  if (is_planted("batches-assumed-packed"))
    stride_a = lda * ((order == 102) == (op_a == 111) ? k : m);
  for (std::ptrdiff_t i = 0; i < batch; ++i) {
    right("cblas_sgemm", order, op_a, op_b, m, n, k, alpha, a + (i * stride_a), lda,
          b + (i * stride_b), ldb, beta, c + (i * stride_c), ldc);
  }
}

void cblas_haxpy(int n, std::uint16_t alpha, const std::uint16_t* x, int incx, std::uint16_t* y,
                 int incy) {
  const mathcts::Format half(mathcts::Precision::f16);
  const mathcts::Format shorter(is_planted("bf16-inside-f16") ? mathcts::Precision::bf16
                                                              : mathcts::Precision::f16);
  const auto place = [n](int i, int inc) { return (inc < 0 ? i - n + 1 : i) * inc; };
  for (int i = 0; i < n && half.from_bits(alpha) != 0; ++i) {
    const double sum = (half.from_bits(alpha) * half.from_bits(x[place(i, incx)])) +
                       half.from_bits(y[place(i, incy)]);
    y[place(i, incy)] = static_cast<std::uint16_t>(half.bits_of(half.round(shorter.round(sum))));
  }
}

void cblas_ssyrk(int order, int triangle, int op, int n, int k, float alpha, const float* a,
                 int lda, float beta, float* c, int ldc) {
  if (is_planted("both-triangles"))
    return right("cblas_sgemm", order, op, op == 111 ? 112 : 111, n, n, k, alpha, a, lda, a, lda,
                 beta, c, ldc);
  right("cblas_ssyrk", order, triangle, op, n, k, alpha, a, lda, beta, c, ldc);
  if (is_planted("last-diagonal") && n > 32) c[(n - 1) * (ldc + 1)] += 1;
  if (is_planted("reads-other-triangle") && n > 1)
    c[0] += 0 * c[(triangle == 121) == (order == 102) ? 1 : ldc];
}

void cblas_strsm(int order, int side, int triangle, int op, int diagonal, int m, int n, float alpha,
                 const float* a, int lda, float* b, int ldb) {
  if (is_planted("reads-unit-diagonal")) diagonal = 131;
  if (is_planted("solves-for-alpha-zero") && alpha == 0) alpha = 1e-30F;
  if (is_planted("loose-solve")) alpha *= 1.0001F;
  right("cblas_strsm", order, side, triangle, op, diagonal, m, n, alpha, a, lda, b, ldb);
}

void cblas_saxpy_batch(const int* n, const float* alpha, const float** x, const int* incx,
                       float** y, const int* incy, int groups, const int* sizes) {
  for (int group = 0, next = 0; group < groups; ++group) {
    for (int i = 0; i < sizes[group]; ++i, ++next) {
      right("cblas_saxpy", n[group], alpha[is_planted("first-alpha") ? 0 : group],
            x[is_planted("first-offset") ? 0 : next], incx[group], y[next], incy[group]);
    }
  }
}
}
#pragma GCC visibility pop
