// Faults that show only at some size, address, value or moment. Each is planted in a sound routine.
#include "support/blas_mocks.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

int run_with(const Workspace& w, const std::string& fault, const std::string& tags) {
  w.library("mock.so", triggered_blas, fmt::format("-O2 '-DFAULT=\"{}\"'", fault));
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
  w.library("mock.so", triggered_blas, "-O2 '-DFAULT=\"shared-scratch\"'");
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
