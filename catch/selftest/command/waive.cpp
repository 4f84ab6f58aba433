#include "support/expect.hpp"
#include "support/journals.hpp"

namespace selftest {
namespace {

const std::string draft_with_reasons =
    R"($mathcts waive out > draft.toml && sed 's/^reason = ""/reason = "Seen."/' draft.toml > p.toml)";

std::set<std::string> failed_ids(const Workspace& w) {
  std::set<std::string> ids = values_of(w.cases("fail"), "id");
  ids.merge(values_of(w.cases("crash"), "id"));
  return ids;
}

TEST_CASE("Drafts need a reason, and then cover exactly the run's failures") {
  const std::string fft = " $planted" + quick;
  const std::string libm =
      " --target planted --load planted=libm:$build/lib/selftest/libplanted_libm.so --out out "
      "--level smoke --tags '[math][exp][f32],[complex][log][f64]' ";
  const auto [faults, options] = GENERATE_COPY(values<std::pair<std::string, std::string>>({
      {"scale,crash", fft},
      {"past-the-end,input-clobbered", fft},
      {"early-overflow,nan-lost,log-of-abs", libm},
  }));
  INFO(faults);
  const Workspace w;
  const std::string run = "PLANTED=" + faults + " $mathcts run" + options;
  REQUIRE(w.status(run) == 1);
  const std::set<std::string> failed = failed_ids(w);
  const std::set<std::string> passed = values_of(w.cases("pass"), "id");
  REQUIRE(w.status(draft_with_reasons) == 0);
  expect_refusal(w.sh(run + "--profile draft.toml"), "key 'reason' must not be blank");
  REQUIRE(w.status(run + "--profile p.toml") == 0);
  CHECK(values_of(w.cases("known-failure"), "id") == failed);
  CHECK(values_of(w.cases("pass"), "id") == passed);
}

TEST_CASE("Drafts hold with another seed, and another fault in the same routine still fails") {
  struct Row {
    std::string load, selection, fault, other;
  };
  const std::string fft = "fftw3:$library";
  const std::string blas = "cblas:$build/lib/selftest/libplanted_cblas.so";
  const std::string lapack = "lapack:$build/lib/selftest/libplanted_lapack.so";
  const std::string libm = "libm:$build/lib/selftest/libplanted_libm.so";
  const std::string transforms =
      "--level smoke --tags '[c2c][f32]~[large]~[exclusive]" + no_features + "'";
  const auto row = GENERATE_COPY(values<Row>({
      {fft, "--level smoke --tags '[length][c2c][f32]~[large]'", "scale", "unwritten"},
      {fft, transforms, "weak-twiddles", "gap-write"},
      {blas, "--tags '[axpy][f32]~[large]~[exclusive]'", "drops-remainder", "unsigned-increment"},
      {blas, "--level smoke --tags '[trsm][f32]'", "loose-solve", "reads-unit-diagonal"},
      {lapack, "--tags '[getrf][f64][size]'", "one-element-past-a-block", "never-pivots"},
      {libm, "--level smoke --tags '[math][sin][f64]'", "weak-reduction", "signed-zero"},
      {libm, "--level smoke --tags '[math][exp][f32]'", "flush-subnormals", "early-overflow"},
  }));
  INFO(row.fault);
  const Workspace w;
  const auto run = [&](const std::string& faults, const std::string& options) {
    return w.status(fmt::format(
        "PLANTED={} $mathcts run --target mine --load mine={} {} --junit summary --out out {}",
        faults, row.load, row.selection, options));
  };
  REQUIRE(run(row.fault, "") == 1);
  REQUIRE(w.status(draft_with_reasons) == 0);
  CHECK(run(row.fault, "--profile p.toml --seed 2") == 0);
  CHECK_FALSE(w.cases("known-failure").empty());
  CHECK(run(row.fault + ',' + row.other, "--profile p.toml --seed 2") == 1);
}

TEST_CASE("A draft hides no other check, shape, size of error, runtime or version") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=scale $mathcts run $planted" + quick) == 1);
  REQUIRE(w.status(draft_with_reasons) == 0);
  CHECK_THAT(w.read("p.toml"), ContainsSubstring("where.rank = 1") &&
                                   ContainsSubstring(R"(versions = ["1.2.3", "1.2.3"])"));
  const std::string check = " $mathcts check --profile p.toml fft/c2c/f32/";
  CHECK(w.status("PLANTED=scale" + check + "8/inplace $planted") == 0);
  CHECK(w.status("PLANTED=scale,past-the-end" + check + "8/inplace $planted") == 1);
  CHECK(w.status("PLANTED=scale,wrong-sign" + check + "8/inplace $planted") == 1);
  CHECK(w.status("PLANTED=scale" + check + "2000/inplace $planted") == 1);
  CHECK(w.status("PLANTED=scale" + check + "2x4/inplace $planted") == 1);
  CHECK(w.status("PLANTED=scale" + check + "8/inplace --target b --load b=fftw3:$library") == 1);
}

TEST_CASE("A draft warns of a failure that one of several like machines alone has") {
  const Workspace w;
  copy_sample(w, "bad");
  copy_edited(w, "bad", "good", [](Json& line) {
    if (line.contains("format")) line["run"] = line["host"]["name"] = "node2";
    if (line.value("verdict", "") == "crash")
      line.update({{"verdict", "pass"}, {"checks", Json::object()}});
  });
  CHECK_THAT(w.sh("$mathcts waive bad").out,
             ContainsSubstring("check = \"crash\"") && !ContainsSubstring("intermittent"));
  CHECK_THAT(w.sh("$mathcts report bad good --out out >&2; $mathcts waive out").out,
             ContainsSubstring("did not fail so on myfft on node2") &&
                 ContainsSubstring("intermittent = true"));

  const Ran none = w.sh("$mathcts waive good");
  CHECK(none.status == 0);
  CHECK(none.out.empty());
  expect_refusal(w.sh("$mathcts waive nowhere"), "nowhere/results.jsonl");
  expect_refusal(w.sh("sed -i 3d bad/results.jsonl; $mathcts waive bad"), "unfinished");
}

}  // namespace
}  // namespace selftest
