// What `mathcts repro` does in every area: its files, its refusals, and how a process can go wrong.
#include "support/reproducers.hpp"

namespace selftest {
namespace {

const std::string repro = "$mathcts repro --target mine --out repro ";
const std::string mine = "--load mine=libm:./mock.so ";

/// A libm of one function, whose body begins with this.
void make_libm(const Workspace& w, const std::string& fault, const std::string& name = "mock.so") {
  w.library(name,
            "#include <stdlib.h>\n#include <unistd.h>\n#include <signal.h>\n"
            "static void crash(void) { raise(SIGSEGV); }\n"
            "double fabs(double x) { " +
                fault + " return x < 0 ? -x : x; }",
            "-fno-builtin -w");
}

TEST_CASE(
    "A reproducer exits 1 however the process goes wrong, and 0 once the library is replaced") {
  const auto [fault, words] = GENERATE(table<std::string, std::string>({
      {"return x;", "should be 2"},
      {"crash();", "killed by signal SEGV"},
      {"exit(0);", "ended the program with status 0"},
      {"_exit(2);", "ended the program with status 2"},
      {"atexit(crash);", "killed by signal SEGV"},
      {"pause();", "still running after 1 seconds"},
      {"fork();", "both processes returned"},
  }));
  INFO(fault);
  const Workspace w;
  make_libm(w, fault);
  const Ran made = w.sh(repro + mine + "--timeout 1 math/fabs/f64/at=-2");
  REQUIRE(made.status == 0);
  CHECK_THAT(made.out, ContainsSubstring(words));
  CHECK(w.status("cd / && $OLDPWD/repro/run.sh") == 1);
  make_libm(w, "");
  CHECK(w.status("repro/run.sh") == 0);
  CHECK(w.status("repro/run.sh ./absent.so") == 2);
}

TEST_CASE("A library's name and a variable's value stay text in a reproducer") {
  const Workspace w;
  const std::string odd = "a b'$(touch hit)`touch hit`@x@|```\\";
  make_libm(w, "return x;");
  w.write("odd", odd);
  REQUIRE(w.status(R"sh(cp mock.so "$(cat odd)"; OMP_ODD="$(cat odd)"$'\n@use kit/none\n' )sh" +
                   repro + R"sh(--load "mine=libm:./$(cat odd)" math/fabs/f64/at=-2)sh") == 0);
  CHECK(w.status("repro/run.sh") == 1);
  CHECK_FALSE(std::filesystem::exists(w.path("hit")));
  const std::string report = w.read("repro/report.md");
  CHECK_THAT(report, ContainsSubstring("OMP\\_ODD") && ContainsSubstring("````sh\n") &&
                         ContainsSubstring(w.read("repro/repro.cpp")));
}

TEST_CASE("Repro says why it writes nothing, and overwrites nothing") {
  const Workspace w;
  make_libm(w, "return x;");
  expect_refusal(w.sh(repro + mine + "math/fabs/f64/at=2"), "nothing to reproduce");
  expect_refusal(w.sh(repro + mine + "math/sin/f64/at=2"), "the library has no sin");
  expect_refusal(w.sh(repro + mine + "math/fabs/f64/at=1 math/fabs/f64/at=2"), "one case");
  expect_refusal(w.sh("$mathcts repro math/fabs/f64/at=-2"), "needs --target");
  expect_refusal(
      w.sh("PLANTED=crash-at-load " + repro + "--load mine=fftw3:$library fft/c2c/f32/8"),
      "killed by signal 6");
  CHECK_FALSE(std::filesystem::exists(w.path("repro")));

  REQUIRE(w.status("mkdir repro; echo mine > repro/run.sh") == 0);
  expect_refusal(w.sh(repro + mine + "math/fabs/f64/at=-2"), "is there already");
  CHECK(w.read("repro/run.sh") == "mine\n");
}

TEST_CASE(
    "Repro does not hand over a program that misses the fault, and says if it could not try one") {
  const Workspace w;
  make_libm(w, R"(if (getenv("MATHCTS_INTERNAL_LOAD_KIND")) return x;)");
  const Ran missed = w.sh(repro + mine + "math/fabs/f64/at=-2");
  CHECK(missed.status == 2);
  CHECK_THAT(missed.err, ContainsSubstring("does not show the fault"));

  const Ran untried = w.sh("rm -r repro; CXX=false " + repro + mine + "math/fabs/f64/at=-2");
  CHECK(untried.status == 0);
  CHECK_THAT(untried.out, ContainsSubstring("could not be tried"));
  CHECK_THAT(w.read("repro/report.md"), ContainsSubstring("has not been run"));
}

}  // namespace
}  // namespace selftest
