// mathcts repro on FFT cases.
#include <cstdlib>

#include "support/reproducers.hpp"

namespace selftest {
namespace {

using Rows = std::vector<std::array<std::string, 3>>;

/// Here the standard headers are compiled once, and so is each program.
class QuickBuilds : public Workspace {
 public:
  QuickBuilds() {
    write("all.hpp", "#include <algorithm>\n#include <complex>\n#include <vector>\n");
    REQUIRE(status("c++ -std=c++17 -pthread all.hpp") == 0);
    write("compiler", R"(
for word; do case $word in *.cpp) file=$word ;; */repro) program=$word ;; esac; done
kept=${0%/*}/program-$(cksum <"$file" | tr ' ' -)
[ -e "$kept" ] || { c++ "$@" -O0 -include "${0%/*}/all.hpp" && cp "$program" "$kept"; }
cp "$kept" "$program")");
    setenv("CXX", ("sh " + path("compiler").string()).c_str(), 1);
  }
  QuickBuilds(const QuickBuilds&) = delete;
  QuickBuilds& operator=(const QuickBuilds&) = delete;
  ~QuickBuilds() { unsetenv("CXX"); }
};

/// Each row has the fault, the case with any options, and what the program must say.
void expect_each_shown(const Rows& rows) {
  const QuickBuilds w;
  for (const auto& [fault, id, says] : rows) {
    const std::string out = expect_reproducer(w, "PLANTED=" + fault, "$planted fft/" + id);
    CHECK_THAT(out.substr(out.find("run.sh says")), ContainsSubstring(says));
  }
}

TEST_CASE("An FFT reproducer shows each fault of arithmetic") {
  expect_each_shown({
      {"wrong-sign", "c2c/f32/3", "L2 error"},
      {"scale", "c2r/f64/2", "L2 error"},
      {"single-inside-double", "r2c/f64/2", "L2 error"},
      {"weak-twiddles", "c2c/f32/2048", "L2 error"},
      {"cancellation", "c2c/f32/2/signal=tiny", "L2 error"},
      {"isolated-length", "c2c/f64/787/inverse", "should be"},
      {"one-bin", "c2c/f32/4096", "should be within"},
      {"early-overflow", "c2c/f32/2/signal=huge", "inf"},
      {"flush-subnormals", "c2c/f64/2/signal=subnormal", "at most 0.0156"},
      {"nan-lost", "c2c/f32/2/batch=2/signal=poison", "should have one in its output"},
  });
}

TEST_CASE("An FFT reproducer shows each fault of addressing and of memory") {
  expect_each_shown({
      {"length-one", "c2c/f32/1", "nan"},
      {"permuted", "c2c/f32/2x2/istride=1,2", "L2 error"},
      {"interleaved", "c2c/f32/2/batch=2/istride=2/idist=1", "L2 error"},
      {"odd-distance", "c2c/f32/2/batch=2/idist=3", "nan"},
      {"unaligned", "r2c/f32/2/ioffset=1", "nan"},
      {"stride-threshold", "c2c/f32/2/istride=1025", "nan"},
      {"batch-threshold", "c2c/f32/2/batch=4097", "of batch 4096"},
      {"index-overflow", "c2c/f32/2/batch=2/odist=2147483650", "of batch 1"},
      {"refuses-primes", "r2c/f64/17", "returned a null plan"},
      {"gap-write", "c2c/f32/4/batch=2/ostride=2/odist=8", "was written"},
      {"gap-read", "c2c/f32/4/batch=2/istride=2/idist=8", "nan"},
      {"past-the-end", "c2c/f32/2", "out[6] was written"},
      {"before-the-input", "c2c/f32/2", "in[-1] was written"},
      {"unwritten", "c2c/f32/2", "Element 1 of batch 0"},
      {"input-clobbered", "c2c/f32/2", "in[3] was written"},
      {"batch-leak", "c2c/f32/2/batch=2/signal=poison", "nan"},
  });
}

TEST_CASE("An FFT reproducer shows each fault of state, and each way of not returning") {
  expect_each_shown({
      {"second-run", "c2c/f32/2/life=again:2", "Run 2\n  The relative"},
      {"unrepeatable", "c2c/f64/2/life=again:3", "as it was the first time"},
      {"flaky", "c2c/f32/13 --repeat 3", "L2 error"},
      {"stale-pointers", "c2c/f32/2/life=moved", "On other buffers\n  Element 0"},
      {"shared-table", "c2c/f32/3/life=many:2", "Plan 1\n  The relative"},
      {"race", "c2c/f32/4096/life=threads:8 --repeat 5", "L2 error"},
      {"fp-state", "c2c/f32/2", "controls"},
      {"rounding-mode", "c2c/f32/16", "controls"},
      {"fp-state-at-load", "c2c/f32/2/life=loaded", "controls"},
      {"resets-fp-state", "c2c/f32/2/life=ftz", "controls"},
      {"crash", "c2c/f32/13", "SEGV"},
      {"throw", "c2c/f32/13", "a vendor's exception"},
      {"rude", "c2c/f32/13", "ABRT"},
      {"exit", "c2c/f32/13", "ended the program"},
      {"hang", "c2c/f32/13 --timeout 1", "still running"},
      {"always-crash", "c2c/f32/2", "SEGV"},
      {"always-hang", "c2c/f32/1 --timeout 1", "still running"},
  });
}

TEST_CASE("An FFT reproducer shows a transform of the wrong kind") {
  expect_reproducer(Workspace(), "PLANTED=other-kind",
                    "--target p --load p=fftw3:$build/lib/selftest/libplanted_r2r.so "
                    "fft/r2r/f64/40/kind=dst2");
}

/// FFTW's transforms of rank 1 in f32. It notes the bytes of each packed input, and has the faults
/// of fft_triggers.cpp.
const std::string library = R"(
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define IS(fault) (getenv("FAULT") && !strcmp(getenv("FAULT"), fault))
#define REAL(name) ((void *(*)())dlsym(dlopen("libfftw3f.so.3", RTLD_NOW), name))
struct axis { long n, in, out; };
static long n, reals, threads = 1, parts;
static float *from, *to;
void fftwf_plan_with_nthreads(int count) { threads = count; }
#define PLANNER(name, floats) \
  void *name(int rank, struct axis *axes, int batch_rank, struct axis *batch, float *in, float *out, int a, int b) { \
    n = axes->n, reals = floats * batch->n * batch->in, from = in, to = out, parts = threads; \
    return REAL(#name)(rank, axes, batch_rank, batch, in, out, a, b); }
PLANNER(fftwf_plan_guru64_dft, 2) PLANNER(fftwf_plan_guru64_dft_r2c, 1) PLANNER(fftwf_plan_guru64_dft_c2r, 2)
void fftwf_execute(void *plan) {
  FILE *log = getenv("INPUTS") ? fopen(getenv("INPUTS"), "a") : NULL;
  if (log) fwrite(from, 4, reals, log), fclose(log);
  REAL("fftwf_execute")(plan);
  if (IS("load-past-the-end") && n % 2 == 1) (void)*(volatile float *)(from + reals);
  if (IS("remainder-of-threads") && n % parts != 0) to[0] *= 2;
})";

TEST_CASE("An FFT reproducer has the protected pages and the library's threads of its case") {
  const QuickBuilds w;
  w.library("mock.so", library, "-std=gnu17");
  const std::string target = "--target mine --load mine=fftw3:./mock.so fft/c2c/f32/";
  expect_reproducer(w, "FAULT=load-past-the-end", target + "3/ioffset=29/edge=end");
  expect_reproducer(w, "FAULT=remainder-of-threads", target + "3/threads=2");
}

TEST_CASE("An FFT reproducer makes the very inputs of its case") {
  const QuickBuilds w;
  w.library("mock.so", library, "-std=gnu17");
  for (const std::string id :
       {"c2c/f32/6x5/inverse/batch=2", "c2r/f32/6x5/batch=2/signal=impulse",
        "c2r/f32/4x9/batch=2/signal=tone", "c2c/f32/30/batch=3/signal=constant",
        "r2c/f32/30/signal=subnormal", "r2c/f32/30/batch=5/signal=poison"}) {
    INFO(id);
    REQUIRE(
        w.status("rm -rf repro ours theirs; INPUTS=$PWD/ours $mathcts repro --internal-draft crash "
                 "--target mine --load mine=fftw3:./mock.so --out repro fft/" +
                 id + " && INPUTS=theirs repro/run.sh") == 0);
    CHECK(w.read("theirs").size() >= 120);
    CHECK(w.read("ours").ends_with(w.read("theirs")));
  }
}

TEST_CASE("No FFT reproducer accuses FFTW") {
  const QuickBuilds w;
  for (const auto& [check, id] : std::vector<std::pair<std::string, std::string>>{
           {"l2", "r2r/f64/3x4x5/kind=dct1,dst3,hc2r"},
           {"l2", "r2r/f32/4x3x6/kind=dct4,r2hc,dst2/batch=2"},
           {"l2", "c2c/f64/10007/inverse"},
           {"worst-bin", "c2c/f32/7x6/inverse/batch=2x2/iplanar/ostride=-7,1/odist=100,50"},
           {"worst-bin", "r2c/f64/6x15/inplace/batch=3/life=vast"},
           {"convolution", "r2c/f32/6x5/batch=2/life=convolve"},
           {"round-trip", "c2r/f64/9/inplace/life=round-trip"},
           {"gap-written", "r2c/f32/6/batch=3/idist=9/oplanar/ostride=2/odist=9/life=measure"},
           {"wrong-buffer", "c2r/f32/8/life=moved"},
           {"same-bits", "c2c/f32/64/life=shared:3"},
           {"answer", "c2r/f32/6x8/misuse=keep-input"}}) {
    expect_no_accusation(w, check, "--target fftw fft/" + id);
  }
}

#ifdef SELFTEST_CLFFT
TEST_CASE("An FFT reproducer shows clFFT's leak between batches, and does not accuse the rest") {
  const Workspace w;
  CHECK(w.status("$mathcts repro --internal-draft batch-leak --target clfft --out repro "
                 "fft/r2c/f32/7/inplace/batch=3/signal=poison && repro/run.sh") == 1);
  expect_no_accusation(w, "l2", "--target clfft fft/r2c/f64/8/batch=3/callbacks=both");
}
#endif

#ifdef SELFTEST_VKFFT
TEST_CASE("An FFT reproducer does not accuse VkFFT") {
  expect_no_accusation(
      Workspace(), "l2",
      "--target vkfft fft/c2c/f32/12/inverse/batch=2/idist=15/ioffset=3/scale=own");
}
#endif

#ifdef SELFTEST_CUDA
TEST_CASE("An FFT reproducer for NVIDIA's libraries builds") {
  const Workspace w;
  expect_draft_builds(w, "l2", "--target cufft fft/r2c/f32/8/batch=3/callbacks=both/life=graph");
  expect_draft_builds(w, "gap-written", "--target cufftw fft/r2c/f32/4/batch=3/odist=4");
}

TEST_CASE(
    "An FFT reproducer shows the faults of the mock cuFFT, and none of a GPU that cannot be had") {
  const Workspace w;
  // Building is most of the time, and some of these programs are the same.
  w.write("once", R"(for word; do [ "$last" = -o ] && out=$word; last=$word; done
kept=built-$(grep -v '^//' repro/repro.* | cksum | tr ' ' -)
if [ -e "$kept" ]; then cp "$kept" "$out"; else nvcc -x c++ "$@" && cp "$out" "$kept"; fi)");
  const std::string mock_gpu =
      "export LD_PRELOAD=$build/lib/selftest/libplanted_cuda.so CUDA_VISIBLE_DEVICES=2 "
      "NVCC='sh once' FLAGS='-cudart shared -Xcompiler -O0'; ";
  for (const auto& [fault, id, says] :
       Rows{{"bad-gpu-2", "c2c/f32/3", "L2 error"},
            {"sticky", "c2c/f32/13", "should succeed"},
            {"dead-gpu", "c2c/f32/1", "should succeed"},
            {"setup-fails", "c2c/f32/1", "should succeed"},
            {"accepts-anything", "c2c/f32/2/misuse=zero-batch", "CUFFT_SUCCESS"}}) {
    const Ran ran = w.sh(
        fmt::format("rm -rf repro; {}PLANTED={} $mathcts repro --target cufft --out repro fft/{}",
                    mock_gpu, fault, id));
    REQUIRE(ran.status == 0);
    CHECK_THAT(ran.out, ContainsSubstring("\n  FAIL: ") && ContainsSubstring(says));
    CHECK(w.status(mock_gpu + "repro/run.sh") == 0);
  }
  CHECK(w.status(mock_gpu + "PLANTED=gpu-taken repro/run.sh") == 2);
}
#endif

}  // namespace
}  // namespace selftest
