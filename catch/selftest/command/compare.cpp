#include "support/expect.hpp"
#include "support/journals.hpp"

namespace selftest {
namespace {

/// Gives the sample's case fft/c2c/f32/8, which passed, to `edit`.
void edit_one_case(const Workspace& w, const std::string& to,
                   const std::function<void(Json&)>& edit) {
  copy_sample(w, "sample");
  copy_edited(w, "sample", to, [&edit](Json& line) {
    if (line.value("id", "").starts_with("fft/c2c/f32/8/")) edit(line);
  });
}

TEST_CASE("A comparison tells new failures from fixes, and replays them") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=crash $mathcts run $planted" + quick + "--out old") == 1);
  REQUIRE(w.status("PLANTED=refuses-primes $mathcts run $planted" + quick + "--out new") == 1);
  const Ran ran = w.sh("$mathcts compare old new --out out");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("new failure: 4 cases\n    fft/c2c/f32/17/") &&
                          ContainsSubstring("fixed: 4 cases\n    fft/c2c/f32/13/") &&
                          ContainsSubstring("REGRESSION: 4 cases regressed, 4 fixed"));
  CHECK(w.junit("count(//failure[@type='new failure'])") == "4");
  CHECK(w.junit("count(//system-out[starts-with(., 'fixed: crash -> pass')])") == "4");
  CHECK(w.status("$junitparser verify out/junit.xml") != 0);
  const std::string text = w.junit("string(//failure)");
  CHECK(w.status("PLANTED=refuses-primes " + text.substr(text.find("replay: ") + 8)) == 1);
  CHECK_THAT(w.read("out/report.html"), ContainsSubstring("pass -&gt; fail"));
  CHECK_THAT(w.read("out/summary.md"), ContainsSubstring("new failure: fft/c2c/f32/17/"));

  CHECK(w.status("$mathcts compare old old --out out && $junitparser verify out/junit.xml") == 0);
}

TEST_CASE("A worse verdict is a regression, and no other change of verdict is") {
  using Row = std::tuple<std::string, std::string, std::string, int>;
  const auto [from, to, kind, status] = GENERATE(values<Row>({
      {"pass", "warning", "worse verdict", 1},
      {"pass", "unsupported", "became unsupported", 1},
      {"pass", "known-failure", "worse verdict", 1},
      {"known-failure", "fail", "known fault, with a new failure", 1},
      {"unsupported", "fail", "was unsupported, and fails", 1},
      {"fail", "crash", "worse verdict", 1},
      {"fail", "unsupported", "failed, and is now unsupported", 0},
      {"fail", "known-failure", "better verdict", 0},
      {"known-failure", "unexpected-pass", "fixed", 0},
      {"unsupported", "pass", "better verdict", 0},
  }));
  const Workspace w;
  edit_one_case(w, "old", [verdict = from](Json& line) { line["verdict"] = verdict; });
  edit_one_case(w, "new", [verdict = to](Json& line) { line["verdict"] = verdict; });
  const Ran ran = w.sh("$mathcts compare old new");
  CHECK(ran.status == status);
  CHECK_THAT(ran.out,
             ContainsSubstring(kind + ": 1 case\n") && ContainsSubstring(from + " -> " + to));
}

TEST_CASE(
    "Every output sets apart what broke, what is newly offered and fails, and what vanished") {
  const Workspace w;
  const std::string check = " $mathcts check $planted fft/c2c/f32/8 fft/c2c/f64/9 ";
  w.write("p.toml", "[[unsupported]]\ncases = 'fft/c2c/f64/*'\nsource = 'Not yet.'\n");
  REQUIRE(w.status(check + "fft/c2c/f32/10 --profile p.toml --out old") == 0);
  REQUIRE(w.status("PLANTED=wrong-sign" + check + "fft/c2c/f32/11 --out new") == 1);
  const Ran ran = w.sh("$mathcts compare old new --out out");
  CHECK(ran.status == 1);
  for (const std::string& text : {ran.out, w.read("out/summary.md"), w.read("out/report.html")}) {
    CHECK_THAT(text,
               ContainsSubstring("failing now: 1. Newly offered and failing: 2. Vanished: 1."));
    std::size_t place = 0;
    for (const char* next : {"Passed before, and fails now", "f32/8/", "Newly offered, and fails",
                             "f64/9/", "f32/11/", "Vanished", "f32/10/"}) {
      INFO(next);
      place = text.find(next, place);
      CHECK(place != std::string::npos);
    }
  }
  CHECK(w.junit("count(//failure[@type='new failure'])") == "1");
  CHECK(w.junit("count(//failure[@type='was unsupported, and fails'])") == "1");
  CHECK(w.junit("count(//failure[@type='vanished'])") == "1");
  CHECK(w.junit("string(//property[@name='Newly offered, and fails']/@value)") == "2");
}

TEST_CASE("Errors that grew and bits that changed are shown, and are no regression") {
  const Workspace w;
  const auto compare = [&w](double error, const std::string& then = "") {
    edit_one_case(w, "new", [error](Json& line) {
      line["checks"]["l2"]["error"] = error;
      line["digest"] = "0123456789abcdef";
    });
    const Ran ran = w.sh(then + "$mathcts compare sample new");
    CHECK(ran.status == 0);
    return ran.out;
  };
  CHECK_THAT(compare(3.5), ContainsSubstring("error grew: 1 case") &&
                               ContainsSubstring("l2 0.594 -> 3.5, within 4"));
  CHECK_THAT(compare(1.1), ContainsSubstring("bits changed: 1 case") && !ContainsSubstring("grew"));
  CHECK_THAT(compare(3.5, R"(sed -i '1s/"seed":1/"seed":2/' new/results.jsonl; )"),
             ContainsSubstring("seed: 1 -> 2") && ContainsSubstring("the seeds differ") &&
                 !ContainsSubstring("grew") && !ContainsSubstring("bits changed"));
}

TEST_CASE("A case or a target that vanished is a regression, unless --pair finds it") {
  const Workspace w;
  const std::string check = "$mathcts check fft/c2c/f64/8 ";
  REQUIRE(w.status(check + "fft/r2c/f64/6 --target fftw --out both && " + check +
                   "--target fftw --out one && " + check + "$planted --out other") == 0);
  Ran ran = w.sh("$mathcts compare both one");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("vanished: 1 case\n    fft/r2c/f64/6/"));
  CHECK_THAT(w.sh("$mathcts compare one both").out,
             ContainsSubstring("added: 1 case") && ContainsSubstring("NO REGRESSION"));

  ran = w.sh("$mathcts compare one other");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("the target fftw vanished") && ContainsSubstring("--pair"));
  ran = w.sh("$mathcts compare one other --pair fftw=planted --out out");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, ContainsSubstring("fftw -> planted") && ContainsSubstring(" -> 1.2.3"));
  CHECK(w.junit("string(//property[@name='new.library.version']/@value)") == "1.2.3");
}

TEST_CASE("A comparison refuses bad input, and an unfinished run is never green") {
  const Workspace w;
  edit_one_case(w, "short", [](Json& line) { line = nullptr; });
  expect_refusal(w.sh("$mathcts compare sample"), "two runs");
  expect_refusal(w.sh("$mathcts compare sample nowhere"), "nowhere/results.jsonl");
  expect_refusal(w.sh("$mathcts compare sample sample --pair libm"), "OLD=NEW");
  expect_refusal(w.sh("$mathcts compare sample sample --pair libm=x"),
                 "no target 'x'; it has libm");
  expect_refusal(w.sh("$mathcts compare sample sample --out sample"), "holds a run");
  expect_refusal(w.sh("$mathcts compare sample short"), "new: the run is unfinished");
  expect_refusal(w.sh("$mathcts compare short sample --out out"), "old: the run is unfinished");
  CHECK(w.junit("count(//error)") == "1");
}

}  // namespace
}  // namespace selftest
