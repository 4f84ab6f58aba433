#include "report/reports.hpp"

#include "support/expect.hpp"

namespace selftest {
namespace {

/// The verdict of a JUnit reader that knows nothing of mathcts.
bool reader_sees_green(const Workspace& w) {
  REQUIRE(w.status("$junitparser merge out/junit.xml merged.xml") == 0);
  return w.status("$junitparser verify merged.xml") == 0;
}

TEST_CASE("The journal records the run, and each case on one line") {
  const Workspace w;
  const Ran ran = w.sh("$mathcts run --target fftw --seed 7" + quick);
  REQUIRE(ran.status == 0);
  CHECK_THAT(ran.out, ContainsSubstring("No GPU was judged") && ContainsSubstring("out/junit.xml"));

  const Json header = w.journal()[0];
  CHECK(header["format"] == 1);
  CHECK(header["settings"]["seed"] == 7);
  CHECK(header["settings"]["level"] == "smoke");
  CHECK_FALSE(header["host"]["name"].get<std::string>().empty());
  const Json& about = header["targets"][0]["description"];
  CHECK_THAT(about["version"], Catch::Matchers::StartsWith("3."));
  CHECK_THAT(about["libraries"][0], ContainsSubstring("libfftw3.so"));
  CHECK_THAT(about["build"]["headers"], ContainsSubstring("fftw3.h"));

  const auto cases = w.cases();
  for (const Json& line : cases) {
    CHECK(line["target"] == "fftw");
    CHECK(line["error"] <= line["limit"]);
    CHECK(line["unit"] == "u*sqrt(log2 N)");
  }
  std::set<std::string> listed;
  for (const Json& id : Json::parse(w.sh("$mathcts list --cases --json --seed 7" + quick).out))
    listed.insert(id);
  CHECK(values_of(cases, "id") == listed);
  CHECK(w.junit("count(//testcase)") == std::to_string(cases.size()));
  CHECK(w.junit("string(//property[@name='seed']/@value)") == "7");
  CHECK(reader_sees_green(w));
}

TEST_CASE("A failure says what broke and where, and its command replays it exactly") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=scale $mathcts run $planted --seed random" + quick) == 1);
  CHECK_FALSE(reader_sees_green(w));
  const std::string text = w.junit("string(//failure)");
  for (const char* part : {"l2: the error is ", "the limit is 4", "default.toml:", "batch ",
                           "index [", "where the value is ", "and should be "}) {
    CHECK_THAT(text, ContainsSubstring(part));
  }
  const std::string replay = text.substr(text.find("replay: ") + 8);
  REQUIRE(w.status("mkdir other; cd other; PLANTED=scale " + replay + " --out ../replay") == 1);
  const Json first = w.cases("fail").at(0);
  const Json again = w.cases("fail", "replay").at(0);
  for (const char* key : {"id", "error", "message", "digest", "route"})
    CHECK(first[key] == again[key]);
}

TEST_CASE("A summary folds the passes together, and keeps the rest") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=crash $mathcts run $planted --junit summary" + quick) == 1);
  CHECK(w.junit("count(//testcase)") == "5");
  CHECK(w.junit("string(/testsuites/@errors)") == "4");
  REQUIRE(w.status("$mathcts report out --out out --junit cases") == 1);
  CHECK(w.junit("count(//testcase)") == std::to_string(w.cases().size()));
}

TEST_CASE(
    "A summary folds the cases that are unsupported for one reason, unless they fail the run") {
  const Workspace w;
  w.write("p.toml",
          "[[unsupported]]\ncases = 'fft/c2c/*/inplace*'\nsource = 'Page one.'\n"
          "[[unsupported]]\ncases = 'fft/c2c/*/inverse/outofplace*'\nsource = 'Page two.'\n");
  const std::string run = "$mathcts run --target fftw --profile p.toml --junit summary" + quick;
  REQUIRE(w.status(run) == 0);
  const std::size_t unsupported = w.cases("unsupported").size();
  REQUIRE(unsupported > 2);
  CHECK(w.junit("count(//skipped)") == "2");
  CHECK(w.junit(
            "count(//testcase[contains(@name, 'Page two.')]/skipped[contains(., '/inverse/')])") ==
        "1");
  CHECK(w.junit("substring-before((//skipped)[1], ' ') + substring-before((//skipped)[2], ' ')") ==
        std::to_string(unsupported));
  CHECK(reader_sees_green(w));

  REQUIRE(w.status(run + "--fail-on unsupported") == 1);
  CHECK(w.junit("count(//failure)") == std::to_string(unsupported));
}

TEST_CASE("A summary lists a hundred known failures of one cause, and counts the others") {
  const Workspace w;
  w.write("p.toml",
          "[[limit]]\ncheck = 'l2'\ncases = 'fft/*'\nmax = 0.001\nunit = 'u*sqrt(log2 N)'\nsource "
          "= 'Ours.'\n"
          "[[known_failure]]\nruntime = 'fftw'\ncheck = 'l2'\ncases = 'fft/*'\nversions = ['3', "
          "'4']\nmax_error = 4\nintermittent = true\nreason = 'It rounds.'\n");
  REQUIRE(w.status("$mathcts run --target fftw --profile p.toml --junit summary --level smoke "
                   "--tags '[fft][length]' --out out") == 0);
  CHECK(w.junit("count(//skipped[@type = 'known-failure'])") == "101");
  CHECK(w.junit("substring-before(//skipped[contains(., 'cases more')], ' ')") ==
        std::to_string(w.cases("known-failure").size() - 100));
}

TEST_CASE("A junit.xml that GitLab would not read gets a note, with the command for a short one") {
  const Workspace w;
  REQUIRE(w.status("truncate -s 29999999 junit.xml") == 0);
  CHECK(mathcts::junit_size_note(w.path("")).empty());
  REQUIRE(w.status("truncate -s 31000000 junit.xml") == 0);
  CHECK_THAT(mathcts::junit_size_note(w.path("")),
             ContainsSubstring("has 31 MB") && ContainsSubstring("--junit summary"));
}

TEST_CASE("Known failures are skipped, fail under --strict, and show when they stop failing") {
  const Workspace w;
  w.write("p.toml",
          "[[known_failure]]\nruntime = 'planted'\ncheck = 'crash'\ncases = 'fft/c2c/*'\n"
          "where = { size = 13 }\nversions = ['1.2', '1.2']\nreason = 'it is unlucky'\n");
  const std::string run = " $mathcts run $planted --profile p.toml" + quick;
  REQUIRE(w.status("PLANTED=crash" + run) == 0);
  CHECK(w.cases("known-failure").size() == 4);
  CHECK(w.junit("count(//skipped[contains(., 'it is unlucky')])") == "4");
  CHECK(reader_sees_green(w));

  CHECK(w.status("PLANTED=crash" + run + "--strict") == 1);
  CHECK(w.junit("count(//failure)") == "4");

  CHECK(w.status(run) == 0);
  CHECK(w.cases("unexpected-pass").size() == 4);
  CHECK(w.status(run + "--fail-on unexpected-pass") == 1);
}

TEST_CASE("A new run sets the earlier one aside") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=crash $mathcts run $planted" + quick) == 1);
  const std::string earlier = w.read("out/results.jsonl");
  REQUIRE(w.status("$mathcts run --target fftw" + quick) == 0);
  CHECK(values_of(w.cases(), "target") == std::set<std::string>{"fftw"});
  CHECK(w.read("out/previous/results.jsonl") == earlier);
}

TEST_CASE("Shards merge to the unsplit run, and a missing one is never a pass") {
  const Workspace w;
  const std::string run = "PLANTED=crash $mathcts run $planted" + quick;
  REQUIRE(w.status(run) == 1);
  REQUIRE(w.status("for i in 1 2 3; do " + run +
                   "--shard $i/3 --out part$i; done; "
                   "$mathcts report part1 part2 part3 --out merged") == 1);
  CHECK(w.cases("", "merged").size() == w.cases().size());
  for (const char* verdict : {"pass", "crash"}) {
    CHECK(values_of(w.cases(verdict, "merged"), "id") == values_of(w.cases(verdict), "id"));
  }
  for (const char* query : {"count(//testsuite)", "string(//testsuite/@name)", "count(//error)"})
    CHECK(w.junit(query, "merged") == w.junit(query));
  CHECK_THAT(w.sh("$mathcts compare out merged").out,
             ContainsSubstring("NO REGRESSION") && !ContainsSubstring("bits changed"));
  expect_refusal(w.sh("$mathcts report part1 part3 --out merged"), "it lacks 2");
  expect_refusal(w.sh("$mathcts report part1 --out merged"), "it lacks 2, 3");
  expect_refusal(w.sh(run + "--shard 2/3 --seed 2 --out part2 >/dev/null\n"
                            "$mathcts report part? --out merged"),
                 "--seed");
}

TEST_CASE("A journal that is damaged, short or from a newer version is never a pass") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --target fftw" + quick) == 0);
  const auto report = [&w](const std::string& edit) {
    return w.sh("mkdir -p copy; sed '" + edit +
                "' out/results.jsonl > copy/results.jsonl; $mathcts report copy");
  };
  CHECK(report("s/$/\\r/").status == 0);
  expect_refusal(report("10d"), "1 case on fftw not run");
  expect_refusal(report("10s/^/junk\\n/"), "results.jsonl:10 is damaged");
  expect_refusal(report("1s/\"format\":1/\"format\":2/"), "format 2");
  expect_refusal(report("1d"), "not the first line");
}

TEST_CASE("Progress is one live line on a terminal, and has no control codes in a log") {
  const Workspace w;
  w.write("run.sh", "PLANTED=hang \"$@\" --timeout 0.2" + quick);
  if (w.status("script -qec true /dev/null </dev/null") != 0)
    SKIP("this machine has no pseudo-terminals");
  const Ran terminal =
      w.sh("TERM=xterm script -qec \"bash run.sh $mathcts run $planted\" /dev/null </dev/null");
  CHECK(terminal.status == 1);
  CHECK_THAT(terminal.out, ContainsSubstring(" s\x1b[K\r"));
  CHECK_THAT(w.sh("TERM=xterm bash run.sh $mathcts run $planted").out,
             ContainsSubstring("timeout on planted") && !ContainsSubstring("\x1b") &&
                 !ContainsSubstring("\r"));
}

}  // namespace
}  // namespace selftest
