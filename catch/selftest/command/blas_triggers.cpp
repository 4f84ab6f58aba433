// Faults that show only at some size, address, value or moment. Each is planted in a sound routine.
#include "support/expect.hpp"

namespace selftest {
namespace {

/// One routine of each level, with a place for each fault. An index has 64 bits unless one says so.
const std::string library = R"(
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

int run_with(const Workspace& w, const std::string& fault, const std::string& tags) {
  w.library("mock.so", library, fmt::format("-O2 '-DFAULT=\"{}\"'", fault));
  return w.status(fmt::format("$mathcts run {} --tags '{}'", mock("cblas"), tags));
}

TEST_CASE("A standard run catches a BLAS fault of each trigger") {
  const auto [fault, tags] = GENERATE(table<std::string, std::string>({
      {"grid-of-blocks", "[axpy][f32][large]"},
      {"block-of-columns", "[gemm][f32][large]"},
      {"long-sum", "[gemm][f32][large]"},
      {"bytes-in-an-int", "[axpy][f32][index64]"},
      {"elements-in-an-int", "[axpy][f32][index64]"},
      {"elements-in-an-unsigned", "[axpy][f32][index64]"},
      {"leading-dimension-in-an-int", "[gemm][f32][index64]"},
      {"stride-in-an-int", "[gemm-strided][f32][index64]"},
      {"load-past-the-end", "[axpy][f32][edge]"},
      {"load-before-the-start", "[axpy][f32][edge]"},
      {"remainder-of-threads", "[axpy][f32][threads]"},
      {"huge-times-imaginary", "[scal][c64][range]"},
      {"fixed-point", "[gemm][f32][range]"},
  }));
  INFO(fault);
  const Workspace w;
  CHECK(run_with(w, fault, tags) == 1);
}

TEST_CASE("Callers that share a scratch value fail, and the same routines pass with no fault") {
  const Workspace w;
  CHECK(run_with(
            w, "",
            "[axpy][f32],[scal][c64],[gemm][f32]~[errors]~[length],[gemm-strided][f32][index64]") ==
        0);
  // A race is a matter of chance, which several tries make good.
  w.library("mock.so", library, "-O2 '-DFAULT=\"shared-scratch\"'");
  CHECK(w.status("$mathcts check --repeat 300" + mock("cblas") +
                 "blas/gemm/f32/20x20x1/callers=3") == 1);
  CHECK_THAT(w.cases().at(0)["message"], ContainsSubstring("caller "));
}

TEST_CASE("Strassen's method passes on ordinary inputs, and fails on spread ones") {
  const Workspace w;
  w.library("mock.so", R"(
void cblas_dgemm(int order, int op_a, int op_b, int m, int n, int k, double alpha, const double *a, int lda,
                 const double *b, int ldb, double beta, double *c, int ldc) {
  for (int j = 0; j < n; j += 2)
    for (int i = 0; i < m; i += 2) {
      long double c11 = 0, c12 = 0, c21 = 0, c22 = 0;
      for (int l = 0; l < k; l += 2) {
        const double *p = a + i + l * lda, *q = b + l + j * ldb;
        long double a11 = p[0], a21 = p[1], a12 = p[lda], a22 = p[lda + 1], b11 = q[0], b21 = q[1], b12 = q[ldb], b22 = q[ldb + 1];
        long double m1 = (a11 + a22) * (b11 + b22), m2 = (a21 + a22) * b11, m3 = a11 * (b12 - b22), m4 = a22 * (b21 - b11);
        long double m5 = (a11 + a12) * b22, m6 = (a21 - a11) * (b11 + b12), m7 = (a12 - a22) * (b21 + b22);
        c11 += m1 + m4 - m5 + m7, c12 += m3 + m5, c21 += m2 + m4, c22 += m1 - m2 + m3 + m6;
      }
      double *r = c + i + j * ldc;
      r[0] = c11, r[1] = c21, r[ldc] = c12, r[ldc + 1] = c22;
    }
})");
  CHECK(w.status("$mathcts check" + mock("cblas") +
                 "blas/gemm/f64/264x264x264/input={integers,random,random/spread}") == 1);
  CHECK(verdicts(w) == "pass pass fail");
}

TEST_CASE("A BLAS case that no machine could hold says how much it needs") {
  const Workspace w;
  CHECK(w.status(
            "$mathcts check --target openblas --out out blas/syrk/f64/2000000x8 blas/axpy/f32/5") ==
        0);
  CHECK_THAT(w.cases("unsupported").at(0)["message"],
             ContainsSubstring("(29802.4 GiB) of host memory"));
}

TEST_CASE("Offsets that span more than the machine's memory are judged") {
  const Workspace w;
  CHECK(w.status("$mathcts check --target openblas --out out "
                 "blas/gemv/f64/64x4099/trans=t/incy=1048833 blas/gemm/c64/9x9x9/ldc=536870913") ==
        0);
  CHECK(verdicts(w) == "pass pass");
}

}  // namespace
}  // namespace selftest
