// What CUDA and HIP do with no GPU: their host halves, and the choice of architectures.
#include <fmt/format.h>

#include "project.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string quick_host =
    " --level smoke --out out --tags '[complex],[rint],[sinpi],[fma],[math][add]' ";

#ifdef SELFTEST_CUDA
TEST_CASE("CUDA's host half is judged without a GPU, and cannot stand in for one") {
  const Workspace w;
  CHECK(w.status("CUDA_VISIBLE_DEVICES= $mathcts run --target cuda --expect cuda=1" + quick_host) ==
        2);
  CHECK(w.status("$mathcts run --target cuda@host" + quick_host) < 2);
  const auto passed = values_of(w.cases("pass"), "id");
  for (const char* id :
       {"complex/mul/f32/c/grid", "complex/exp/f64/cxx/cuts=9", "complex/make/f64/c/layout",
        "complex/mul/f32/c/arguments", "math/rint/f64/edges/round=up", "math/add/bf16/special"}) {
    INFO(id);
    CHECK(passed.contains(id));
  }
}
#endif

TEST_CASE(
    "HIP's kernels are built for the machine's GPUs, or else for those that its ROCm supports") {
  const auto [major, minor, listed, expected] = GENERATE(table<int, int, std::string, std::string>(
      {{7, 2, "gfx000 gfx950 gfx950 gfx11-generic gfx1100", "gfx950;gfx1100"},
       {7, 2, "gfx000",
        "gfx90a;gfx908;gfx942;gfx1030;gfx1100;gfx1101;gfx1200;gfx1201;gfx950;gfx1151"},
       {6, 4, "", "gfx90a;gfx908;gfx942;gfx1030;gfx1100;gfx1101;gfx1200;gfx1201"},
       {5, 2, "", "gfx90a"}}));
  const Workspace w;
  w.write("version.h", fmt::format("#define HIP_VERSION_MAJOR {}\n#define HIP_VERSION_MINOR {}\n",
                                   major, minor));
  w.write("enumerator", "#!/bin/sh\nprintf '%s\\n' " + listed + "\n");
  w.write(
      "ask.cmake",
      "include(${source}/cmake/HipArchitectures.cmake)\n"
      "mathcts_hip_architectures(found version.h ./enumerator)\nfile(WRITE found \"${found}\")\n");
  REQUIRE(w.status(project + R"(chmod +x enumerator; "$cmake" "-Dsource=$source" -P ask.cmake)") ==
          0);
  CHECK(w.read("found") == expected);
}

#ifdef SELFTEST_HIP_FOR_AMD
TEST_CASE("The general inputs find that HIP's abs and div overflow needlessly") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --target hip@host --strict" + quick_host) == 1);
  std::set<std::string> overflowing;
  for (const Json& line : w.cases()) {
    const bool found = line.contains("checks") && line["checks"].contains("overflow") &&
                       line["checks"]["overflow"]["outcome"] != "warning";
    if (found) overflowing.insert(line["id"].get<std::string>());
  }
  CHECK(overflowing.contains("complex/abs/f32/c/bits=12"));
  CHECK(overflowing.contains("complex/div/f32/c/bits=12"));
  CHECK(values_of(w.cases("pass"), "id").contains("complex/mul/f32/c/grid"));

  const Ran ran = w.sh(
      "$mathcts check --target hip@host --strict complex/abs/f32/c/at=1e30,1e30 "
      "complex/div/f32/c/at=1e30,1e30,1e30,1e30");
  CHECK_THAT(ran.out, ContainsSubstring("is infinity, and should be 1.4142135e+30"));
  CHECK_THAT(ran.out, ContainsSubstring("NaN*i, and should be 1+0i"));
}
#endif

}  // namespace
}  // namespace selftest
