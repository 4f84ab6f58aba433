// The math tests, against planted faults and against the real libraries of this machine.
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string planted_libm =
    " --target planted --load planted=libm:$build/lib/selftest/libplanted_libm.so --out out ";

/// The planted library has only these functions, and an entry for each of the others takes time.
const std::string run =
    " $mathcts run --level smoke --tags "
    "'[math][exp],[math][sin],[expm1],[math][fma],[rint],[nextafter]'" +
    planted_libm;

TEST_CASE("The planted math library passes when nothing is planted") {
  const Workspace w;
  REQUIRE(w.status(run) == 0);
  CHECK(w.cases("pass").size() > 40);
}

TEST_CASE("A smoke run catches each fault of a math function") {
  const auto [fault, check] = GENERATE(values<std::pair<std::string, std::string>>({
      {"early-overflow", "accuracy"},
      {"flush-subnormals", "accuracy"},
      {"nan-lost", "special-value"},
      {"inexact-at-zero", "special-value"},
      {"signed-zero", "zero-sign"},
      {"weak-reduction", "accuracy"},
      {"single-inside-double", "accuracy"},
      {"cancellation", "accuracy"},
      {"ties", "accuracy"},
      {"stuck-below-normal", "accuracy"},
      {"ignores-rounding-mode", "accuracy"},
      {"fp-state", "fp-state"},
  }));
  INFO(fault);
  const Workspace w;
  REQUIRE(w.status("PLANTED=" + fault + run) == 1);
  CHECK(values_of(w.cases("fail"), "check").contains(check));
}

TEST_CASE("The errors across the range show where a function goes wrong") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=weak-reduction $mathcts check math/sin/f64/bits=14" + planted_libm) ==
          1);
  const Json bands = w.cases("fail").at(0)["bands"];
  CHECK(bands.size() > 30);
  for (const Json& band : bands) CHECK((band[1] > 4) == (std::abs(band[0].get<double>()) > 1e9));
  CHECK_THAT(w.read("out/report.html"), ContainsSubstring(bands.back()[0].dump()));
}

TEST_CASE("A vast error is printed with an exponent") {
  const Workspace w;
  const Ran ran =
      w.sh("PLANTED=weak-reduction $mathcts check math/sin/f64/at=1e300" + planted_libm);
  CHECK_THAT(ran.out, Catch::Matchers::Matches(R"([^]*1 input is [0-9.]+e\+[0-9]+ ULP[^]*)"));
}

TEST_CASE("A standard run catches an fma that rounds twice") {
  const Workspace w;
  CHECK(w.status("PLANTED=rounds-twice $mathcts run --tags '[math][fma][f64]'" + planted_libm) ==
        1);
}

TEST_CASE(
    "A sweep finds one wrong input among 2^32, shows progress, and is not mistaken for a hang") {
  const Workspace w;
  const Ran ran = w.sh(
      "TERM=xterm PLANTED=one-input script -qec \"$mathcts check math/exp/f32/exhaustive --timeout "
      "3" +
      planted_libm + "\" /dev/null");
  if (ran.err.find("pseudo-terminal") != std::string::npos) SKIP("no pseudo-terminals");
  REQUIRE(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("% done"));
  const Json line = w.cases("fail").at(0);
  CHECK(line["worst_input"] == "0x1.23456ap-37");
  CHECK(line["inputs"] == 4294967296);
  CHECK(line["unit"] == "ulp");
  CHECK(std::abs(line["error"].get<double>() - 8) < 0.001);
  CHECK_THAT(line["message"], ContainsSubstring("math/exp/f32/at=0x1.23456ap-37"));
}

TEST_CASE("A known failure in one region of the inputs hides nothing in another") {
  const Workspace w;
  w.write("p.toml",
          "[[known_failure]]\ncheck = 'accuracy'\ncases = 'math/exp/*'\nwhere = { x = [88, 89] }\n"
          "max_error = 1e9\nversions = ['0', '0']\nreason = 'early'\n");
  const std::string check = " $mathcts check math/exp/f32/edges --profile p.toml" + planted_libm;
  CHECK(w.status("PLANTED=early-overflow" + check) == 0);
  CHECK(w.cases("known-failure").size() == 1);
  CHECK(w.status("PLANTED=early-overflow,flush-subnormals" + check) == 1);
  CHECK(w.status(check) == 0);
  CHECK(w.cases("unexpected-pass").size() == 1);
}

TEST_CASE("The verdict is in the limit's own metric, and the error is always in ULP") {
  const Workspace w;
  const auto check = [&w](const std::string& limit) {
    w.write("p.toml", "[[limit]]\ncheck = 'accuracy'\nsource = 's'\n" + limit);
    // The true result lies 0.0001 ULP above 1, and the planted one is 8 steps above 1.
    return w.status(
        "PLANTED=one-input $mathcts check math/exp/f32/at=0x1.23456ap-37 --profile p.toml" +
        planted_libm);
  };
  CHECK(check("unit = 'ulp'\nmax = 7.99999") == 0);
  CHECK(check("unit = 'steps'\nmax = 7.99999") == 1);
  CHECK(check("unit = 'absolute'\nmax = 9e-7") == 1);
  CHECK(check("unit = 'relative'\nmax = 1e-6") == 0);
  CHECK(check("unit = 'steps'\nmax = 0\nor_absolute = 1e-6") == 0);
  CHECK(w.cases().at(0)["error"] > 7.999);
  // The error is 2^-20 from the rounded result, and a little less from the exact one.
  CHECK(check("unit = 'absolute-nearer'\nmax = 9.5367e-7") == 0);
  CHECK(check("unit = 'absolute-nearer'\nmax = 9.536e-7") == 1);
  // |x| is 1.138 * 2^-37, and 2^37 is 1.374e11.
  CHECK(check("unit = 'steps'\nmax = 7\nper_abs_x = 1.3e11") == 0);
  CHECK(check("unit = 'steps'\nmax = 7\nper_abs_x = 1.2e11") == 1);
}

TEST_CASE("An absolute error may count from the rounded result") {
  const Workspace w;
  const auto check = [&w](const std::string& unit) {
    w.write("p.toml",
            "[[limit]]\ncheck = 'accuracy'\nsource = 's'\nmax = 0\nunit = '" + unit + "'");
    return w.status("$mathcts check --target libm math/exp/f32/at=1 --profile p.toml");
  };
  CHECK(check("absolute") == 1);
  CHECK(check("absolute-nearer") == 0);
}

TEST_CASE("A known failure is missed only in the cases that always show it") {
  const Workspace w;
  w.write("p.toml",
          "[[known_failure]]\ncheck = 'accuracy'\ncases = 'math/exp/*'\nshown_by = '*/edges'\n"
          "max_error = 1e9\nversions = ['0', '0']\nreason = 'early'\n");
  CHECK(w.status("$mathcts check math/exp/f32/edges math/exp/f32/bits=8 --profile p.toml" +
                 planted_libm) == 0);
  CHECK(values_of(w.cases("unexpected-pass"), "id") == std::set<std::string>{"math/exp/f32/edges"});
}

TEST_CASE("An entry for a component follows it into any target that has it") {
  const Workspace w;
  w.write("p.toml",
          "component = 'glibc'\nversions = ['2', '99']\n[[limit]]\ncheck = 'accuracy'\nsource = "
          "'s'\nmax = 0\nunit = 'ulp'");
  const std::string check = "$mathcts check math/exp/f32/at=1 --profile p.toml ";
  CHECK(w.status(check + "--target c --load c=libm:libm.so.6") == 1);
  CHECK(w.status(check + planted_libm) == 0);
}

TEST_CASE(
    "An OpenCL kernel that does not build fails with the compiler's log, and costs one case") {
  const Workspace w;
  REQUIRE(w.status("POCL_EXTRA_BUILD_FLAGS=-Dcarried_x=1 POCL_CACHE_DIR=cache $mathcts check "
                   "--target opencl --out out "
                   "math/sin/f32/at=1 math/cos/f32/at=1") == 1);
  REQUIRE(w.cases("fail").size() >= 2);
  CHECK_THAT(w.cases("fail").at(0)["message"], ContainsSubstring("expected identifier"));
}

TEST_CASE("The C library and an OpenCL device can be judged") {
  const Workspace w;
  CHECK(w.status("$mathcts run --target libm --tags '[math]' --level smoke --out out") < 2);
  // Other versions of glibc have faults of their own, but none in so many functions.
  CHECK(w.cases("pass").size() > 1100);
  CHECK(w.cases("fail").size() < 10);
  CHECK(w.status("$mathcts check --target opencl --out out math/hypot/f64/edges "
                 "math/frexp_exp/f32/bits=12/width=3") == 0);
  CHECK(w.cases("pass").size() >= 2);
}

TEST_CASE("A SLEEF whose file is not named after its version gets a warning") {
  const Workspace w;
  const Ran ran = w.sh(
      // The loader ignores where the section headers are, and with that changed it is another file.
      "cp $($mathcts list --target sleef | sed -n 's/^ *library *//p') libsleef.so.3\n"
      "printf x | dd of=libsleef.so.3 bs=1 seek=47 conv=notrunc; LD_LIBRARY_PATH=$PWD $mathcts "
      "list --target sleef");
  CHECK_THAT(ran.out, ContainsSubstring("has no version, so no known failure applies"));
}

TEST_CASE("A malformed math id is refused") {
  const Workspace w;
  for (const auto& [id, cause] : std::vector<std::pair<std::string, std::string>>{
           {"math/sine/f32/edges", "no function 'sine'"},
           {"math/sin/f64/exhaustive", "unary f32"},
           {"math/fma/f16/exhaustive", "unary or binary"},
           {"math/add/f16/edges/round=up", "only round to nearest"},
           {"math/pow/f32/at=2", "takes 2 arguments"},
           {"math/sin/f32/bits=64", "4 to 40"},
           {"math/sin/f32/edges/round=up", "only exact functions"},
           {"math/ldexp/f64/at=1,1e30", "must be an integer"},
       }) {
    expect_refusal(w.sh("$mathcts check --target libm " + id), cause);
  }
}

}  // namespace
}  // namespace selftest
