// The cuFFT adapter and the scheduling of GPUs, against the mock in planted/.
#include "support/expect.hpp"

namespace selftest {
namespace {

std::string with_gpus(const std::string& visible, const std::string& fault = "") {
  return fmt::format(
      "export LD_PRELOAD=$build/lib/selftest/libplanted_cuda.so "
      "CUDA_VISIBLE_DEVICES={} PLANTED={}\n",
      visible, fault);
}

const std::string run = "$mathcts run --target cufft" + quick;

TEST_CASE("The cuFFT adapter says every smoke case in cuFFT's terms") {
  const Workspace w;
  // The mock has none of the features that are left out.
  const Ran ran =
      w.sh(with_gpus("0") + "$mathcts run --target cufft --level smoke --out out --tags '[fft]" +
           no_features + "'");
  REQUIRE(ran.status == 0);
  CHECK(w.cases("pass").size() > 1800);
  CHECK_THAT(ran.out, ContainsSubstring("but loaded 99.0.0") && ContainsSubstring("1 GPU judged"));
  CHECK(w.cases("unsupported").size() < w.cases().size() / 4);
}

TEST_CASE("Every visible GPU runs every case, and a faulty one is named") {
  const Workspace w;
  REQUIRE(w.status(with_gpus("3,2,0", "bad-gpu-2") + run + "--expect cufft=3") == 1);
  CHECK(w.cases().size() == 3 * values_of(w.cases(), "id").size());
  CHECK(values_of(w.cases("fail"), "target") == std::set<std::string>{"cufft@1"});
  const Json device = w.journal()[0]["targets"][1]["description"]["device"];
  CHECK(device["uuid"] == "GPU-00000000-0000-0000-0000-000000000002");
  CHECK(device["pci"] == "0000:02:00.0");
  CHECK_THAT(w.junit("string(//failure)"),
             ContainsSubstring("replay: CUDA_VISIBLE_DEVICES=3,2,0 "));
}

TEST_CASE("A budget gives like GPUs the same cases, and a rerun only the faulty one") {
  const Workspace w;
  const std::string gpus = with_gpus("3,2,0", "bad-gpu-2");
  REQUIRE(w.status(gpus + run + "--budget 3.5s --jobs 2") == 1);
  const std::size_t ids = values_of(w.cases(), "id").size();
  CHECK(ids < 80);
  CHECK(w.cases().size() == 3 * ids);
  REQUIRE(w.status(gpus + "$mathcts run --rerun-failed out --out out") == 1);
  CHECK(values_of(w.cases(), "target") == std::set<std::string>{"cufft@1"});
}

TEST_CASE("The count of GPUs must be exact, and the host is not one") {
  const Workspace w;
  expect_refusal(w.sh(with_gpus("0,1") + run + "--expect cufft=8"), "judged 2 GPUs");
  CHECK(w.junit("count(//error)") == "1");
  expect_refusal(w.sh(with_gpus("0,1") + run + "--expect cufft=1"), "judged 2 GPUs");
  expect_refusal(w.sh("$mathcts run --expect fftw=1" + quick), "judged 0 GPUs");
}

TEST_CASE("Entries ask ctest for slots on their own GPU, and an exclusive one for all") {
  const Workspace w;
  const Ran ran =
      w.sh("echo \"include([[$build/mathcts-discover.cmake]])\" > CTestTestfile.cmake\n" +
           with_gpus("0,1") +
           "export MATHCTS_LEVEL=smoke MATHCTS_OUT=$PWD/out\n"
           "$ctest -V -j 8 -R 'cufft@1:.*(FarApart|Offsets)_r2c_f32'");
  CHECK(ran.status == 0);
  CHECK(values_of(w.cases(), "target") == std::set<std::string>{"cufft@1"});
  const std::string shown =
      w.sh(with_gpus("0,1") + "MATHCTS_LEVEL=smoke $mathcts --internal-discover .").out;
  CHECK_THAT(shown, ContainsSubstring("CTEST_RESOURCE_SPEC_FILE") &&
                        ContainsSubstring("[gpu0:1]") && ContainsSubstring("[gpu1:1]") &&
                        ContainsSubstring("[gpu1:4]"));
}

TEST_CASE("A GPU has no more runners than slots, and the exclusive entries have one runner") {
  const Workspace w;
  REQUIRE(w.status(with_gpus("0") + "$mathcts run --target cufft --level smoke --jobs 8 --out out "
                                    "--tags '[index64][f32],[alignment]'") == 0);
  const auto runners = [&w](const char* slots) {
    return w.sh(fmt::format("grep -cF '[gpu0:{}]' out/.mathcts/run/CTestTestfile.cmake", slots))
        .out;
  };
  CHECK(runners("1") == "4\n");
  CHECK(runners("4") == "1\n");
}

TEST_CASE("The floor, like the run, gives the exclusive cases one process") {
  const Workspace w;
  REQUIRE(w.status(with_gpus("0", "large-gpu") +
                   "PLANTED_CENSUS=$PWD/workers $build/bin/mathcts-floor all "
                   "cufft --level smoke --jobs 4 --tags '[index64][f32]'") == 0);
  CHECK(w.sh("ls workers | wc -l").out == "2\n");
}

TEST_CASE("A vast case goes through the device's staging memory") {
  const Workspace w;
  CHECK(w.status(with_gpus("0") +
                 "$mathcts check --target cufft fft/r2c/f32/512/batch=700/life=vast") == 0);
}

TEST_CASE("A sticky error costs one case, and a dead GPU is given up") {
  const Workspace w;
  REQUIRE(w.status(with_gpus("0", "sticky") + run) == 1);
  CHECK(w.cases("fail").size() == 4);
  CHECK_THAT(w.cases("fail").at(0)["message"], ContainsSubstring("cudaErrorIllegalAddress"));
  CHECK(w.cases("pass").size() + 4 == w.journal()[0]["entries"][0]["cases"]);

  const Ran dead = w.sh(with_gpus("0", "dead-gpu") + run);
  CHECK(dead.status == 1);
  CHECK_THAT(dead.out, ContainsSubstring("was given up"));
}

TEST_CASE("Memory that another program holds is an error, and too little in all is unsupported") {
  const Workspace w;
  const std::string check = "$mathcts check --target cufft --out out fft/c2c/f32/8 ";
  expect_refusal(w.sh(with_gpus("0", "memory-held") + check + "fft/c2c/f32/262144"),
                 "other programs leave");
  CHECK(w.cases().size() == 1);
  CHECK(w.status(with_gpus("0") + check + "fft/c2c/f32/262144 --resume") == 0);
  CHECK(w.cases("pass").size() == 2);

  CHECK(w.status(with_gpus("0") + check + "fft/c2c/f64/8/batch=2/odist=1000000000") == 0);
  CHECK_THAT(w.cases("unsupported").at(0)["message"], ContainsSubstring("of device memory"));

  const Ran taken = w.sh(with_gpus("0", "gpu-taken") + "PLANTED_STARTS=$PWD/starts " + run);
  CHECK(taken.status == 2);
  CHECK_THAT(taken.err, ContainsSubstring("another program holds the GPU"));
  // Each try takes long on a real card, so a test's other cases are not tried.
  CHECK(w.sh("wc -l < starts").out == "2\n");
}

TEST_CASE("An error is not held against a library on a GPU that is nearly full") {
  const Workspace w;
  const auto check = [&w](const std::string& faults, const std::string& more) {
    return w.sh(with_gpus("0", faults) + "$mathcts check --target cufft --out out " + more);
  };
  const std::string misuse = "fft/r2c/f32/16/batch=2/misuse=zero-batch";
  for (const std::string& id : {std::string("fft/c2c/f32/8"), misuse}) {
    CHECK(check("setup-fails", id).status == 1);
    const Ran full = check("setup-fails,memory-held", id);
    CHECK(full.status == 2);
    CHECK_THAT(full.err, ContainsSubstring("the GPU has only 1 MiB free"));
    CHECK(w.cases().empty());
  }

  // These do not depend on memory: a right answer, a wrong result, and a sticky error.
  CHECK(check("memory-held", misuse).status == 0);
  CHECK(check("memory-held,sticky", "fft/c2c/f32/13").status == 1);
  CHECK(w.status(with_gpus("2", "memory-held,bad-gpu-2") +
                 "$mathcts check --target cufft fft/c2c/f32/8") == 1);
}

TEST_CASE("cuFFTW is not blamed for a null plan where its own copy of the buffers cannot fit") {
  const Workspace w;
  const auto verdicts = [&w](const std::string& faults, const std::string& ids) {
    const Ran ran =
        w.sh(with_gpus("0", "copies-to-gpu," + faults) +
             "LD_PRELOAD=$LD_PRELOAD:$library $mathcts check --target cufftw --out out " + ids);
    std::string all;
    for (const Json& line : w.cases()) all += line["verdict"].get<std::string>() + " ";
    return all + std::to_string(ran.status);
  };
  // Of the mock's 8 GiB these take 6 and 3. The second must not be given the first one's block.
  CHECK(
      verdicts("", "fft/c2c/f64/8/batch=2/idist=400000000 fft/c2c/f64/8/batch=2/odist=200000000") ==
      "unsupported pass 0");
  CHECK(verdicts("refuses-primes", "fft/c2c/f64/17/batch=2/idist=200000000") == "fail 1");
  CHECK(verdicts("memory-held", "fft/c2c/f32/262144") == "2");
}

TEST_CASE("A broken driver is never taken for an absent one") {
  const Workspace w;
  const Ran ran = w.sh(with_gpus("0", "broken-driver") + "$mathcts run" + quick);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, ContainsSubstring("cufft was not tested"));
  CHECK(w.cases("pass").size() >= 80);
}

TEST_CASE("Resuming refuses another card") {
  const Workspace w;
  REQUIRE(w.status(with_gpus("0") + run) == 0);
  expect_refusal(w.sh(with_gpus("0", "swapped-card") + run + "--resume"),
                 "the device of cufft@0 was");
}

TEST_CASE("An invalid call that is accepted fails") {
  const Workspace w;
  REQUIRE(w.status(with_gpus("0", "accepts-anything") +
                   "$mathcts run --target cufft --tags '[errors][r2c][f32]' --out out") == 1);
  CHECK(values_of(w.cases("fail"), "check") == std::set<std::string>{"answer"});
}

}  // namespace
}  // namespace selftest
