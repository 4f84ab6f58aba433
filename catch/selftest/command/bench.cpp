// mathcts bench, its report and its comparison. No test here depends on the machine's speed.
#include <catch2/catch_approx.hpp>
#include <sstream>

#include "support/browser.hpp"
#include "support/expect.hpp"
#include "support/journals.hpp"

namespace selftest {
namespace {

using Catch::Approx;

/// With a TMPDIR of its own it has its own locks, and does not wait for the other self-tests.
const std::string bench = " TMPDIR=$PWD $mathcts bench --level smoke ";
const std::string once = " MATHCTS_REPEAT=1";

const std::string paced_library = "$build/lib/selftest/libplanted_paced.so";
const std::string paced = bench + "--target paced --load paced=fftw3:" + paced_library + " ";

/// Lets the library move the clock.
const std::string on_its_clock =
    " ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=" + paced_library + paced;

Json timing_of(const Workspace& w, const std::string& id_start) {
  for (const Json& line : w.cases()) {
    if (line["id"].get<std::string>().starts_with(id_start)) return line.value("timing", Json());
  }
  FAIL("no case starts with " << id_start);
  return {};
}

TEST_CASE("A benchmark times planning, the first run and the steady state apart") {
  const Workspace w;
  const Ran ran = w.sh("PACED_PLAN=700000 PACED_FIRST=200000 PACED_RUN=100000" + on_its_clock +
                       "--out out fft/c2c/f32/1024/batch=8");
  REQUIRE(ran.status == 0);
  Json timing = timing_of(w, "fft/");
  const auto about = [](double value) { return Approx(value).epsilon(0.01); };
  CHECK(timing["phases"]["plan"]["median"].get<double>() == about(700000));
  CHECK(timing["phases"]["replan"]["median"].get<double>() == about(700000));
  CHECK(timing["phases"]["first"]["median"].get<double>() == about(300000));
  CHECK(timing["phases"]["steady"]["median"].get<double>() == about(100000));
  CHECK(timing["phases"]["steady"]["samples"].size() == 3 * 5);
  CHECK(timing["phases"]["first"]["samples"].size() == 3);
  CHECK_FALSE(timing["phases"].contains("upload"));
  CHECK(timing["clock"] == "host");
  CHECK(timing["gflops"].get<double>() == about(5.0 * 1024 * 10 * 8 / 1e14));
  CHECK(timing["gbytes"].get<double>() == about(2.0 * 1024 * 8 * 8 / 1e14));
  const double copy =
      timing["copy_bytes"].get<double>() / timing["phases"]["copy"]["median"].get<double>();
  CHECK(timing["share_of_copy"].get<double>() == about(2.0 * 1024 * 8 * 8 / 1e5 / copy));
  CHECK_THAT(ran.out, ContainsSubstring("GFLOP/s") && ContainsSubstring("replan 70000"));

  const std::string fits = fmt::format(" >line && jsonschema -i line '{}'",
                                       source_path("docs/results.schema.json").string());
  CHECK(w.status("grep timing out/results.jsonl" + fits) == 0);
  CHECK(w.status("grep timing out/results.jsonl | sed s/steady/unsteady/" + fits) != 0);
}

TEST_CASE("Timed calls rotate past the cache, and each gets the same input even in place") {
  const Workspace w;
  REQUIRE(w.status("PACED_LOG=log" + once + paced +
                   "--out out fft/c2c/f32/64/inplace/batch=65536") == 0);
  std::vector<std::string> addresses;
  std::set<std::string> inputs;
  std::istringstream log(w.read("log"));
  for (std::string address, input; log >> address >> input; inputs.insert(input))
    addresses.push_back(address);
  CHECK(inputs.size() == 1);
  REQUIRE(addresses.size() >= 8);
  // The first is the cold run, and the last is the one that is judged. Four buffers are 128 MiB.
  for (auto call = addresses.begin() + 1; call + 4 < addresses.end(); ++call)
    CHECK(std::set(call, call + 4).size() == 4);
  CHECK(timing_of(w, "fft/")["rotated_bytes"] >= 128 << 20);
}

TEST_CASE("A fault in the first call or in later ones costs one benchmark, which gets no time") {
  const Workspace w;
  const auto [fault, verdict] = GENERATE(table<std::string, std::string>(
      {{"lazy", "fail"}, {"cold", "fail"}, {"crash", "crash"}, {"hang", "timeout"}}));
  const std::string set = "PACED_FAULT=" + fault;
  const std::string timeout = fault == "hang" ? "--timeout 4 " : "";
  REQUIRE(w.status(set + paced + timeout + "--out out fft/c2c/f32/{13,16}/batch=999") == 1);
  CHECK(w.cases(verdict).size() == 1);
  CHECK(timing_of(w, "fft/c2c/f32/13/").is_null());
  CHECK(timing_of(w, "fft/c2c/f32/16/").is_object());
  if (fault != "lazy") return;
  const std::string failure = w.junit("string(//failure)");
  const std::string replay = failure.substr(failure.find("replay: ") + 8);
  CHECK(w.status(set + " TMPDIR=$PWD " + replay) == 1);
  CHECK(w.status(set + " $mathcts check --target paced --load paced=fftw3:" + paced_library +
                 " fft/c2c/f32/13/batch=999") == 0);
}

TEST_CASE("A wrong answer of BLAS or of a function gets no time, and a right one its counts") {
  const Workspace w;
  const std::string run =
      once + bench +
      "--out out --target b --load b=cblas:$build/lib/selftest/libplanted_cblas.so --target m "
      "--load m=libm:$build/lib/selftest/libplanted_libm.so blas/axpy/f32/9999/input=random "
      "blas/gemm/f32/20x30x40/input=random math/sin/f64/domain=12";
  REQUIRE(w.status(run) == 0);
  CHECK(timing_of(w, "blas/axpy")["flops"] == 2 * 9999);
  CHECK(timing_of(w, "blas/axpy")["bytes"] == 3 * 4 * 9999);
  CHECK(timing_of(w, "blas/gemm")["flops"] == 2 * 20 * 30 * 40);
  CHECK(timing_of(w, "blas/gemm")["bytes"] == 4 * (20 * 40 + 40 * 30 + 20 * 30));
  CHECK(timing_of(w, "math/")["values"] == 4096);

  REQUIRE(w.status("PLANTED=single-inside-double,drops-remainder" + run) == 1);
  CHECK(timing_of(w, "blas/axpy").is_null());
  CHECK(timing_of(w, "blas/gemm").is_object());
  CHECK(timing_of(w, "math/").is_null());
}

#if defined(SELFTEST_OPENCL) && defined(SELFTEST_VKFFT) && defined(SELFTEST_CLBLAST)
TEST_CASE("On a device, its events time the work, and transfers are timed apart") {
  const Workspace w;
  REQUIRE(w.status(once + bench +
                   "--out out --target opencl@0 --target vkfft@0 --target clblast@0 "
                   "fft/c2c/f32/64/inplace/batch=1024 math/fmod/f32/domain=8 "
                   "blas/axpy/f32/65536/input=random") == 0);
  for (const char* area : {"fft/", "math/", "blas/"})
    CHECK(timing_of(w, area)["clock"] == "device");
  CHECK(timing_of(w, "fft/")["phases"]["upload"]["samples"].size() == 5);
  CHECK(timing_of(w, "fft/")["phases"]["download"]["samples"].size() == 5);
}
#endif

TEST_CASE("A benchmark does not start while a test of another run has the device") {
  const Workspace w;
  const Ran ran = w.sh(
      "touch gate; PLANTED_GATE=gate TMPDIR=$PWD $mathcts check $planted fft/c2c/f32/13 &\n"
      "while [ ! -e gate.reached ] && kill -0 $!; do sleep 0.02; done\n" +
      paced + "--timeout 0.2 --out out fft/c2c/f32/64; status=$?; kill $!; wait; exit $status");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.out + ran.err, ContainsSubstring("another run of mathcts kept the device"));
  CHECK(w.cases().empty());
}

TEST_CASE("The benchmarks are chosen by level and tags, and bad choices are refused") {
  const Workspace w;
  const std::string list = "$mathcts bench --list ";
  CHECK(w.sh(list + "--level smoke --tags '[blas][gemm][f64],[exp][f32]'").out ==
        "blas/gemm/f64/64x64x64/trans=nn/alpha=1/beta=0/input=random\n"
        "blas/gemm/f64/128x128x128/trans=nn/alpha=1/beta=0/input=random\n"
        "math/exp/f32/domain=16\n");
  CHECK(w.status(list + "--level full >all && " + list +
                 "--from all >named && "
                 "cmp <(sort all) <(sort named)") == 0);
  expect_refusal(w.sh(bench + "--tags '[stride]'"), "stride");
  expect_refusal(w.sh(bench + "--tags '[gemm][fft]'"), "matches no benchmark");
  expect_refusal(w.sh(bench + "--tags '[fft]' fft/c2c/f32/8"), "cannot stand beside");
  expect_refusal(w.sh(bench + "--from /dev/null"), "no case was given");
  expect_refusal(w.sh(bench + "--target fftw fft/c2c/f32/8 blas/dot/f32/8"), "no selected target");
  for (const char* id : {"fft/c2c/f32/8/life=again:3", "blas/dot/f32/0", "math/exp/f32/edges",
                         "complex/abs/f64/c/grid"})
    expect_refusal(w.sh(bench + id), "cannot be timed");
}

TEST_CASE("Compare flags a slowdown only beyond the noise that was measured") {
  const Workspace w;
  REQUIRE(w.status("PACED_RUN=100000" + once + on_its_clock +
                   "--out out fft/c2c/f32/{64,128}/batch=99") == 0);
  // Its steady samples are `factor` times 1 and up to `scatter` either side.
  const auto stored = [&w](const std::string& name, double factor, double scatter, double drift) {
    double copy = 1;
    copy_edited(w, "out", name, [&](Json& line) {
      if (!line.contains("timing")) return;
      Json& phases = line["timing"]["phases"];
      phases["steady"]["samples"] = {factor * (1 - scatter), factor, factor * (1 + scatter)};
      phases["copy"]["samples"] = Json::array({copy});
      copy += drift;
    });
    return w.sh("$mathcts compare old " + name + " --out changes");
  };
  CHECK(stored("old", 1, 0.01, 0).status == 0);
  const Ran slower = stored("slower", 1.2, 0.01, 0);
  CHECK(slower.status == 1);
  CHECK_THAT(slower.out, ContainsSubstring("slower: 2 cases") &&
                             ContainsSubstring("1 s -> 1.2 s, +20% against a noise of 8%"));
  CHECK(w.junit("count(//failure[@type='slower'])", "changes").starts_with("2"));
  CHECK(stored("slight", 1.04, 0, 0).status == 0);
  CHECK(stored("scattered", 1.2, 0.15, 0).status == 0);
  CHECK(stored("drifting", 1.2, 0.01, 0.3).status == 0);
  CHECK(stored("both", 3, 0.15, 0.3).status == 1);
  const Ran faster = stored("faster", 0.5, 0.01, 0);
  CHECK(faster.status == 0);
  CHECK_THAT(faster.out, ContainsSubstring("faster: 2 cases"));
  const Ran damaged = stored("damaged", -1, 0, 0);
  CHECK(damaged.status == 2);
  CHECK_THAT(damaged.err, ContainsSubstring("needs samples above 0"));
}

TEST_CASE("The page plots speed against size and against error, with runtimes side by side") {
  const Workspace w;
  REQUIRE(w.status(once + paced +
                   "--target fftw --target libm --out out math/exp/f32/domain=12 "
                   "fft/c2c/f32/{64,4096}/batch=16") == 0);
  Json seen = in_browser(w, "out/report.html", R"(
    const shown = kind => all(`#speed-plots > :not(.shelved) .speed-by-${kind} .point`)
      .map(point => point.getAttribute('d'));
    const seen = {legend: texts('#speed .legend span'), bySize: shown('size'), byError: shown('error'),
                  lines: all('#speed .trace').length, rows: all('#speed td code').length};
    const picker = all('#speed select')[0];
    picker.value = 1;
    picker.dispatchEvent(new Event('change'));
    seen.functions = shown('size');
    return seen;)");
  CHECK(seen["legend"].size() == 3);
  CHECK(seen["bySize"].size() == 4);
  CHECK(seen["byError"].size() == 4);
  CHECK(seen["lines"] == 2);
  CHECK(seen["rows"] == 5);
  CHECK(seen["functions"].size() == 1);
  CHECK_THAT(seen.dump(), !ContainsSubstring("NaN"));
}

}  // namespace
}  // namespace selftest
