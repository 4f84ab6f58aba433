// The reproducers of BLAS cases: each shows its planted fault, and accuses no sound library.
#include <cstdlib>

#include "support/blas_mocks.hpp"
#include "support/reproducers.hpp"

namespace selftest {
namespace {

/// In this workspace a program is compiled quickly, and only once.
class Bench : public Workspace {
 public:
  Bench() {
    write("cxx", R"sh(here=$(dirname "$0")
for word; do case $word in *.cpp) source=$word;; esac; [ "$last" = -o ] && out=$word; last=$word; done
cmp -s "$source" "$here/last.cpp" && exec cp "$here/last" "$out"
[ -e "$here/all.h.gch" ] || c++ -std=c++17 -pthread -c "$here/all.h" -o "$here/all.h.gch"
c++ -include "$here/all.h" "$@" -O0 -Wall -Werror && cp "$source" "$here/last.cpp" && cp "$out" "$here/last"
)sh");
    write("all.h", "#include <algorithm>\n#include <complex>\n#include <vector>\n");
    setenv("CXX", ("sh " + path("cxx").string()).c_str(), 1);
  }
  ~Bench() { unsetenv("CXX"); }
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
};

struct Fault {
  std::string name;
  std::string id;
  std::string says;
};

void expect_reproducers(const Bench& w, const std::string& target,
                        const std::vector<Fault>& faults) {
  for (const auto& [name, id, says] : faults) {
    CHECK_THAT(expect_reproducer(w, "PLANTED=" + name, fmt::format("{} blas/{}", target, id)),
               ContainsSubstring(says));
  }
}

const std::string planted =
    "--target planted --load planted=cblas:$build/lib/selftest/libplanted_cblas.so";

std::string mine(const std::string& kind) {
  return "--target mine --load mine=" + kind + ":./mock.so";
}

/// Gives a mock FAULT, which is the value of PLANTED.
const std::string chosen_fault = R"(#include <stdlib.h>
#include <string.h>
static const char *FAULT = "";
__attribute__((constructor)) static void choose(void) { if (getenv("PLANTED")) FAULT = getenv("PLANTED"); }
)";

TEST_CASE("Each planted fault of BLAS arithmetic has a reproducer") {
  expect_reproducers(
      Bench(), planted,
      {{"copy-by-adding", "copy/f32/2/input=random", "is 0, and should be -0."},
       {"drops-remainder", "axpy/f32/7", "y[6] is "},
       {"no-conjugate", "dotc/c32/1", "The result is ("},
       {"single-inside-double", "dot/f64/31/input=random", " within "},
       {"squares-overflow", "nrm2/f32/1/input=random/scale=100", "The result is inf"},
       {"squares-underflow", "nrm2/f32/1/input=random/scale=-100", "The result is 0,"},
       {"nan-lost", "asum/f32/1/input=nan/at=0", "is 0, and should be nan."},
       {"multiplies-by-beta", "gemv/f32/1x1/input=stale", "nan, and should be"},
       {"tf32", "gemm/f32/1x1x32/input=permutation-b", "c[0, 0] is "},
       {"bf16-inside-f16", "axpy/f16/3/input=random", " within "},
       {"one-element", "gemm/f32/64x64x1/alpha=2", "c[41, 37] is "},
       {"last-diagonal", "syrk/f32/33x1", "c[32, 32] is "},
       {"loose-solve", "trsm/f32/1x1", "(op(A) X)[0, 0] is "},
       {"solves-for-alpha-zero", "trsm/f32/1x1/alpha=0/input=stale", "and should be 0."},
       {"fp-state", "axpy/f32/1", "The floating-point controls are"},
       {"index-counts-stride", "iamax/f64/2/incx=2/at=1", "is 2, which is out of range"},
       {"searches-gaps", "iamax/f64/2/incx=2/at=1", "The index is 0"},
       {"last-tie", "iamax/f64/2/at=0,1", "The index is 1"},
       {"compares-as-floats", "iamax/f64/2/input=close/at=1", "The index is 0"},
       {"stops-at-nan", "iamax/f64/4/input=nan/at=3", "The index is "},
       {"real-part-only", "iamax/c32/2/input=imaginary/at=0", "The index is 1"},
       {"modulus", "iamax/c32/2/input=imaginary/at=0", "The index is 1"}});
}

TEST_CASE("Each planted fault of BLAS addressing has a reproducer") {
  expect_reproducers(
      Bench(), planted,
      {{"unsigned-increment", "axpy/f32/2/incx=-1", "y[0] is "},
       {"walks-backwards", "asum/f32/1/incx=-1", "and should be 0."},
       {"gap-write", "axpy/f32/2/incy=2", "y[1] was written"},
       {"past-the-end", "axpy/f32/3", "y[3] was written"},
       {"copies-whole-vectors", "copy/f32/1", "y[7] was written"},
       {"copies-gaps", "copy/f32/2/incx=2/incy=2", "y[1] was written"},
       {"input-clobbered", "axpy/f32/1", "x[0] was written"},
       {"both-triangles", "syrk/f32/2x1", "c[2] was written"},
       {"reads-other-triangle", "syrk/f32/2x1", "nan, and should be"},
       {"gap-read", "dot/f64/1", "nan, and should be"},
       {"unwritten", "dotc/c32/0", "was not written"},
       {"reads-unit-diagonal", "trsm/f32/1x1/unit", "and should be finite."},
       {"first-alpha", "axpy-batched/f32/1/batch=2/each", "y[0] of batch 1 is "},
       {"first-offset", "axpy-batched/f32/1/batch=2", "y[0] of batch 1 is "},
       {"batches-assumed-packed", "gemm-strided/f32/1x1x1/batch=2/gapa=1", "of batch 1 is "},
       {"no-xerbla", "gemv/f32/1x1/misuse=zero-inc:x", R"("no error", and should be "xerbla")"}});
}

TEST_CASE("The planted fault in each family of BLAS routines has a reproducer") {
  expect_reproducers(
      Bench(), planted,
      {{"rot-returns-at-c-1", "rot/f32/1/of=1,0.5/input=random", "y[0] is "},
       {"rotm-reads-implied", "rotm/f32/1/of=0,nan,2,3,nan", "nan, and should be"},
       {"rotg-unscaled", "rotg/f64/of=1,1e300", "r is inf"},
       {"rotg-z-at-a-tie", "rotg/f64/of=1,1", "z is 0.707"},
       {"rotmg-keeps-weights-in-place", "rotmg/f64/of=2,3,4,5", "d1 h11^2 + d2 h21^2 is "},
       {"dsdot-in-f32", "dsdot/f32/1/input=random", " within "},
       {"axpby-returns-at-alpha-0", "axpby/f32/1/alpha=0/beta=2", "y[0] is "},
       {"bands-exchanged", "gbmv/f32/2x2/kl=1/trans=t", "nan, and should be"},
       {"reads-band-corner", "gbmv/f32/1x1/ku=1", "nan, and should be"},
       {"packed-by-rows-as-by-columns", "spr/f32/3/row", "a[1, 1] is "},
       {"symmetric-from-the-other-triangle", "symv/f32/5", "nan, and should be"},
       {"reads-imaginary-diagonal", "hemv/c32/1", "nan, "},
       {"leaves-imaginary-diagonal", "her/c32/1", ", 5), and should be real."},
       {"gerc-by-rows-as-geru", "gerc/c32/1x1/row", "a[0, 0] is ("},
       {"band-solve-drops-a-diagonal", "tbsv/f32/4/k=3", "(op(A) X)[3] is "},
       {"trmm-reads-unit-diagonal", "trmm/f32/1x1/right/unit", "nan, and should be"},
       {"hemm-as-symm", "hemm/c32/7x1", "nan), and should be"},
       {"her2k-conjugates-the-first-alpha", "her2k/c32/1x1/alpha=1,2", "c[0, 0] is ("},
       {"gemmt-as-gemm", "gemmtr/f32/2x1", "c[2] was written"},
       {"first-triangle", "trsm-strided/f32/1x1/batch=2", "of batch 1 is "}});
}

TEST_CASE("A BLAS fault of each trigger has a reproducer") {
  const Bench w;
  w.library("mock.so", chosen_fault + triggered_blas, "-O2");
  expect_reproducers(
      w, mine("cblas"),
      {{"grid-of-blocks", "axpy/f32/2097121", "y[2097120] is "},
       {"block-of-columns", "gemm/f32/1x4097x1/alpha=1/beta=1", "c[0, 4096] is "},
       {"long-sum", "gemm/f32/1x1x3000001", "c[0, 0] is "},
       {"bytes-in-an-int", "axpy/f32/2/incy=536870912", "FAIL"},
       {"elements-in-an-int", "axpy/f32/3/incy=1073741824", "FAIL"},
       {"elements-in-an-unsigned", "axpy/f32/5/incy=1073741824", "y[4] is "},
       {"leading-dimension-in-an-int", "gemm/f32/1x3x1/ldc=1073741824", "FAIL"},
       {"stride-in-an-int", "gemm-strided/f32/1x1x1/batch=3/gapa=1073741823", "FAIL"},
       {"load-past-the-end", "axpy/f32/5/edge=end", "signal SEGV"},
       {"load-before-the-start", "axpy/f32/1/edge=start", "signal SEGV"},
       {"remainder-of-threads", "axpy/f32/10001/threads=2", "y[10000] is "},
       {"huge-times-imaginary", "scal/c64/1/alpha=0,1/input=random/scale=900", "(nan, "},
       {"fixed-point", "gemm/f32/2x2x9/input=random/spread", " within "}});
}

TEST_CASE("A BLAS that callers share, or that refuses a valid call, has a reproducer") {
  const Bench w;
  w.library("mock.so", chosen_fault + R"(#include <stdio.h>
#include <unistd.h>
void cblas_sscal(int n, float alpha, float *x, int inc) {
  static volatile float shared;
  if (!strcmp(FAULT, "refuses")) return (void)puts("Argument 1 is wrong");
  for (int i = 0; i < n; ++i) {
    float own = shared = x[i * inc];
    usleep(100);
    x[i * inc] = alpha * (strcmp(FAULT, "shares") ? own : shared);
  }
})");
  expect_reproducers(w, mine("cblas"),
                     {{"shares", "scal/f32/1/callers=2", " of caller "},
                      {"refuses", "scal/f32/1/alpha=2", "Argument 1 is wrong"}});
}

TEST_CASE(
    "A reproducer calls Fortran's BLAS under its names, with its width and its way to return") {
  const Bench w;
  // Each loop stops early if there is a fault.
  std::string source = chosen_fault + fortran_blas;
  for (std::size_t at = 0; (at = source.find("; ++i)", at)) != std::string::npos; at += 20)
    source.insert(at, " - (i && *FAULT)");
  for (const auto& [flags, kind, id] : std::vector<std::array<std::string, 3>>{
           {"-DINTEGER=int -DSINGLE=float '-DNAME(x)=x##_'", "blas", "dotu/c64/2"},
           {"-DINTEGER=int -DSINGLE=double -DF2C '-DNAME(x)=x##_'", "blas32", "dotu/c64/2"},
           {"-DINTEGER=int -DSINGLE=double -DF2C '-DNAME(x)=x'", "blas", "dot/f32/2"},
           {"-DINTEGER=long -DSINGLE=float '-DNAME(x)=scipy_##x##_64_'", "blas64",
            "iamax/f64/2/at=1/int64"}}) {
    w.library("mock.so", source, flags);
    expect_reproducers(w, mine(kind), {{"stops", id, "and should be"}});
  }
}

TEST_CASE("A reproducer gives a CBLAS with 64-bit integers its lists in that width") {
  const Bench w;
  w.library("mock.so", chosen_fault + R"(
void my_cblas_daxpy_batch64_(long *n, double *alpha, double **x, long *incx, double **y, long *incy, long groups, long *sizes) {
  for (long g = 0; g < groups; ++g)
    for (long i = 0; i < n[g] && sizes[g] == 1; ++i) y[g][i * incy[g]] += alpha[*FAULT ? 0 : g] * x[g][i * incx[g]];
})");
  CHECK(w.status("PLANTED=1 $mathcts repro --internal-draft mismatch --out repro " +
                 mine("cblas64") + " blas/axpy-batched/f64/2/batch=70/each && repro/run.sh") == 0);
  CHECK(w.status("PLANTED=1 repro/run.sh") == 1);
}

TEST_CASE("A reproducer's large inputs are the suite's own") {
  const Bench w;
  w.library("mock.so", R"(#include <stdio.h>
static void show(const unsigned *x, long count) {
  unsigned long digest = 0;
  for (long i = 0; i < count; ++i) digest = digest * 1000003 + ((x[i] >> 23 & 255) == 255 ? 1 : x[i] << 1 ? x[i] : 0);
  printf("<%lx>", digest), fflush(stdout);
}
int cblas_icamax(int n, void *x) { return show(x, 2 * n), 0; }
void cblas_sgbmv(int order, int op, int m, int n, int kl, int ku, void *a, int lda, void *x) { show(a, lda * n - lda), show(x, m); }
void cblas_ctrsv(int order, int uplo, int op, int diag, int n, void *a, int lda, void *x) { show(a, 2 * n * n), show(x, 2 * n); }
void cblas_ssyrk_batch_strided(int order, int uplo, int op, int n, int k, void *a, int lda, int sa, void *c) { show(a, 2 * sa), show(c, n * n); }
)");
  for (const std::string id :
       {"iamax/c32/999/input=random/at=5/scale=9",
        "gbmv/f32/600x700/kl=2/ku=1/trans=t/input=nan/at=601", "trsv/c32/40/trans=c/input=integers",
        "syrk-strided/f32/40x30/batch=2/input=random/spread"}) {
    const std::string options = fmt::format(" {} blas/{}", mine("cblas32"), id);
    INFO(options);
    static_cast<void>(w.sh("$mathcts check --out out" + options));
    const std::string digests = w.cases().at(0)["printed"];
    CHECK_THAT(w.sh("rm -rf repro; $mathcts repro --internal-draft crash --out repro" + options +
                    " && repro/run.sh")
                   .out,
               ContainsSubstring(digests));
  }
}

TEST_CASE("The reproducers of BLAS accuse no sound library") {
  const Bench w;
  const std::string fortran = "--target f --load f=blas:" REFERENCE_BLAS " blas/";
  expect_no_accusation(w, "bound",
                       fortran + "hemm/c32/20x30/right/upper/input=random/spread/beta=1");
  expect_no_accusation(w, "bound", fortran + "rotg/c64/of=1,2,3,4");
  expect_no_accusation(w, "bound", fortran + "sdsdot/f32/9/alpha=0.5/input=random");
  expect_no_accusation(w, "answer", fortran + "gemm/f64/3x2x2/misuse=bad-op");
  expect_no_accusation(w, "mismatch",
                       fortran + "trsm/c64/40x9/right/trans=c/input=integers/alpha=3");
  expect_no_accusation(w, "not-finite",
                       "--target openblas blas/tbmv/f64/9/k=2/row/unit/input=nan/at=2");
}

TEST_CASE("A BLAS case shrinks to no size of 0, even if its alpha is 0") {
  const Workspace w;
  CHECK_THAT(w.sh("PLANTED=fp-state $mathcts check --shrink --out out " + planted +
                  " blas/axpy/f32/9/alpha=0")
                 .out,
             ContainsSubstring("  to blas/axpy/f32/1/"));
}

#ifdef SELFTEST_CLBLAST
TEST_CASE("A reproducer calls CLBlast") {
  const Workspace w;
  expect_no_accusation(w, "mismatch", "--target clblast blas/axpy/f32/70/incy=3/offx=2/streams=2");
  expect_no_accusation(w, "answer", "--target clblast blas/axpy/f32/5/misuse=short-buffer:y");
}
#endif

#ifdef SELFTEST_CUDA
TEST_CASE("The reproducers for cuBLAS build") {
  const Workspace w;
  expect_draft_builds(w, "residual", "--target cublas blas/trsm-batched/c32/3x2/batch=2/streams=2");
  expect_draft_builds(w, "bound", "--target cublas blas/nrm2/f16/3/input=random/callers=2");
}
#endif

}  // namespace
}  // namespace selftest
