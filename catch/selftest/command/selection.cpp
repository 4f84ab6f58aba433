// The ways to choose what runs: --load, --tags, plain ctest, and the Catch2 binary alone.
#include "support/expect.hpp"

namespace selftest {
namespace {

/// A folder with the build's own discovery script, so that ctest's logs are this test's alone.
const std::string ctest =
    "echo \"include([[$build/mathcts-discover.cmake]])\" > CTestTestfile.cmake\n"
    "export MATHCTS_OUT=$PWD/out; : ${MATHCTS_LEVEL:=smoke}; export MATHCTS_LEVEL\n"
    "$ctest --no-tests=error --output-on-failure -j 2 ";

TEST_CASE("The list says what was found, and how to get the rest") {
  const Workspace w;
  const Ran ran = w.sh("$mathcts list");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, ContainsSubstring("libfftw3f.so") && ContainsSubstring("cufft: not found"));
  const Json json = Json::parse(w.sh("$mathcts list --json --load mine=fftw3:libfftw3.so.3").out);
  CHECK(std::ranges::includes(values_of(json["targets"], "name"),
                              std::set<std::string>{"fftw", "libm", "mine"}));
  CHECK(std::ranges::any_of(values_of(json["absent"], "how"), [](const std::string& how) {
    return how.find("CUDA toolkit") != std::string::npos;
  }));
}

TEST_CASE("An absent precision makes only its own cases unsupported, and the first library wins") {
  const Workspace w;
  const std::string check =
      "PLANTED=scale $mathcts check --out out fft/c2c/f32/64 fft/c2c/f64/64 "
      "--target x --load x=fftw3:";
  const std::string half = "$build/lib/selftest/libplanted_double_only.so";
  REQUIRE(w.status(check + half) == 1);
  CHECK(values_of(w.cases("unsupported"), "id") ==
        std::set<std::string>{"fft/c2c/f32/64/forward/outofplace"});

  REQUIRE(w.status(check + half + ",libfftw3.so.3,libfftw3f.so.3") == 1);
  CHECK(values_of(w.cases("pass"), "id") ==
        std::set<std::string>{"fft/c2c/f32/64/forward/outofplace"});
  CHECK(w.status(check + "libfftw3.so.3,libfftw3f.so.3,$library") == 0);
}

TEST_CASE("Only the worker holds an FFTW, and it does not export it") {
  const Workspace w;
  const Ran ran =
      w.sh("for p in $mathcts $tests $build/lib/mathcts/mathcts-worker; do nm -D $p; ldd $p; done");
  CHECK_THAT(ran.out, ContainsSubstring("libc.so") && !ContainsSubstring("fftw") &&
                          !ContainsSubstring("libcu"));
}

TEST_CASE("Tags agree with ids, and a filter never changes which cases are sampled") {
  const Workspace w;
  const auto ids = [&w](const std::string& tags) {
    return Json::parse(w.sh("$mathcts list --cases --json --tags '" + tags + "'").out)
        .get<std::set<std::string>>();
  };
  std::set<std::string> parts;
  for (const std::string operation : {"c2c", "r2c", "c2r", "r2r"}) {
    for (const std::string precision : {"f32", "f64", "f16", "bf16"}) {
      if (operation == "r2r" && precision.ends_with("16")) continue;
      auto some = ids(fmt::format("[fft][{}][{}]", operation, precision));
      const std::string start = fmt::format("fft/{}/{}/", operation, precision);
      CHECK(
          std::ranges::all_of(some, [&](const std::string& id) { return id.starts_with(start); }));
      parts.merge(some);
    }
  }
  CHECK((parts == ids("[fft]")));
  for (const auto& [tags, start] : {std::pair{"[math][div][f64]", "math/div/f64/"},
                                    {"[math][sin][bf16]", "math/sin/bf16/"},
                                    {"[complex][div][f32]", "complex/div/f32/"},
                                    {"[gemm][c32]", "blas/gemm/c32/"},
                                    {"[blas][iamax][f16]", "blas/iamax/f16/"},
                                    {"[claims][f64]", "opencl/claims/f64/"},
                                    {"[frexp][f32]", "math/frexp"}}) {
    const auto some = ids(tags);
    CHECK(std::ranges::all_of(some,
                              [s = start](const std::string& id) { return id.starts_with(s); }));
  }
  CHECK(std::ranges::includes(parts, ids("[fft][stride],[plan]")));
}

TEST_CASE("Plain ctest selects by label and leaves a journal") {
  const Workspace w;
  REQUIRE(w.status(ctest +
                   "-L '^batch$' -L '^f64$' -L '^runtime:fftw$' --output-junit ctest.xml") == 0);
  const auto cases = w.cases();
  CHECK(
      cases.size() ==
      Json::parse(w.sh("$mathcts list --cases --json --level smoke --tags '[fft][batch][f64]'").out)
          .size());
  CHECK(w.junit("count(//testcase)") == std::to_string(cases.size()));
  CHECK(w.status("$mathcts report out") == 0);
  expect_refusal(w.sh("sed -i '$d' out/results.jsonl; $mathcts report out"), "unfinished");

  const Ran streams = w.sh(ctest + "-L '^plan$' -L '^r2c$' -L '^f32$'");
  CHECK(streams.status == 0);
  CHECK_THAT(streams.out, ContainsSubstring("Unit_Fft_Streams_r2c_f32 (Skipped)"));
}

TEST_CASE("Plain ctest fails on a fault, on failed discovery and on a missing GPU") {
  const auto [setting, words] = GENERATE(values<std::pair<std::string, std::string>>({
      {"PLANTED=scale MATHCTS_LOAD=planted=fftw3:$library", "replay: "},
      {"MATHCTS_TARGET=cufft", "'cufft' is absent"},
      {"MATHCTS_LEVEL=huge", "'huge' is not one of"},
      {"MATHCTS_EXPECT=cufft=1", "judged 0 GPUs"},
  }));
  const Workspace w;
  const Ran ran = w.sh("export " + setting + "\n" + ctest +
                       "-L '^fpstate$' -L '^f32$' -L '^runtime:(fftw|planted)$'");
  CHECK(ran.status != 0);
  CHECK_THAT(ran.out, ContainsSubstring(words));
}

TEST_CASE("Under plain ctest a failure is short, its replay is one line, and it can be rerun") {
  const Workspace w;
  const std::string fault = "export PLANTED=scale MATHCTS_LOAD=planted=fftw3:$library\n";
  const Ran ran =
      w.sh(fault + "export MATHCTS_TARGET=planted MATHCTS_TAGS='[length][c2c][f32]~[large]'\n" +
           ctest + ">log");
  CHECK(ran.status != 0);
  const std::string log = w.read("log");
  CHECK(std::ranges::count(log, '\n') < 100);
  CHECK_THAT(log, ContainsSubstring("more cases failed too"));
  CHECK(w.status("PLANTED=scale bash -c \"$(sed -n 's/^replay: //p' log | head -1)\"") == 1);

  const auto failed = values_of(w.cases("fail"), "id");
  const std::string again = "export MATHCTS_RERUN_FAILED=$PWD/out\n" + ctest;
  REQUIRE(w.status(again) == 0);
  CHECK(values_of(w.cases(), "id") == failed);
  const Ran nothing = w.sh(again + "-V");
  CHECK(nothing.status == 0);
  CHECK_THAT(nothing.out, ContainsSubstring("nothing to rerun"));
}

TEST_CASE("The lists of tags and tests count what a filter would select") {
  const Workspace w;
  const auto list = [&w](const std::string& options) {
    return Json::parse(
        w.sh("$mathcts list --target fftw --level smoke " + options + " --json").out);
  };
  const std::size_t strided = list("--cases --tags '[stride]'").size();
  const Json tests = list("--tests --tags '[stride]'");
  const Json tags = list("--tags");
  CHECK(std::ranges::count(
            tags, Json{{"tag", "stride"}, {"tests", tests.size()}, {"cases", strided}}) == 1);
  CHECK_FALSE(values_of(tags, "tag").contains("blas"));
  CHECK(tests.at(0)["cases"] > 0);
  CHECK_THAT(w.sh("$mathcts list --target fftw --level smoke --tags").out,
             ContainsSubstring("\n[stride] "));
  CHECK_THAT(w.sh("$mathcts list --target fftw --level smoke --tests").out,
             ContainsSubstring(tests.at(0)["name"]));
  CHECK(list("--tags '[stride]'").contains("targets"));
  expect_refusal(w.sh("$mathcts list --tests --cases"), "one of");
}

TEST_CASE("The Catch2 binary runs alone, with its own flags and the usual exit statuses") {
  const Workspace w;
  const std::string alone = " $tests '[length][c2c][f32]~[large]' --level smoke ";
  REQUIRE(w.status(alone + "--target fftw -r junit --results out > catch.xml") == 0);
  CHECK(w.status("xmllint --noout catch.xml") == 0);
  CHECK(w.cases("pass").size() >= 80);

  const Ran crashed = w.sh("PLANTED=crash" + alone + "$planted");
  CHECK(crashed.status == 1);
  CHECK_THAT(crashed.out, ContainsSubstring("4 failed") && ContainsSubstring("replay: "));
  CHECK(w.status("PLANTED=crash" + alone + "$planted --abort") == 1);
  CHECK(w.status("$tests --level smoke --tags '[fpstate]'") == 0);
  CHECK(w.status("$tests '[nothing]' --level smoke") == 2);
  expect_refusal(w.sh("$tests --target nothing"), "unknown target");
  CHECK_THAT(w.sh("$tests --list-tags").out, ContainsSubstring("[stride]"));
  CHECK_FALSE(std::filesystem::exists(w.path("mathcts-results")));
}

TEST_CASE("A list of cases may come from any editor, or from a pipe") {
  const Workspace w;
  w.write("list",
          "\xef\xbb\xbf# mine\r\n  fft/c2c/f32/8 \r\n\r\nfft/r2c/f64/6x5/inplace # "
          "padded\r\nfft/c2c/f32/8/forward");
  for (const char* from : {"--from list", "--from - <list"}) {
    REQUIRE(w.status(std::string("$mathcts check --target fftw --out out ") + from) == 0);
    CHECK(w.cases("pass").size() == 2);
  }
}

}  // namespace
}  // namespace selftest
