// Libraries with the vector function ABI.
#include "support/expect.hpp"

namespace selftest {
namespace {

#ifdef __x86_64__
constexpr std::string_view prefix = "_ZGVb";
#else
constexpr std::string_view prefix = "_ZGVn";
#endif

/// Makes mock.so with an expf of four lanes. `fault` may change y[i], which is right for x[i].
void plant(const Workspace& w, const std::string& fault) {
  w.library("mock.so",
            fmt::format(R"(
    #include <math.h>
    typedef float V __attribute__((vector_size(16)));
    V {}N4v_expf(V x) {{
      V y;
      for (int i = 0; i < 4; ++i) {{ y[i] = exp(x[i]); {}; }}
      return y;
    }})",
                        prefix, fault),
            "-lm");
}

std::string run() { return "$mathcts run --level smoke --tags '[exp][f32]'" + mock("libmvec"); }

TEST_CASE("glibc's vector functions pass in each instruction set, with both results of sincos") {
  const Workspace w;
  const Ran ran = w.sh("$mathcts run --level smoke --target libmvec --out out");
  REQUIRE(ran.status == 0);
  CHECK_THAT(ran.out, !ContainsSubstring("peers"));
  const std::set<std::string> passed = values_of(w.cases("pass"), "id");
  for (const char* id :
       {"math/pow/f64/lanes", "math/sincos/f32/special", "math/sincos_cos/f64/lanes"})
    CHECK(passed.contains(id));
}

TEST_CASE("A fault in one lane of a vector function is caught, and its id replays that lane") {
  const Workspace w;
  plant(w, "");
  REQUIRE(w.status(run()) == 0);
  plant(w, "if (i == 3) y[i] *= 1.00001f");
  REQUIRE(w.status(run()) == 1);
  const std::string alone = w.cases("fail").front()["checks"]["accuracy"]["alone"];
  CHECK_THAT(alone, ContainsSubstring("/lane=3/beside="));
  CHECK(w.status("$mathcts check " + alone + " math/exp/f32/at=1" + mock("libmvec")) == 1);
  CHECK(verdicts(w) == "fail pass");
}

TEST_CASE("A lane that a neighbour spoils is caught, and its id replays the neighbours") {
  const Workspace w;
  plant(w, "if (i == 0 && x[2] == -INFINITY && fabsf(x[0]) > 0.01f && fabsf(x[0]) < 80) y[i] *= 2");
  REQUIRE(w.status(run()) == 1);
  const std::vector<Json> failed = w.cases("fail");
  const auto lanes = std::ranges::find(
      failed, "math/exp/f32/lanes", [](const Json& line) { return line["id"].get<std::string>(); });
  REQUIRE(lanes != failed.end());
  const std::string alone = (*lanes)["checks"]["accuracy"]["alone"];
  CHECK(w.status("$mathcts check " + alone + " " + alone.substr(0, alone.find("/lane=")) +
                 mock("libmvec")) == 1);
  CHECK(verdicts(w) == "fail pass");
}

TEST_CASE("Neighbours that do not fit, and a library with no vector function, get their cause") {
  const Workspace w;
  plant(w, "");
  expect_refusal(w.sh("$mathcts check math/exp/f32/at=1/lane=2/beside=1" + mock("libmvec")),
                 "from 0 to 1");
  expect_refusal(w.sh("$mathcts check math/pow/f32/at=1,2/beside=1" + mock("libmvec")),
                 "2 arguments for each");
  expect_refusal(
      w.sh("$mathcts check --target mine --load mine=libmvec:libm.so.6 math/exp/f32/at=1"),
      "no vector function");
  CHECK(w.status("$mathcts check math/exp/f32/at=1{,/beside=1\\,2\\,3\\,4}" + mock("libmvec")) ==
        0);
  CHECK(verdicts(w) == "pass unsupported");
}

}  // namespace
}  // namespace selftest
