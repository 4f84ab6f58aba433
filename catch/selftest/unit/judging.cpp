// Profiles, which entry applies, and the verdict that follows.
#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>

#include "core/areas.hpp"
#include "fft/area.hpp"
#include "judge/judge.hpp"

namespace mathcts {
namespace {

using Catch::Matchers::ContainsSubstring;

Description gpu() {
  Description about;
  about.device.name = "Card 9";
  about.device.vendor = "Acme";
  about.device.architecture = "a90";
  about.version = "12.1.5";
  return about;
}

std::string limit(const std::string& selector, int max) {
  return fmt::format("[[limit]]\n{}\ncheck = 'l2'\nmax = {}\nunit = '{}'\nsource = 's'\n", selector,
                     max, fft::rounding_unit);
}

Result judged(const std::string& shipped, const std::string& user, const Observation& seen,
              const std::string& id = "fft/c2c/f32/64") {
  const Contract contract(
      {parse_profile(shipped, "shipped", false), parse_profile(user, "user", true)}, "acmefft",
      gpu());
  return judge(contract, parse_case(id), seen);
}

Observation with_error(double error) {
  Observation seen;
  seen.measure({"l2", error, std::string(fft::rounding_unit), "somewhere"});
  return seen;
}

TEST_CASE("An error passes up to its limit, and a NaN never does") {
  const auto verdict = [](const Observation& seen) {
    return judged(limit("", 4), "", seen).verdict;
  };
  CHECK(verdict(with_error(4)) == Verdict::pass);
  CHECK(verdict(with_error(std::nextafter(4.0, 5.0))) == Verdict::fail);
  CHECK(verdict(with_error(INFINITY)) == Verdict::fail);
  Observation seen = with_error(1);
  seen.absorb(with_error(NAN), "");
  seen.absorb(with_error(2), "");
  CHECK(verdict(seen) == Verdict::fail);
  CHECK_THROWS_WITH(verdict({}), ContainsSubstring("nothing was checked"));
  CHECK_THROWS_WITH(judged("", "", with_error(0)), ContainsSubstring("no profile has a limit"));
}

TEST_CASE("The most specific entry wins, wherever it stands") {
  const auto applied = [](const std::string& shipped, const std::string& user = "") {
    return judged(shipped, user, with_error(0)).findings.at(0).limit;
  };
  std::string profile;
  for (int max = 1; const char* selector : {"", "runtime = 'acmefft'", "vendor = 'Acme'",
                                            "architecture = 'a9*'", "device = 'Card 9'"}) {
    profile.insert(0, limit(selector, max));
    CHECK(applied(profile) == max++);
  }
  CHECK(applied(profile, limit("", 9)) == 9);
  CHECK(applied(limit("", 1) + limit("", 2)) == 2);
  for (const char* other : {"device = 'Card 8'", "runtime = 'fftw'", "cases = 'fft/r2c/*'",
                            "where = { size = [65, 128] }", "versions = ['12.1.6', '13']",
                            "versions = ['11', '12.0']"}) {
    CHECK(applied(profile, limit(other, 9)) == 5);
  }
  CHECK(applied(profile, limit("versions = ['12.1', '12.1']\nwhere = { size = 64 }", 9)) == 9);
}

TEST_CASE("A known failure covers its own check, region, size of error and versions, and no more") {
  const auto known = [](const std::string& versions, const std::string& more = "") {
    return fmt::format(
        "[[known_failure]]\ncheck = 'l2'\ncases = 'fft/c2c/*'\nwhere = {{ size = [60, 70] }}\n"
        "max_error = 100\nversions = {}\nreason = 'r'\n{}",
        versions, more);
  };
  const std::string base = limit("", 4);
  const std::string entry = known("['12.0', '12.1']");
  CHECK(judged(base, entry, with_error(100)).verdict == Verdict::known_failure);
  CHECK(judged(base, entry, with_error(101)).verdict == Verdict::fail);
  CHECK(judged(base, entry, with_error(50), "fft/c2c/f32/71").verdict == Verdict::fail);
  CHECK(judged(base, entry, with_error(50), "fft/r2c/f32/64").verdict == Verdict::fail);
  CHECK(judged(base, known("['11.0', '12.1.4']"), with_error(50)).verdict == Verdict::fail);
  CHECK(judged(base, entry, with_error(1)).verdict == Verdict::unexpected_pass);
  CHECK(judged(base, known("['12', '12']", "intermittent = true"), with_error(1)).verdict ==
        Verdict::pass);

  Observation two = with_error(50);
  two.breach("gap-written", "there");
  const Result result = judged(base, entry, two);
  CHECK(result.verdict == Verdict::fail);
  CHECK_THAT(result.message, Catch::Matchers::StartsWith("gap-written: there"));
}

TEST_CASE("A failure stands even if the case later ran out of room") {
  Observation seen = with_error(50);
  seen.unsupported = "too large";
  CHECK(judged(limit("", 4), "", seen).verdict == Verdict::fail);
  CHECK(judged(limit("", 60), "", seen).verdict == Verdict::unsupported);
}

TEST_CASE("A provisional limit is marked") {
  CHECK(judged("provisional = true\n" + limit("", 4), "", with_error(0)).findings.at(0).rule ==
        "shipped:2, provisional");
}

TEST_CASE("A malformed profile is refused with its file, line and key") {
  const std::string known = "[[known_failure]]\ncases = 'fft/*'\n";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"format = 2", "p:1: key 'format'"},
           {"\n[[limits]]", "p:2: key 'limits' is unknown"},
           {"[limit]", "p:1: key 'limit' must be written [[limit]]"},
           {"runtime = 3", "p:1: key 'runtime' must be text"},
           {"\n\nruntime = 'a", "p:3: "},
           {limit("maximum = 3", 4), "p:2: key 'maximum' is unknown"},
           {limit("", -4), "p:4: key 'max' must be finite and not negative"},
           {limit("cases = 'ftt/*'", 4), "p:2: key 'cases'"},
           {limit("cases = []", 4), "p:2: key 'cases' is an empty list"},
           {limit("where = { sise = 3 }", 4), "p:2: key 'sise' is unknown"},
           {limit("where = { size = [5, 3] }", 4), "p:2: key 'size'"},
           {limit("versions = ['2', '1']", 4), "p:2: key 'versions'"},
           {limit("versions = ['1', '*']", 4), "p:2: key 'versions'"},
           {"[[limit]]\ncheck = 'l2'\nmax = 4\nunit = 'ulp'\nsource = 's'", "p:4: key 'unit'"},
           {"[[limit]]\ncheck = 'l2'\nmax = 4\nunit = 'ulp'", "p:1: key 'source' is missing"},
           {"[[promise]]\ncheck = 'l3'\nsource = 's'", "p:2: key 'check' has 'l3'"},
           {"[[permit]]\ncheck = 'crash'\nverdict = 'pass'\nsource = 's'", "p:2: key 'check'"},
           {"[[permit]]\ncheck = 'l2'\nverdict = 'fail'\nsource = 's'", "p:3: key 'verdict'"},
           {known + "check = 'crash'\nreason = 'r'\nsymptom = 'zeros'",
            "p:5: key 'symptom' has 'zeros', which none"},
           {known + "check = 'crash'\nreason = 'r'\nsymptom = 'late'",
            "which is not one of inaccurate,"},
           {known + "check = 'tie'\nreason = 'r'\nsays = '*'", "p:5: key 'says'"},
           {known + "check = 'tie'\nreason = 'r'\ntimeout = 1", "p:5: key 'timeout'"},
           {known + "check = 'tie'\nreason = 'r'\nexample = 'fft/*'", "p:5: key 'example'"},
           {known + "check = 'crash'\nreason = 'r'", "p:1: key 'versions' is missing"},
           {known + "check = 'l2'\nreason = 'r'\nversions = ['1', '1']",
            "key 'max_error' is missing"},
           {known + "check = 'crash'\nreason = ' '\nversions = ['1', '1']", "p:4: key 'reason'"},
       }) {
    CHECK_THROWS_WITH(parse_profile(text, "p", true), ContainsSubstring(cause));
  }
}

}  // namespace
}  // namespace mathcts
