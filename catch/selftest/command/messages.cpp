// What a failure says to a reader who has not read the docs.
#include "core/areas.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string faulty = R"(
#include <math.h>
void cblas_scopy(int n, const float *x, int incx, float *y, int incy) {
  for (int i = 0; i < n; ++i) y[i] = i == 3 || i == 9 ? 12345 : x[i];
}
void cblas_sscal(int n, float a, float *x, int inc) {
  for (int i = 0; i < n; ++i) x[i] = i == 70 ? 12345 : a * x[i];
}
double exp(double x) { return x == -700 ? INFINITY : x == 2 ? NAN : expl(x); }
)";

TEST_CASE("Every check says what it promises, in a sentence") {
  for (const mathcts::Check& check : mathcts::all_checks()) {
    INFO(check.name);
    CHECK_THAT(std::string(check.promise), Catch::Matchers::Matches("[A-Z].* .*\\."));
  }
}

TEST_CASE("A count says how many of how many elements are wrong, and shows the first") {
  const Workspace w;
  w.library("mock.so", faulty);
  const Ran ran = w.sh("$mathcts check" + mock("cblas") +
                       "blas/copy/f32/64 blas/scal/f32/100/alpha=2 blas/scal/f32/60/alpha=2");
  REQUIRE(verdicts(w) == "fail fail pass");
  CHECK_THAT(
      ran.out,
      ContainsSubstring("mismatch: 2 of 64 elements are wrong; y[3] is 12345, and should be ") &&
          ContainsSubstring("mismatch: 1 of 100 elements is wrong; x[70] is 12345, ") &&
          ContainsSubstring("mismatch: none of 60 elements is wrong\n"));
  CHECK(w.cases().at(0)["checks"]["mismatch"]["among"] == 64);
}

TEST_CASE("An infinite error is infinity in every report") {
  const Workspace w;
  w.library("mock.so", faulty);
  const Ran ran = w.sh("$mathcts check" + mock("libm") + "math/exp/f64/at={-700,2}");
  REQUIRE(verdicts(w) == "fail fail");
  CHECK_THAT(ran.out, ContainsSubstring("exp(-700) is infinity, and should be 9.8596") &&
                          ContainsSubstring("the error counts as infinity") &&
                          ContainsSubstring("exp(2) is NaN, and should be 7.389056"));
  for (const std::string& text : {ran.out, w.read("out/junit.xml"), w.read("out/summary.md"),
                                  w.read("out/accuracy.csv"), w.read("out/report.html")})
    CHECK_THAT(text, ContainsSubstring("infinity") && !ContainsSubstring("e+300"));
}

}  // namespace
}  // namespace selftest
