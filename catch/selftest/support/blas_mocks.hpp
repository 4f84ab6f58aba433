// Small BLAS libraries in C, for Workspace::library.
#pragma once

#include <string>

namespace selftest {

/// One routine of each level, with a place for each fault. An index has 64 bits unless one says so.
inline const std::string triggered_blas = R"(
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define IS(fault) (!strcmp(FAULT, fault))
static long at(long i, long n, long inc) { return (inc < 0 ? i - n + 1 : i) * inc; }
static int threads = 1;
void omp_set_num_threads(int count) { threads = count; }
int omp_get_max_threads(void) { return threads; }

void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy) {
  if (IS("load-past-the-end") && n % 8 == 5 && incx == 1) (void)*(volatile const float *)(x + n);
  if (IS("load-before-the-start") && n > 0) (void)*(volatile const float *)(y - 1);
  long count = IS("remainder-of-threads") && n > 10000 ? n / threads * threads : n;
  if (IS("grid-of-blocks") && count > 65535 * 32) count = 65535 * 32;
  for (long i = 0; i < count && alpha != 0; ++i) {
    long place = at(i, n, incy);
    if (IS("bytes-in-an-int")) place = (int)(place * 4) / 4;
    if (IS("elements-in-an-int")) place = (int)place;
    if (IS("elements-in-an-unsigned")) place = (unsigned)place;
    y[place] += alpha * x[at(i, n, incx)];
  }
}

void cblas_zscal(int n, const double complex *alpha, double complex *x, int inc) {
  for (long i = 0; i < n && inc > 0; ++i) {
    double re = creal(x[i * inc]), im = cimag(x[i * inc]);
    double real = creal(*alpha) * re - cimag(*alpha) * im;
    if (IS("huge-times-imaginary") && creal(*alpha) == 0 && fabs(re) > 1e39) real = NAN;
    x[i * inc] = CMPLX(real, creal(*alpha) * im + cimag(*alpha) * re);
  }
}

static void product(int order, int op_a, int op_b, long m, long n, long k, float alpha, const float *a, long lda,
                    const float *b, long ldb, float beta, float *c, long ldc) {
  if (order == 101) return product(102, op_b, op_a, n, m, k, alpha, b, ldb, a, lda, beta, c, ldc);
  static volatile double shared;
  volatile double own;
  volatile double *kept = IS("shared-scratch") && m < 32 ? &shared : &own;
  if (IS("block-of-columns") && n > 4096 && n % 4096 != 0) n -= 1;
  if (IS("long-sum") && k > 3000000) k -= 1;
  for (long j = 0; j < n; ++j)
    for (long i = 0; i < m; ++i) {
      long row = op_a == 111 ? i : i * lda, along = op_a == 111 ? lda : 1;
      long column = op_b == 111 ? j * ldb : j, down = op_b == 111 ? 1 : ldb;
      double largest = 0, sum = 0;
      for (long l = 0; l < k && IS("fixed-point"); ++l) largest = fmax(largest, fabs(a[row + l * along]));
      double unit = isnormal(largest) ? ldexp(1, ilogb(largest) - 32) : 0;
      for (long l = 0; l < k && alpha != 0; ++l) {
        double factor = a[row + l * along];
        sum += (unit == 0 ? factor : rint(factor / unit) * unit) * b[column + l * down];
      }
      *kept = sum;
      float *place = c + (IS("leading-dimension-in-an-int") ? (int)(j * ldc) : j * ldc) + i;
      *place = alpha * *kept + (beta == 0 ? 0 : (double)beta * *place);
    }
}

void cblas_sgemm(int order, int op_a, int op_b, int m, int n, int k, float alpha, const float *a, int lda,
                 const float *b, int ldb, float beta, float *c, int ldc) {
  product(order, op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_sgemm_batch_strided(int order, int op_a, int op_b, int m, int n, int k, float alpha, const float *a, int lda,
                               int sa, const float *b, int ldb, int sb, float beta, float *c, int ldc, int sc, int batch) {
  for (long i = 0; i < batch; ++i)
    product(order, op_a, op_b, m, n, k, alpha, a + (IS("stride-in-an-int") ? (int)(i * sa) : i * sa), lda, b + i * sb,
            ldb, beta, c + i * sc, ldc);
})";

/// INTEGER is its type of integer, and NAME(x) what it calls a routine.
inline const std::string fortran_blas = R"(
#include <complex.h>
#include <math.h>
void NAME(daxpy)(INTEGER *n, double *alpha, double *x, INTEGER *incx, double *y, INTEGER *incy) {
  for (long i = 0; i < *n; ++i) y[i * *incy] += *alpha * x[i * *incx];
}
INTEGER NAME(idamax)(INTEGER *n, double *x, INTEGER *inc) {
  long best = 0;
  for (long i = 0; i < *n; ++i) if (fabs(x[i * *inc]) > fabs(x[best * *inc])) best = i;
  return *n > 0 ? best + 1 : 0;
}
SINGLE NAME(sdot)(INTEGER *n, float *x, INTEGER *incx, float *y, INTEGER *incy) {
  float sum = 0;
  for (long i = 0; i < *n; ++i) sum += x[i * *incx] * y[i * *incy];
  return sum;
}
static double complex dotu(INTEGER n, double complex *x, double complex *y) {
  double complex sum = 0;
  for (long i = 0; i < n; ++i) sum += x[i] * y[i];
  return sum;
}
#ifdef F2C
void NAME(zdotu)(double complex *result, INTEGER *n, double complex *x, INTEGER *incx, double complex *y) { *result = dotu(*n, x, y); }
#else
double complex NAME(zdotu)(INTEGER *n, double complex *x, INTEGER *incx, double complex *y) { return dotu(*n, x, y); }
#endif
)";

}  // namespace selftest
