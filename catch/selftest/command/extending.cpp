// Projects that add an area, or that were written against release 1, and the layers that allow it.
#include "project.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

/// Builds the project in the folder `example` into `b`, against the installed tree.
const std::string build_example =
    tree +
    R"("$cmake" -S example -B b "${compiler[@]}" -DCMAKE_PREFIX_PATH="$tree" >&2 && "$cmake" --build b -j 2 >&2)";

void copy_example(const Workspace& w, const std::string& folder) {
  REQUIRE(w.status(install + "cp -r \"$source/" + folder + "\" example") == 0);
}

const std::string plain_tests = R"(
TEST_CASE("Plain_Passes", "[scan][plain]") { CHECK(scan::to_id({Precision::f32, 1}) == "scan/sum/f32/1"); }
TEST_CASE("Plain_Fails") { FAIL("on purpose"); }
TEST_CASE("Plain_RunsACase") { mathcts::run_id("scan/sum/f32/1"); }
MATHCTS_TEST_CASE(Unit_Fft_FixedStrides_c2c_f32, "[fft][replaced]") {
  CHECK_THAT(mathcts::run_id("fft/c2c/f32/3/forward/outofplace"), Conforms());
}
)";

TEST_CASE("An area from another project gets all that a shipped one does") {
  const Workspace w;
  copy_example(w, "examples/new-area");
  w.write("example/tests.cpp", w.read("example/tests.cpp") + plain_tests);
  REQUIRE(w.status(build_example) == 0);

  REQUIRE(w.status("b/bin/mathcts run --target tinyscan --tags '[scan][length]' --out out") == 0);
  CHECK(w.cases("pass").size() == 64);
  CHECK(w.cases("known-failure").size() == 14);
  CHECK(w.junit("count(//testcase[contains(@name, 'scan/sum/f64/4097')])") == "1");
  CHECK_THAT(w.read("out/report.html"),
             ContainsSubstring("tinyscan: partial-sum in scan sum (f32, f64)") &&
                 ContainsSubstring("partial-sum error, in absolute"));
  // A tree that lacks the area still reports on it.
  CHECK(w.status("$mathcts report out") == 0);
  CHECK(w.status("MATHCTS_LEVEL=smoke $ctest --test-dir b --no-tests=error -L '^scan$' -L "
                 "'^runtime:tinyscan$'") == 0);
  CHECK(w.cases("pass", "b/mathcts-results").size() == 42);

  CHECK_THAT(w.sh("b/bin/mathcts check --shrink --target tinyscan SCAN/sum/f64/100000").out,
             ContainsSubstring("  to scan/sum/f64/4097\n"));
  expect_refusal(w.sh("b/bin/mathcts check --target tinyscan scan/sum/f32/8/odd"),
                 "unknown part 'odd'");

  // A plain Catch2 test is no part of a run, and the Catch2 binary runs it as any other would.
  CHECK(w.status("b/bin/mathcts-tests Plain_Passes") == 0);
  CHECK(w.status("b/bin/mathcts-tests Plain_Fails") == 1);
  CHECK_THAT(w.sh("b/bin/mathcts-tests Plain_RunsACase").out,
             ContainsSubstring("MATHCTS_TEST_CASE"));
  CHECK(w.status("b/bin/mathcts-tests --target tinyscan --level smoke '[scan]'") == 0);
  CHECK(w.sh("b/bin/mathcts list --cases --target fftw --tags "
             "'[replaced],[fixed][c2c][f32]~[planar]~[callback]'")
            .out == "fft/c2c/f32/3/forward/outofplace\n");

  // Without its entry the fault fails, and what `waive` drafts covers it.
  REQUIRE(w.status("sed -i '/known_failure/,$d' example/scan.toml\n" + build_example) == 0);
  const std::string run = "b/bin/mathcts run --target tinyscan --out out";
  REQUIRE(w.status(run) == 1);
  CHECK(w.cases("fail").at(0)["checks"]["partial-sum"].contains("expected"));
  CHECK(w.status(R"(b/bin/mathcts waive out | sed 's/reason = ""/reason = "x"/' >w.toml && )" +
                 run + " --profile w.toml") == 0);

  // The kit's guard bands and phases work from within a module.
  REQUIRE(w.status("sed -i 's/i < n;/i <= n;/; s/^  constexpr.*/& if (n == 9) __builtin_trap();/' "
                   "example/adapter.cpp\n" +
                   build_example) == 0);
  CHECK(w.status("b/bin/mathcts check --target tinyscan --out out scan/sum/f32/{8,9}") == 1);
  CHECK(w.cases("fail").at(0)["check"] == "guard-written");
  CHECK_THAT(w.cases("crash").at(0)["message"].get<std::string>(),
             ContainsSubstring("while executing"));

  REQUIRE(w.status(project +
                   R"("$cmake" --install b --prefix $PWD/theirs && rm -r b 'moved here')") == 0);
  CHECK(w.status("theirs/bin/mathcts check --target tinyscan scan/sum/f32/8") == 1);
  expect_refusal(
      w.sh("cp theirs/lib/mathcts/areas/{scan,copy}.so; theirs/bin/mathcts list --cases"),
      "two areas called scan");
  expect_refusal(w.sh("echo >theirs/lib/mathcts/areas/copy.so; theirs/bin/mathcts list --cases"),
                 "cannot load an area");
}

TEST_CASE("A project that uses each header of release 1 builds, and gives what it gave then") {
  const Workspace w;
  copy_example(w, "catch/selftest/samples/release-1");
  REQUIRE(w.status(build_example) == 0);
  CHECK(w.sh("cat example/*.cpp | grep '^#include <mathcts/' | sort -u | wc -l").out == "33\n");
  CHECK(w.sh("b/program").out ==
        "fft/c2c/f32/256/forward/outofplace/batch=8388611/life=vast 0 0 0\n"
        "17 abb211 blas/trsm/c32/65x63/row/trans=c/upper/unit/alpha=2,-1/input=random\n"
        "frexp math/exp/f32/at=0x1p+0\n"
        "3 complex/abs/f32/c/at=0x1.8p+1,0x1p+2\n"
        "8 245 fail\n");
  CHECK(
      w.status("b/bin/mathcts run --target released --target fftw --tags '[released]' --out out") ==
      0);
  CHECK(w.cases("pass").size() == 8);

  // Its adapter would take a routine that it has never heard of for another.
  CHECK(w.status("b/bin/mathcts check --target released --out out blas/scal/f32/3 "
                 "blas/syrk/f32/3x3 opencl/options/f32/define") == 0);
  CHECK(verdicts(w) == "pass unsupported unsupported");
}

// The tests in package.cpp build it. Before you change it, copy it to samples/ and build that too.
TEST_CASE("The example of an extension is still release 1's") {
  const Workspace w;
  CHECK_THAT(
      w.sh(project +
           R"(cd "$source/examples/extension" && cat CMakeLists.txt adapter.cpp tests.cpp tinyfft.{cpp,hpp,toml} | sha256sum)")
          .out,
      ContainsSubstring("97e0e5a0e9e5060b4add6fb4925401ce55731e16a8be024dc6f9f45d576e0466"));
}

TEST_CASE("The check of includes passes the project, and finds each kind of wrong include") {
  const auto [file, header] = GENERATE(table<std::string, std::string>({
      {"src/core/text.cpp", ""},
      {"src/core/text.cpp", "<mathcts/fft/case.hpp>"},
      {"hipTestMain/main.cpp", "\"blas/placement.hpp\""},
      {"include/mathcts/area.hpp", "\"core/text.hpp\""},
      {"areas/fft/id.cpp", "\"../math/exact.hpp\""},
      {"include/mathcts/blas/case.hpp", "\"mathcts/fft/case.hpp\""},
      {"src/run/plan.cpp", "\"report/record.hpp\""},
      {"src/judge/judge.cpp", "\"report/record.hpp\""},
  }));
  const Workspace w;
  REQUIRE(w.status(project + R"(cp -r "$source"/{catch,utils,examples} .)") == 0);
  if (!header.empty()) w.write("catch/" + file, "#include " + header + "\n");
  const Ran ran = w.sh("utils/check-includes.sh");
  CHECK(ran.status == (header.empty() ? 0 : 1));
  CHECK(ran.err.starts_with("catch/" + file + ":1:") == !header.empty());
}

}  // namespace
}  // namespace selftest
