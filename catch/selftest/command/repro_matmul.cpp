// The reproducers of the area matmul.
#include "support/reproducers.hpp"

namespace selftest {
namespace {

TEST_CASE("Each planted fault of a product has a reproducer") {
  const auto [fault, id, says] = GENERATE(table<std::string, std::string, std::string>({
      {"one-kernel-loses-a-term", "gemm/e4m3/4x4x64/out=e4m3/c=bf16/algos=all", "algo=2,5,1"},
      {"accepts-then-refuses", "gemm/bf16/1x1x1/algos=1", "It refused"},
      {"trusts-workspace", "gemm/bf16/1x1x2/workspace=exact/algo=1,0,2", "D[0, 0] is nan"},
      {"overruns-workspace", "gemm/bf16/1x1x1/workspace=exact", "of a workspace of"},
      {"narrow-reduction", "gemm/bf16/1x1x16/out=bf16/algo=1,0,2", "and should be"},
      {"scratch-in-a", "gemm/bf16/1x1x1/algo=2,0,1", "was written"},
      {"reads-c", "gemm/f16/1x1x1", "D[0, 0] is nan"},
      {"writes-whole-tiles", "gemm/f16/1x2x1/ldd=2", "d[1] was written"},
      {"offset-in-an-int", "gemm/e5m2/1x1x2/lda=2147483648", "killed by signal"},
      {"chops-output", "gemm/bf16/2x2x2/out=bf16/input=sums", "and should be"},
      {"never-promotes", "gemm/e4m3/1x1x32768/input=positive", "should be within"},
      {"fixed-point", "gemm/f64/1x1x8/mode=emulated/input=spread", "should be within"},
      {"loses-nans", "gemm/bf16/1x1x1/input=nan", "is 0, and should be"},
      {"short-accumulator", "probe/bf16", "is 0x0p+0"},
      {"flushes", "probe/f32", "is 0x0p+0"},
      {"tf32-when-large", "gemm/f32/1001x1x1/input=digits-a", "and should be"},
      {"varies", "gemm/f32/1x1x8/input=random", "as in the first call"},
      {"skips-a-call", "gemm/f32/1x1x1 --repeat 9", "D[0, 0] is nan"},
      {"flips-once", "gemm/f32/1x1x1 --repeat 9", "and should be"},
      {"odd-card", "gemm/f32/1x1x1", "and should be"},
      {"epilogue-apart", "gemm/bf16/8x8x2/out=bf16/bias/input=random", "should be within"},
      {"bias-of-one-row", "gemm/f32/1x2x1/bias", "D[0, 1]"},
      {"sigmoid-gelu", "gemm/f32/4x4x1/then=gelu/input=random", "should be within"},
      {"aux-after-activation", "gemm/f32/2x2x1/then=gelu/aux=values", "aux["},
      {"mask-backwards", "gemm/f32/2x2x1/then=relu/aux=mask", "of the mask"},
      {"amax-after-scale", "gemm/e5m2/1x1x1/out=e5m2/c=f16/scales=tensor/amax", "amax is"},
      {"scale-of-next-row", "gemm/e5m2/4x4x1/scales=row", "and should be"},
      {"first-scale-throughout", "gemm/e2m1/2x2x32/trans=tn/scales=run16", "and should be"},
  }));
  const Workspace w;
  w.plant_adapter("matmul", "matmul");
  CHECK_THAT(
      expect_reproducer(w, "PLANTED=" + fault, "--target planted matmul/" + id, "bin/mathcts"),
      ContainsSubstring(says));
}

TEST_CASE("A library's product has a reproducer, in C and in Fortran") {
  const std::string kind = GENERATE("cblas", "blas");
  const Workspace w;
  w.library("mock.so", R"(
    #include <stdlib.h>
    void cblas_sscal() {}
    void cblas_sbgemm(int order, int ta, int tb, int m, int n, int k, float alpha, const unsigned short* a, int lda,
                      const unsigned short* b, int ldb, float beta, float* c, int ldc) {
      if (getenv("PLANTED") && k > 250) --k;
      for (long i = 0; i < m * n; ++i) {
        float sum = 0;
        for (long l = 0; l < k; ++l) {
          union { unsigned bits; float value; } x = {a[i % m + l * lda] << 16}, y = {b[l + i / m * ldb] << 16};
          sum += x.value * y.value;
        }
        c[i % m + i / m * ldc] = alpha * sum;
      }
    }
    void sscal_() {}
    void sbgemm_(char* ta, char* tb, int* m, int* n, int* k, float* alpha, void* a, int* lda, void* b, int* ldb,
                 float* beta, float* c, int* ldc) {
      cblas_sbgemm(102, 111, 111, *m, *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc);
    })");
  CHECK_THAT(expect_reproducer(
                 w, "PLANTED=1",
                 "matmul/gemm/bf16/3x2x300 --target mine --load mine=" + kind + ":./mock.so"),
             ContainsSubstring("to matmul/gemm/bf16/1x1x251"));
}

TEST_CASE("A product's reproducer passes on OpenBLAS") {
  expect_no_accusation(
      Workspace(), "bound",
      "--target openblas "
      "matmul/gemm/f32/70x50x90/row/trans=tn/alpha=0.3/beta=2/inplace/threads=2/input=spread");
}

TEST_CASE("A reproducer for cuBLASLt or for GemmEx builds") {
  const auto [check, options] = GENERATE(table<std::string, std::string>({
      {"mismatch",
       "cublaslt "
       "matmul/gemm/e4m3/16x16x32/out=bf16/trans=tn/scales=row/bias/algo=66,tile10,cluster3"},
      {"bound", "cublas matmul/gemm/f16/9x8x7/batch=2/device-scalars/input=random"},
  }));
  expect_draft_builds(Workspace(), check, "--target " + options);
}

}  // namespace
}  // namespace selftest
