// The BLAS libraries that people have: Fortran's names, 64-bit integers, prefixes and several
// kernels.
#include "support/blas_mocks.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

TEST_CASE("Fortran's BLAS loads under any names, with either width and either way to return") {
  const auto [flags, route, wide] = GENERATE(table<std::string, std::string, bool>({
      {"-DINTEGER=int -DSINGLE=float '-DNAME(x)=x##_'", "daxpy_", false},
      {"-DINTEGER=long -DSINGLE=float '-DNAME(x)=x##_'", "daxpy_", true},
      {"-DINTEGER=int -DSINGLE=double -DF2C '-DNAME(x)=x##_'", "daxpy_", false},
      {"-DINTEGER=int -DSINGLE=float '-DNAME(x)=x'", "daxpy", false},
      {"-DINTEGER=long -DSINGLE=float '-DNAME(x)=scipy_##x##_64_'", "scipy_daxpy_64_", true},
  }));
  INFO(flags);
  const Workspace w;
  w.library("mock.so", fortran_blas, flags);
  REQUIRE(w.status("$mathcts check" + mock("blas") +
                   "blas/axpy/f64/9/alpha=3 blas/iamax/f64/9/at=4 blas/dot/f32/9 blas/dotu/c64/9 "
                   "blas/axpy/f64/2/incy=2147483650/int64") == 0);
  CHECK(w.cases("pass").size() == (wide ? 5 : 4));
  CHECK(values_of(w.cases("pass"), "route").contains(route));
  expect_refusal(w.sh("$mathcts run" + mock(wide ? "blas32" : "blas64")),
                 "its integers do not have");
}

TEST_CASE("A CBLAS with a prefix, a suffix and 64-bit integers needs no option") {
  const Workspace w;
  w.library("mock.so", R"(
const char *scipy_openblas_get_config64_(void) { return "OpenBLAS 9.1 USE64BITINT"; }
void cblas_dgemm_batch_strided(void) {}
void scipy_cblas_dscal64_(long n, double alpha, double *x, long inc) { for (long i = 0; i < n; ++i) x[i * inc] *= alpha; }
void scipy_cblas_daxpy_batch64_(long *n, double *alpha, double **x, long *incx, double **y, long *incy, long groups, long *sizes) {
  for (long g = 0, b = 0; g < groups; ++g)
    for (long end = b + sizes[g]; b < end; ++b)
      for (long i = 0; i < n[g]; ++i) y[b][i * incy[g]] += alpha[g] * x[b][i * incx[g]];
})");
  REQUIRE(
      w.status(
          "$mathcts check" + mock("cblas") +
          "blas/scal/f64/3/alpha=2/incx=2147483650/int64 blas/axpy-batched/f64/7/batch=3/each") ==
      0);
  CHECK(verdicts(w) == "pass pass");
  CHECK(w.journal().front()["targets"][0]["description"]["components"]["openblas"] == "9.1");
}

TEST_CASE("Where the width of integers cannot be told, the cases that need it ask for it") {
  const Workspace w;
  w.library("mock.so",
            "void drotg_(void) {}\nvoid daxpy_batch_(void) {}\ndouble dcabs1_(double *z) { return "
            "z[0] + z[1]; }");
  const std::string ids = "blas/cabs1/c64/of=1,2 blas/axpy-batched/f64/0";
  REQUIRE(w.status("$mathcts check" + mock("blas") + ids) == 0);
  CHECK_THAT(w.cases("unsupported").at(0)["message"],
             ContainsSubstring("load it as blas32 or as blas64"));
  REQUIRE(w.status("$mathcts check" + mock("blas64") + ids) == 0);
  CHECK(verdicts(w) == "pass pass");
}

TEST_CASE("The wrong kind of BLAS names the right one") {
  const Workspace w;
  w.library("mock.so", "void cblas_dscal(void) {}\nvoid bli_dgemm(void) {}");
  expect_refusal(w.sh("$mathcts run" + mock("blas")), "the kind is cblas");
}

TEST_CASE("Reference BLAS and OpenBLAS come out clean through Fortran's names") {
  const std::string library = GENERATE(REFERENCE_BLAS, "libopenblas.so.0");
  const Workspace w;
  CHECK(w.status("$mathcts run --target f --level smoke --tags '[blas][f32],[blas][c64]' --out out "
                 "--load f=blas:" +
                 library) == 0);
  CHECK(w.cases("pass").size() > 6000);
}

#ifdef __x86_64__
constexpr const char* two_kernels = R"(
#include <stdlib.h>
#include <string.h>
static int old(void) { return getenv("OPENBLAS_CORETYPE") && !strcmp(getenv("OPENBLAS_CORETYPE"), "core2"); }
const char *openblas_get_config(void) { return "OpenBLAS 9.1 DYNAMIC_ARCH"; }
const char *openblas_get_corename(void) { return old() ? "Core2" : "Nehalem"; }
void cblas_sswap(int n, float *x, int incx, float *y, int incy) {
  for (long i = FAULTY && n % 4 == 3; i < n; ++i) {
    float *p = x + (incx < 0 ? i - n + 1 : i) * incx, *q = y + (incy < 0 ? i - n + 1 : i) * incy, kept = *p;
    *p = *q, *q = kept;
  }
})";
const std::string swaps = "$mathcts run --tags '[swap][f32]~[large]'" + mock("cblas");
const std::string waive = "$mathcts waive out | sed 's/^reason = .*/reason = \"r\"/' > p.toml";

TEST_CASE("A fault in a kernel that the library would not pick is caught, and replays") {
  const Workspace w;
  w.library("mock.so", two_kernels, "'-DFAULTY=old()'");
  REQUIRE(w.status(swaps) == 1);
  CHECK(values_of(w.cases(), "target") == std::set<std::string>{"mine", "mine@core2"});
  CHECK(values_of(w.cases("fail"), "target") == std::set<std::string>{"mine@core2"});

  REQUIRE(w.status(waive) == 0);
  CHECK_THAT(w.read("p.toml"), ContainsSubstring("kernels = \"core2\""));
  CHECK(w.status(swaps + "--profile p.toml") == 0);

  const std::string check =
      "$mathcts check --load mine=cblas:./mock.so --out out blas/swap/f32/7 --target ";
  CHECK(w.status(check + "mine@core2") == 1);
  CHECK(w.status(check + "mine") == 0);
  CHECK(w.cases().size() == 1);
  // The user's own choice stands.
  CHECK(w.status("OPENBLAS_CORETYPE=nehalem " + swaps) == 0);
}

TEST_CASE("A fault that all kinds of kernels have is drafted once, for them all") {
  const Workspace w;
  w.library("mock.so", two_kernels, "-DFAULTY=1");
  REQUIRE(w.status(swaps) == 1);
  CHECK(values_of(w.cases("fail"), "target") == std::set<std::string>{"mine", "mine@core2"});
  REQUIRE(w.status(waive) == 0);
  CHECK_THAT(w.read("p.toml"), !ContainsSubstring("kernels ="));
  CHECK(w.status(swaps + "--seed 2 --profile p.toml") == 0);
}
#endif

}  // namespace
}  // namespace selftest
