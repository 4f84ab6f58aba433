// The area lapack, against reference LAPACK and a mock that has faults planted in it.
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string planted =
    " --target mine --load mine=lapack:$build/lib/selftest/libplanted_lapack.so --out out ";

std::string run(const std::string& fault, const std::string& tags) {
  return fmt::format("PLANTED={} $mathcts run --junit summary --tags '[f64]{}'{}", fault, tags,
                     planted);
}

TEST_CASE("Reference LAPACK passes in every routine, and is known for what it is") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --level smoke --junit summary --out out --target mine --load "
                   "mine=lapack:" REFERENCE_LAPACK) == 0);
  std::set<std::string> passed;
  for (const std::string& id : values_of(w.cases("pass"), "id"))
    passed.insert(id.substr(0, id.find('/', 7)));
  CHECK(passed.size() == 26);
  CHECK_THAT(w.read("out/report.html"), ContainsSubstring("Reference LAPACK 3."));
  CHECK(std::ranges::all_of(values_of(w.cases(), "id"),
                            [](const std::string& id) { return id.starts_with("lapack/"); }));
}

TEST_CASE("The mock LAPACK passes with nothing planted") {
  const Workspace w;
  CHECK(w.status(run("", "[options],[f64][singular],[f64][batch],[f64][stride]~[index64]")) == 0);
  CHECK(w.cases("pass").size() > 500);
}

TEST_CASE("A standard run catches each planted fault of a solver, under its own check") {
  const auto [fault, tags, check] = GENERATE(table<std::string, std::string, std::string>({
      {"one-element-past-a-block", "[getrf][size]", "backward-error"},
      {"never-pivots", "[getrf][size]", "pivots"},
      {"pivots-within-block", "[getrf][size]", "pivots"},
      {"info-within-block", "[getrf][singular]", "info"},
      {"one-info-for-all", "[getrf][singular]", "info"},
      {"shared-buffer", "[getrf][threads]", "backward-error"},
      {"c-is-n", "[getrs][options]", "backward-error"},
      {"converts-pivots", "[getrs][options]", "input-changed"},
      {"negative-root", "[potrf][options]", "signs"},
      {"clears-other-triangle", "[potrf][options]", "other-triangle"},
      {"trusts-workspace", "[geqrf][options]", "not-finite"},
      {"squares-overflow", "[geqrf][accuracy]", "not-finite"},
      {"overruns-workspace", "[geqrf][work-area]", "guard-written"},
      {"clears-padding", "[geqrf][stride]~[index64]", "gap-written"},
      {"not-least-norm", "[gels][options]", "forward-error"},
      {"small-is-zero", "[syevd][accuracy]", "spectrum"},
      {"unsorted", "[syevd][options]", "order"},
      {"clusters-lean", "[syevd][accuracy]", "orthogonality"},
      {"misses-the-last", "[syevr][options]", "found"},
      {"pairs-backwards", "[geev][options]", "order"},
      {"left-not-conjugated", "[geev][options]", "backward-error"},
      {"not-normalized", "[geev][options]", "orthogonality"},
      {"thin-for-all", "[gesvd][options]", "orthogonality"},
      {"negative-value", "[gesvd][accuracy]", "signs"},
  }));
  INFO(fault);
  const Workspace w;
  CHECK(w.status(run(fault, tags)) == 1);
  CHECK(std::ranges::any_of(w.cases("fail"), [&name = check](const Json& line) {
    return line["checks"].contains(name) && line["checks"][name].value("outcome", "") == "fail";
  }));
}

TEST_CASE("A NaN that vanishes is a warning unless it is promised, and one that hangs fails") {
  const Workspace w;
  CHECK(w.status(run("drops-nans", "[potrf][special]")) == 0);
  CHECK(values_of(w.cases("warning"), "check") == std::set<std::string>{"nan-lost"});
  w.write("promise.toml", "format = 1\n[[promise]]\ncheck = 'nan-lost'\nsource = 'Planted.'\n");
  CHECK(w.status(run("drops-nans", "[potrf][special]") + "--profile promise.toml") == 1);
  CHECK(w.status("PLANTED=hangs-on-nan $mathcts check --timeout 1 lapack/syevd/f64/3/defect=nan" +
                 planted) == 1);
  CHECK(verdicts(w) == "timeout");
}

TEST_CASE("A failure of a solver is shrunk, waived, compared and plotted") {
  const Workspace w;
  const std::string fault = "one-element-past-a-block";
  CHECK_THAT(
      w.sh("PLANTED=" + fault +
           " $mathcts check --shrink lapack/getrf/f64/200x150/matrix=random/scale=9/pad-a=3" +
           planted)
          .out,
      ContainsSubstring("to lapack/getrf/f64/65x65\n"));
  REQUIRE(w.status(run("", "[getrf][size]") + "; mv out old") == 0);
  REQUIRE(w.status(run(fault, "[getrf][size]")) == 1);
  CHECK(w.status("$mathcts compare old out") == 1);
  CHECK_THAT(w.read("out/report.html"), ContainsSubstring("lapack f64 factors and solutions"));
  REQUIRE(
      w.status("$mathcts waive out | sed 's/^reason = \"\"/reason = \"Planted.\"/' > site.toml") ==
      0);
  CHECK(w.status(run(fault, "[getrf][size]") + "--profile site.toml") == 0);
}

TEST_CASE("A benchmark times a solver, and checks its answer") {
  const Workspace w;
  const std::string bench =
      " $mathcts bench --level smoke lapack/getrf/f64/96x96 lapack/syevd/f64/8" + planted;
  REQUIRE(w.status(bench) == 0);
  CHECK(w.cases()[0]["timing"]["flops"] == 96 * 96 * 96 * 2 / 3);
  CHECK(w.status("PLANTED=one-element-past-a-block" + bench) == 1);
  CHECK(verdicts(w) == "fail pass");
}

TEST_CASE("The affixes and the width of a LAPACK's integers are found") {
  const Workspace w;
  w.library("mock.so", R"(
    #include <math.h>
    void my_dpotrf_64_(char* uplo, long* n, double* a, long* lda, long* info) {
      *info = *n == 1 && *a <= 0;
      if (*n == 1 && *a > 0) *a = sqrt(*a);
    })",
            "-lm");
  const std::string cases =
      "$mathcts check lapack/potrf/f64/1{,/int64,/defect=indefinite} lapack/getrf/f64/1x1";
  CHECK(w.status(cases + mock("lapack")) == 0);
  CHECK(verdicts(w) == "pass pass pass unsupported");
  expect_refusal(w.sh(cases + mock("lapack32")), "its integers do not have 32 bits");
  expect_refusal(w.sh(cases + " --target mine --load mine=lapack:libm.so.6"),
                 "it defines no routine of LAPACK");
}

TEST_CASE("An id of a solver takes either name of a routine, and a bad one gets its cause") {
  const Workspace w;
  REQUIRE(w.status("$mathcts check --target openblas --out out lapack/SYEVD/c64/3/jobs=v "
                   "lapack/ungqr/f32/4x3/k=3") == 0);
  CHECK(values_of(w.cases(), "id") ==
        std::set<std::string>{"lapack/heevd/c64/3", "lapack/orgqr/f32/4x3"});
  for (const auto& [id, cause] : {std::pair{"getrf/f64/3", "two sizes"},
                                  {"hetrf/f64/3", "only complex"},
                                  {"gesvd/f64/3x3/jobs=oo", "jobs must be one of"},
                                  {"syevd/f64/3/jobs=n/matrix=random", "spectrum is known"},
                                  {"potrf/f32/3/scale=200", "from -105 to 105"},
                                  {"potrf/f32/3/defect=nan/row=9", "outside"}})
    expect_refusal(w.sh(fmt::format("$mathcts check --target openblas lapack/{}", id)), cause);
}

}  // namespace
}  // namespace selftest
