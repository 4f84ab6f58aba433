// The tests of OpenCL itself, on PoCL and with faults planted in front of it.
#include "support/expect.hpp"

#ifdef SELFTEST_OPENCL

namespace selftest {
namespace {

TEST_CASE("OpenCL's own tests pass on PoCL, with two devices in a context") {
  const Workspace w;
  REQUIRE(w.status("POCL_DEVICES='pthread pthread' $mathcts run --target opencl@0 --level smoke "
                   "--tags '[opencl][f32]' --out out") == 0);
  const std::set<std::string> passed = values_of(w.cases("pass"), "id");
  CHECK(passed.size() > 30);
  CHECK(passed.contains("opencl/binary/f32/after-run"));
  for (const Json& line : w.cases("unsupported"))
    CHECK_THAT(line["id"], !ContainsSubstring("binary"));
}

TEST_CASE("Each fault of an OpenCL driver is caught") {
  const auto [fault, id, check] = GENERATE(table<std::string, std::string, std::string>({
      {"no-context", "binary/f32/fresh", "refused"},
      {"no-binary,memory-held,spoilt-context", "binary/f32/fresh", "refused"},
      {"no-binary", "binary/f32/fresh", "refused"},
      {"binary-of-other-code", "binary/f32/fresh", "mismatch"},
      {"stale-cache", "options/f32/redefine", "mismatch"},
      {"drops-option", "options/f32/single-constants", "mismatch"},
      {"no-log", "log/f32/syntax", "build-log"},
      {"drops-remainder", "range/f32/default/global=65/local=16", "range-accepted"},
      {"no-barrier", "reduction/f32/tree/local=33", "mismatch"},
      {"unfused-fma", "claims/f64/fma", "mismatch"},
      {"always-nearest", "claims/f64/round-to-zero", "mismatch"},
      {"too-modest", "claims/f32/minimum", "claim-missing"},
  }));
  INFO(fault);
  const Workspace w;
  CHECK(w.status(fmt::format("PLANTED={} LD_PRELOAD=$build/lib/selftest/libplanted_opencl.so "
                             "$mathcts check --target opencl@0 --out out opencl/{}",
                             fault, id)) == 1);
  CHECK(values_of(w.cases("fail"), "check") == std::set{check});
}

TEST_CASE("The lanes of a vector that have no input are zero, whatever its buffer held") {
  const Workspace w;
  const std::string check =
      "PLANTED=dirty-buffers,lanes-leak LD_PRELOAD=$build/lib/selftest/libplanted_opencl.so "
      "$mathcts check --target opencl@0 ";
  CHECK(w.status(check + "math/mul/f32/at=2,3/width=4") == 0);
  CHECK(w.status(check + "math/mul/f32/bits=10/width=4") == 1);
}

TEST_CASE("An OpenCL driver is not blamed where other programs hold the device or its memory") {
  const auto [fault, id, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"device-taken", "opencl/binary/f32/fresh", "another program holds the device"},
      {"device-taken", "math/sin/f32/bits=10", "another program holds the device"},
      {"memory-held", "math/sin/f32/bits=10", "MiB free, which may be why it gave this: refused"},
  }));
  const Workspace w;
  const Ran ran =
      w.sh(fmt::format("PLANTED={} LD_PRELOAD=$build/lib/selftest/libplanted_opencl.so "
                       "$mathcts check --target opencl@0 --out out {}",
                       fault, id));
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, ContainsSubstring(cause));
  CHECK(w.cases().empty());
}

}  // namespace
}  // namespace selftest

#endif
