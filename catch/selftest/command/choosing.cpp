// --budget and --rerun-failed, and the help and the options of every program.
#include "run/settings.hpp"
#include "support/expect.hpp"
#include "support/journals.hpp"

namespace selftest {
namespace {

using Ids = std::set<std::string>;

Ids ids_in(const Workspace& w, const std::string& out) { return values_of(w.cases("", out), "id"); }

const std::string budgeted = " --target fftw --target libm --budget 4s --jobs 1 ";

TEST_CASE("A budget spreads over every area and target, and says what it covered") {
  const Workspace w;
  const Ran ran = w.sh("$mathcts run --out out" + budgeted);
  REQUIRE(ran.status == 0);
  const std::string share =
      fmt::format("budget of 4s on 1 core covers {} of the", w.cases().size());
  CHECK_THAT(ran.out, ContainsSubstring("It should take about") && ContainsSubstring(share));
  CHECK_THAT(w.read("out/summary.md"), ContainsSubstring(share));
  CHECK_THAT(w.read("out/report.html"), ContainsSubstring(share));
  std::map<std::string, int> passes;
  for (const std::string& id : values_of(w.cases("pass"), "id"))
    ++passes[id.substr(0, id.find('/'))];
  for (const char* area : {"fft", "math", "complex"}) CHECK(passes[area] >= 10);

  const auto listed = [&w](const std::string& options) {
    return Json::parse(w.sh("$mathcts list --cases --json" + budgeted + options).out).get<Ids>();
  };
  const Ids all = ids_in(w, "out");
  CHECK((listed("") == all));
  CHECK((listed("--seed 2") != all));
  CHECK(listed("--budget 20s").size() > 2 * all.size());
  CHECK(listed("--budget 0.001s").size() == 3);
  Ids first = listed("--shard 1/2");
  Ids second = listed("--shard 2/2");
  first.merge(second);
  CHECK((first == all && second.empty()));

  expect_refusal(w.sh("$mathcts run --resume --out out --budget 5s"), "--budget differs");
  REQUIRE(w.status("cp -r out whole; sed -i '100,$d' out/results.jsonl\n"
                   "$mathcts run --resume --out out --jobs 2") == 0);
  CHECK((ids_in(w, "out") == all));
  CHECK(w.status("$mathcts compare whole out") == 0);
}

TEST_CASE("A rerun has the failures with their run's options, and loses no earlier result") {
  const Workspace w;
  const std::string faults = "PLANTED=crash,refuses-primes ";
  const std::string run = "$mathcts run $planted --target fftw --seed 7" + quick;
  REQUIRE(w.status(faults + run) == 1);
  const std::string whole = w.read("out/results.jsonl");
  Ids failed = values_of(w.cases("fail"), "id");
  failed.merge(values_of(w.cases("crash"), "id"));
  REQUIRE(failed.size() == 8);

  CHECK(w.status(faults + run + "--rerun-failed out") == 1);
  CHECK((ids_in(w, "out") == failed));
  CHECK(values_of(w.cases(), "target") == Ids{"planted"});

  CHECK(w.status("PLANTED=crash $mathcts run --rerun-failed out --out out") == 1);
  CHECK(w.cases("pass").size() == 4);
  CHECK(w.journal()[0]["settings"]["seed"] == 7);
  CHECK(w.journal()[0]["settings"]["level"] == "smoke");
  CHECK(w.status("MATHCTS_RERUN_FAILED=out $mathcts run --out out") == 0);
  CHECK(w.cases().size() == 4);
  CHECK(w.read("out/previous-1/results.jsonl") == whole);
  CHECK(w.cases("", "out/previous-2").size() == 8);

  const Ran nothing = w.sh("$mathcts run --rerun-failed out --out out");
  CHECK(nothing.status == 0);
  CHECK_THAT(nothing.out, ContainsSubstring("nothing to rerun"));
  CHECK(w.cases().size() == 4);

  CHECK(w.status("$mathcts run --rerun-failed out/previous-1 --seed 3 --level standard "
                 "--load fixed=fftw3:$library --out other") == 0);
  CHECK((ids_in(w, "other") == failed));
  CHECK(values_of(w.cases("", "other"), "target") == Ids{"fixed"});
  expect_refusal(w.sh("$mathcts run --rerun-failed out/previous-1 --target fftw"),
                 "none of the cases");
  expect_refusal(w.sh("$mathcts run --rerun-failed nowhere"), "there is no run in");
}

TEST_CASE("A rerun has what never ran, and can itself be resumed") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --target fftw --jobs 1" + quick) == 0);
  const Ids all = ids_in(w, "out");
  REQUIRE(w.status(
              "sed -i '30,$d' out/results.jsonl; $mathcts run --rerun-failed out --out rest") == 0);
  Ids both = ids_in(w, "out");
  Ids rest = ids_in(w, "rest");
  const std::size_t left = rest.size();
  both.merge(rest);
  CHECK((both == all && rest.empty()));

  REQUIRE(
      w.status("rm -r out; sed -i '10,$d' rest/results.jsonl; $mathcts run --resume --out rest") ==
      0);
  CHECK(w.cases("pass", "rest").size() == left);
}

TEST_CASE("A rerun has the failures among named cases, in either program") {
  const Workspace w;
  REQUIRE(
      w.status(
          "PLANTED=crash $mathcts check $planted --out out fft/c2c/f64/13/batch=5 fft/c2c/f32/8") ==
      1);
  for (const std::string program : {"$mathcts run --out", "$tests --results"}) {
    CHECK(w.status("PLANTED=crash " + program + " again --rerun-failed out") == 1);
    CHECK(verdicts(w, "again") == "crash");
  }
}

TEST_CASE("A command that is given its cases refuses the options that choose them") {
  const Workspace w;
  const std::string id = " --target fftw fft/c2c/f32/8";
  for (const std::string command : {"check", "repro", "bench", "soak --for 1s"}) {
    const std::string start = fmt::format("$mathcts {}{}", command, id);
    expect_refusal(w.sh(start + " --budget 1m"), "takes no --budget");
    expect_refusal(w.sh(start + " --rerun-failed out"), "takes no --rerun-failed");
  }
  CHECK(w.status("MATHCTS_BUDGET=1s MATHCTS_RERUN_FAILED=nowhere $mathcts check" + id) == 0);
  expect_refusal(w.sh("$mathcts run --budget 10"), "--budget: '10' is not a duration");
}

TEST_CASE("Every command's help has examples, whose options it explains") {
  const Workspace w;
  const Ran ran = w.sh(R"(
for command in $($mathcts --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
  $mathcts $command --help > help
  grep -q "^  mathcts $command " help || echo "$command has no example"
  for option in $(grep "^  mathcts $command " help | grep -o -e ' --[a-z-]*'); do
    grep -q -e "^  $option " help || echo "$command does not explain $option"
  done
  echo $command >> seen
done)");
  CHECK(ran.out.empty());
  CHECK_THAT(w.read("seen"), ContainsSubstring("repro\n") && ContainsSubstring("waive\n"));
}

TEST_CASE("Every option of a run is in the help and the manual, and the Catch2 binary takes it") {
  // What to type, the setting that it changes, and that setting's new value.
  const std::map<std::string_view, std::tuple<std::string, std::string, std::string>> uses{
      {"target", {"--target mine", "targets", "mine"}},
      {"tags", {"--tags '[c2c][f32]'", "tags", "[c2c]"}},
      {"level", {"--level smoke", "level", "smoke"}},
      {"budget", {"--budget 1m", "budget", "60"}},
      {"rerun-failed", {"--rerun-failed first", "rerun_failed", "/first"}},
      {"out", {"--results out", "out", "/out"}},
      {"seed", {"--seed 77", "seed", "77"}},
      {"jobs", {"--jobs 3", "jobs", "3"}},
      {"timeout", {"--timeout 33", "timeout", "33"}},
      {"strict", {"--strict", "strict", "true"}},
      {"profile", {"--profile p.toml", "profiles", "p.toml"}},
      {"load", {"--load mine=fftw3:$library", "loads", "mine"}},
      {"shard", {"--shard 1/2", "shards", "2"}},
      {"resume", {"", "resume", "false"}},
      {"expect", {"--expect mine=0", "expect", "mine"}},
      {"fail-on", {"--fail-on warning", "fail_on", "warning"}},
      {"repeat", {"--repeat 2", "repeat", "2"}},
      {"junit", {"--junit summary", "junit", "summary"}}};
  const Workspace w;
  w.write("p.toml", "");
  REQUIRE(w.status("PLANTED=scale $mathcts run $planted" + quick + "--out first") == 1);
  std::string command = "$tests";
  for (const mathcts::Option& option : mathcts::options())
    command += ' ' + std::get<0>(uses.at(option.name));
  REQUIRE(w.status(command + " && " + command + " --resume") == 0);

  const Json settings = w.journal()[0]["settings"];
  const std::string help = w.sh("$mathcts run --help").out;
  const std::string manual = w.read(source_path("docs/running.md"));
  for (const mathcts::Option& option : mathcts::options()) {
    const auto& [words, key, value] = uses.at(option.name);
    CHECK_THAT(settings.at(key).dump(), ContainsSubstring(value));
    CHECK_THAT(help, ContainsSubstring('[' + option.variable() + ']'));
    CHECK_THAT(manual, ContainsSubstring(fmt::format("| `--{}", option.name)));
  }
}

TEST_CASE("A budget is spent on the routines that a loaded library has") {
  const Workspace w;
  w.library("mock.so", "double log1p(double x) { return x; }");
  REQUIRE(w.status("$mathcts run --budget 5s --jobs 1" + mock("libm")) == 1);
  CHECK(w.cases("fail").size() >= 5);
}

}  // namespace
}  // namespace selftest
