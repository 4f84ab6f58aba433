// An estimate that is wrong cannot hide an error, because MPFR and MPC audit it.
#include "support/expect.hpp"

namespace selftest {
namespace {

std::string check_with(const std::string& fault, const std::string& id) {
  return fmt::format("PLANTED={} {} $mathcts check --target libm --out out {}", fault,
                     planted_system, id);
}

TEST_CASE("An estimate that sees no error leaves a sample's worst error as it was") {
  const std::string id = GENERATE("math/exp/f32/domain=10", "complex/sqrt/f32/c/bits=12");
  const Workspace w;
  REQUIRE(w.status(check_with("", id)) == 0);
  const Json sound = w.cases().at(0);
  REQUIRE(sound["error"] > 0.4);

  REQUIRE(w.status(check_with("blind-estimate", id)) == 0);
  CHECK(w.cases().at(0)["error"] == sound["error"]);
}

TEST_CASE("A sweep whose estimate or sieve is wrong gives no verdict") {
  const auto [fault, stage] = GENERATE(
      table<std::string, std::string>({{"blind-estimate", "estimate"}, {"wrong-nodes", "sieve"}}));
  const Workspace w;
  // With a SLEEF that has no functions, the estimate is the C library's.
  const Ran ran = w.sh("ln -s $library libsleef.so.3; export LD_LIBRARY_PATH=$PWD; " +
                       check_with(fault, "math/exp/f32/exhaustive"));
  CHECK(ran.status == 2);
  CHECK_THAT(ran.out + ran.err, ContainsSubstring("the " + stage + " for exp is wrong at"));
  CHECK(w.cases().empty());
}

}  // namespace
}  // namespace selftest
