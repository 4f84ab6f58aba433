// Each area tells the ways apart in which a result can be wrong, and entries cover only their own.
#include "support/expect.hpp"

namespace selftest {
namespace {

/// What BEND, a C expression in the right value `y`, makes of it.
const std::string bent = R"(
#include <complex.h>
#include <dlfcn.h>
#include <math.h>
static double bend(double y, double x) { return BEND; }
float expf(float x) { return bend(exp(x), x); }
float complex csqrtf(float complex z) { double complex w = csqrt(z); return CMPLXF(bend(creal(w), 0), bend(cimag(w), 0)); }
void cblas_sscal(int n, float a, float *x, int inc) { for (int i = 0; i < n; ++i) x[i] = bend(a * x[i], x[i]); }
static float *in, *out;
void *fftwf_plan_dft_1d(int n, float *i, float *o, int sign, unsigned flags) { in = i; return out = o; }
void fftwf_execute(void *plan) {
  for (int i = 0; i < 4; ++i) out[i] = bend(i < 2 ? in[i] + in[i + 2] : in[i - 2] - in[i], 0);
})";

std::string entry(const std::string& lines) {
  return "[[known_failure]]\nversions = ['0', '0']\nreason = 'r'\nmax_error = 1e300\n" + lines +
         "\n";
}

TEST_CASE("Every area names the symptom of a wrong result") {
  const auto [expression, symptom] =
      GENERATE(table<std::string, std::string>({{"y*1.001", "inaccurate"},
                                                {"y*5", "wrong"},
                                                {"-y", "sign"},
                                                {"0", "zeros"},
                                                {"NAN", "nan"},
                                                {"y*INFINITY", "infinity"}}));
  const Workspace w;
  w.library("mock.so", bent, "'-DBEND=" + expression + "'");
  for (const auto& [kind, id] : {std::pair{"libm", "math/exp/f32/at=1"},
                                 {"libm", "complex/sqrt/f32/c/at=3,4"},
                                 {"cblas", "blas/scal/f32/9/alpha=2/input=random"},
                                 {"fftw3", "fft/c2c/f32/2"}}) {
    INFO(id << " with " << expression);
    REQUIRE(w.status("$mathcts check" + mock(kind) + id) == 1);
    const Json line = w.cases().at(0);
    CHECK(line["checks"][line["check"].get<std::string>()]["symptoms"] == Json::array({symptom}));
  }
}

TEST_CASE("A known symptom does not hide a smaller fault in the same region") {
  const std::string inputs = GENERATE("domain=14", "exhaustive");
  const Workspace w;
  w.write("p.toml", entry("check = 'accuracy'\ncases = 'math/exp/*'\nsymptom = 'infinity'\nwhere = "
                          "{ x = [40, 60] }"));
  const std::string check =
      "$mathcts check --profile p.toml" + mock("libm") + "math/exp/f32/" + inputs;
  w.library("mock.so", bent, "'-DBEND=x>40&&x<50?INFINITY:x>50&&x<60?y*1.001:y'");
  CHECK(w.status(check) == 1);
  CHECK_THAT(w.cases().at(0)["message"],
             ContainsSubstring("(symptom: infinity). This is a known failure"));
  if (inputs == "exhaustive") return;
  w.library("mock.so", bent, "'-DBEND=x>40&&x<50?INFINITY:y'");
  CHECK(w.status(check) == 0);
  CHECK(verdicts(w) == "known-failure");
}

TEST_CASE("A BLAS that ignores a NaN scalar is told from one that loses the NaN otherwise") {
  const auto [expression, symptom] = GENERATE(table<std::string, std::string>(
      {{"0", "scalar-ignored"}, {"x", "scalar-ignored"}, {"3", "finite"}}));
  const Workspace w;
  w.library("mock.so", bent, "-DBEND=" + expression);
  REQUIRE(w.status("$mathcts check" + mock("cblas") + "blas/scal/f32/9/alpha=nan/input=random") ==
          1);
  CHECK(w.cases().at(0)["checks"]["nan-lost"]["symptoms"] == Json::array({symptom}));
}

TEST_CASE(
    "A known crash covers its own phase and signal, and an entry without a symptom covers all") {
  const auto [lines, verdict] =
      GENERATE(table<std::string, std::string>({{"symptom = 'planning'", "known-failure"},
                                                {"symptom = ['executing', 'destroying']", "crash"},
                                                {"says = '*signal 11 *'", "known-failure"},
                                                {"says = '*signal 6 *'", "crash"},
                                                {"", "known-failure"}}));
  const Workspace w;
  w.library("mock.so",
            "void *fftwf_plan_dft_1d(int n) { return n == 13 ? *(void *volatile *)8 : 0; }\nvoid "
            "fftwf_execute(void) {}");
  w.write("p.toml", entry("check = 'crash'\ncases = 'fft/*'\n" + lines));
  CHECK(w.status("$mathcts check --profile p.toml" + mock("fftw3") + "fft/c2c/f32/13") ==
        (verdict == "crash" ? 1 : 0));
  CHECK(verdicts(w) == verdict);
}

TEST_CASE("A permit covers its own symptom and size of error") {
  const auto [expression, verdict] = GENERATE(table<std::string, std::string>(
      {{"y*1.00001", "warning"}, {"y*1.001", "fail"}, {"0", "fail"}}));
  const Workspace w;
  w.library("mock.so", bent, "'-DBEND=" + expression + "'");
  w.write("p.toml",
          "[[permit]]\ncheck = 'accuracy'\nsymptom = 'inaccurate'\nmax_error = 500\nverdict = "
          "'warning'\nsource = 's'\n");
  CHECK(w.status("$mathcts check --profile p.toml" + mock("libm") + "math/exp/f32/at=1") ==
        (verdict == "fail" ? 1 : 0));
  CHECK(verdicts(w) == verdict);
}

TEST_CASE("Overflow in a complex power is allowed only at the very end of the range") {
  const Workspace w;
  w.library("mock.so",
            "#include <complex.h>\nfloat complex cpowf(float complex x, float complex y) { return "
            "__builtin_nanf(\"\"); }");
  CHECK(w.status("$mathcts check" + mock("libm") +
                 "complex/pow/f32/c/at=10,0,25,0 complex/pow/f32/c/at=1e-25,0,1,0"
                 " complex/pow/f32/c/at=2,0,-140,0 complex/pow/f32/c/at=2,0,127.5,0") == 1);
  CHECK(verdicts(w) == "fail fail fail warning");
}

}  // namespace
}  // namespace selftest
