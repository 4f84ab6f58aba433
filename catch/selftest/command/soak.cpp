// mathcts soak, on make-believe GPUs and on this machine's libraries.
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string product = " matmul/gemm/f32/8x8x64/input=random ";

/// With a TMPDIR of its own it has its own locks, and does not wait for the other self-tests.
std::string soak(int gpus, const std::string& fault, const std::string& duration = "0.5s") {
  return fmt::format("TMPDIR=$PWD PLANTED_GPUS={} PLANTED={} bin/mathcts soak --out out --for {}",
                     gpus, fault, duration);
}

TEST_CASE("A soak repeats products, transforms and functions on the host's libraries") {
  const Workspace w;
  const Ran ran = w.sh("TMPDIR=$PWD $mathcts soak --for 2s --level smoke --out out");
  REQUIRE(ran.status == 0);
  CHECK(values_of(w.cases("pass"), "target") == std::set<std::string>{"fftw", "libm", "openblas"});
  for (const Json& line : w.cases("pass")) CHECK(line["timing"]["repeats"] > 0);
  CHECK_THAT(ran.out, ContainsSubstring("GFLOP/s") && ContainsSubstring("PASS"));
  CHECK(w.junit("count(//failure)") == "0");
}

TEST_CASE("One flipped bit, once, fails a soak with the device, the time, the case and the bits") {
  const Workspace w;
  w.plant_adapter("matmul", "matmul");
  REQUIRE(w.status(soak(3, "") + product) == 0);
  CHECK(values_of(w.cases("pass"), "target").size() == 3);

  const Ran ran = w.sh(soak(3, "flips-once") + product);
  REQUIRE(ran.status == 1);
  CHECK(values_of(w.cases("fail"), "target") == std::set<std::string>{"planted@2"});
  CHECK_THAT(ran.out,
             ContainsSubstring(
                 "fail on planted@2 (Planted GPU at 0000:02:00.0): matmul/gemm/f32/8x8x64/") &&
                 ContainsSubstring("Z, repeat 6 gave other bits") &&
                 ContainsSubstring("the bits that differ are 0x00000001"));
  CHECK_THAT(w.junit("string(//failure)"), ContainsSubstring(" soak --for 1m --target planted@2"));
}

TEST_CASE("A soak sees a call that wrote nothing, and a first answer that is wrong") {
  const Workspace w;
  w.plant_adapter("matmul", "matmul");
  CHECK(w.status(soak(1, "skips-a-call") + product) == 1);
  CHECK(values_of(w.cases(), "check") == std::set<std::string>{"flipped"});
  CHECK(w.status(soak(1, "reads-c") + product) == 1);
  CHECK(values_of(w.cases(), "check") == std::set<std::string>{"bound"});
}

TEST_CASE("A card that always differs from its like, within the bound, is named") {
  const Workspace w;
  w.plant_adapter("matmul", "matmul");
  w.write("promise.toml", "format = 1\n[[promise]]\ncheck = 'same-bits'\nsource = 'Planted.'\n");
  CHECK(w.status(soak(3, "odd-card") + product + "--profile promise.toml") == 1);
  CHECK(values_of(w.cases("fail"), "target") == std::set<std::string>{"planted@2"});
  CHECK(w.status(soak(2, "odd-card") + product + "--profile promise.toml") == 1);
  CHECK(values_of(w.cases("fail"), "target").size() == 2);
}

TEST_CASE("An interrupted soak keeps what it saw, and is no pass") {
  const Workspace w;
  w.plant_adapter("matmul", "matmul");
  const Ran ran =
      w.sh(soak(2, "flips-once", "1h") + product +
           "& until grep -qs flipped out/results.jsonl; do sleep 0.1; done; kill $!; wait $!");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, ContainsSubstring("the soak was interrupted after 0:00:"));
  CHECK(values_of(w.cases("fail"), "target") == std::set<std::string>{"planted@1"});
  CHECK(w.junit("count(//failure)") == "1");
  CHECK(eventually([&w] { return w.survivors().empty(); }));
}

TEST_CASE("A soak refuses a duration or an option that it cannot take") {
  const auto [options, cause] = GENERATE(table<std::string, std::string>({
      {"", "needs --for"},
      {"--for 30", "is not a duration"},
      {"--for 0s", "is not a duration"},
      {"--for nanh", "is not a duration"},
      {"--for 1s --resume", "takes no --resume"},
      {"--for 1s matmul/probe/f32", "cannot be timed"},
  }));
  expect_refusal(Workspace().sh("$mathcts soak --target openblas " + options), cause);
}

}  // namespace
}  // namespace selftest
