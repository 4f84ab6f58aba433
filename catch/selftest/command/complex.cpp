// The complex tests, against planted faults and against the real libraries of this machine.
#include "complex/annex_g.hpp"
#include "complex_call.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string run =
    " $mathcts run --level smoke --tags "
    "'[complex][abs],[conj],[complex][sqrt],[complex][exp],[complex][log]'"
    " --target planted --load planted=libm:$build/lib/selftest/libplanted_libm.so --out out ";

TEST_CASE("The planted complex library passes when nothing is planted") {
  const Workspace w;
  REQUIRE(w.status(run) == 0);
  CHECK(w.cases("pass").size() > 30);
  CHECK(w.cases("warning").empty());
}

TEST_CASE("A smoke run catches each fault of a complex function") {
  const auto [fault, verdict, check] = GENERATE(table<std::string, std::string, std::string>({
      {"unscaled", "fail", "overflow"},
      {"conj-subtracts", "fail", "zero-sign"},
      {"through-single", "fail", "exact"},
      {"one-side-of-cut", "fail", "normwise"},
      {"no-annex-g", "fail", "special-value"},
      {"log-of-abs", "fail", "normwise"},
      {"small-part-lost", "warning", "component"},
  }));
  INFO(fault);
  const Workspace w;
  REQUIRE(w.status("PLANTED=" + fault + run) == (verdict == "fail" ? 1 : 0));
  const std::vector<Json> lines = w.cases(verdict);
  CHECK(std::ranges::any_of(lines, [name = check, outcome = verdict](const Json& line) {
    return line["checks"].contains(name) && line["checks"][name]["outcome"] == outcome;
  }));
}

TEST_CASE("A finite result is caught where even the estimate overflows") {
  const Workspace w;
  CHECK(w.status("PLANTED=saturates $mathcts check --target p complex/exp/f64/c/bits=10 "
                 "--load p=libm:$build/lib/selftest/libplanted_libm.so") == 1);
}

TEST_CASE("A failing complex input replays alone") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=log-of-abs" + run) == 1);
  const Json line = w.cases("fail").at(0);
  const std::string id = "complex/log/f32/c/at=" + line["worst_input"].get<std::string>();
  REQUIRE(w.status("PLANTED=log-of-abs $mathcts check --target p --out out "
                   "--load p=libm:$build/lib/selftest/libplanted_libm.so " +
                   id) == 1);
  CHECK(w.cases().at(0)["error"] == line["error"]);
  CHECK(line["unit"] == "u");
}

TEST_CASE("Annex G's freedoms are allowed, and no others") {
  using mathcts::complex::annex_g_allows;
  constexpr double inf = INFINITY;
  constexpr double nan = NAN;
  CHECK(annex_g_allows("sqrt", {{{-inf, nan}}}, {nan, inf}, {nan, -inf}));
  CHECK_FALSE(annex_g_allows("sqrt", {{{inf, nan}}}, {inf, nan}, {-inf, nan}));
  CHECK(annex_g_allows("exp", {{{-inf, inf}}}, {0, 0}, {-0.0, -0.0}));
  CHECK_FALSE(annex_g_allows("exp", {{{-inf, 2}}}, {-0.0, 0}, {0, 0}));
  CHECK(annex_g_allows("tan", {{{inf, 0}}}, {nan, 0}, {nan, nan}));
  CHECK_FALSE(annex_g_allows("tanh", {{{0, inf}}}, {0, nan}, {1, 0}));
  CHECK(annex_g_allows("mul", {{{inf, nan}, {1, 1}}}, {inf, inf}, {nan, -inf}));
  CHECK_FALSE(annex_g_allows("mul", {{{inf, nan}, {1, 1}}}, {inf, inf}, {nan, nan}));
  CHECK_FALSE(annex_g_allows("div", {{{1, 1}, {0, 0}}}, {inf, inf}, {nan, nan}));
  CHECK_FALSE(annex_g_allows("div", {{{1, 1}, {inf, 1}}}, {0, 0}, {nan, 0}));
}

struct Strict {};
struct Lax {
  Lax(double /*real*/) {}
};
int strict(Strict, Strict) { return 0; }
int lax_in_second(Strict, Lax) { return 0; }
int lax_in_second(Strict, Strict) { return 0; }
MATHCTS_COMPLEX_ROW(strict, 2, strict(x, y))
MATHCTS_COMPLEX_ROW(lax, 2, lax_in_second(x, y))

TEST_CASE("A function that takes a wrong type in any one place is found out") {
  using mathcts::routines::accepted_arguments;
  using Kinds = std::vector<std::string>;
  CHECK(strict({}, {}) + lax_in_second({}, 1.0) + lax_in_second({}, Strict{}) == 0);
  CHECK(accepted_arguments<strict_row, Strict, Lax>() == Kinds{"the right type"});
  CHECK(accepted_arguments<lax_row, Strict, Lax>() ==
        Kinds{"the right type", "a wrong complex type", "a real number"});
}

TEST_CASE("A layout that is not the profile's fails") {
  const Workspace w;
  const std::string check = "$mathcts check --target libm complex/make/f32/c/layout ";
  CHECK(w.status(check) == 0);
  w.write("p.toml",
          "[[answer]]\ncases = '*/layout'\nexpect = 'size 8, alignment 8'\nsource = 's'\n");
  const Ran ran = w.sh(check + "--profile p.toml");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("answered \"size 8, alignment 4"));
}

TEST_CASE("The C library's complex functions and std::complex can be judged") {
  const Workspace w;
  CHECK(w.status("$mathcts run --target libm --tags '[complex]' --level smoke --out out") < 2);
  CHECK(w.cases("pass").size() > 650);
  CHECK(w.cases("fail").size() < 5);
}

TEST_CASE("A malformed complex id is refused") {
  const Workspace w;
  for (const auto& [id, cause] : std::vector<std::pair<std::string, std::string>>{
           {"complex/div/f32/grid", "complex/FUNCTION/PRECISION/TYPE/INPUTS"},
           {"complex/div/f32/c/at=1,2", "takes 4 numbers"},
           {"complex/div/f16/c/grid", "takes no f16"},
           {"complex/widen/f64/c/grid", "takes no f64"},
           {"complex/div/f32/c/bits", "one value"},
           {"complex/mul/f32/c/hard", "no list of hard inputs"},
           {"complex/abs/f32/c/at=1,x", "not a number"},
       }) {
    expect_refusal(w.sh("$mathcts check --target libm " + id), cause);
  }
}

}  // namespace
}  // namespace selftest
