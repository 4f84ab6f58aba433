// FFT faults that show only past 2^24, beside a protected page, or with the library's own threads.
#include "support/expect.hpp"

namespace selftest {
namespace {

/// FFTW's complex transforms of rank 1, in f32.
const std::string library = R"(
#include <dlfcn.h>
#include <string.h>
#define IS(fault) (!strcmp(FAULT, fault))
#define REAL(name) ((void *(*)())dlsym(dlopen("libfftw3f.so.3", RTLD_NOW), name))
struct axis { long n, in, out; };
static _Thread_local struct { struct axis axis, batch; float *in, *out; int threads; } last;
static int threads = 1;
void fftwf_plan_with_nthreads(int count) { threads = count; }
void *fftwf_plan_guru64_dft(int rank, struct axis *axes, int batch_rank, struct axis *batches, float *in, float *out,
                            int sign, unsigned flags) {
  last.axis = axes[rank - 1], last.in = in, last.out = out, last.threads = threads;
  last.batch = batch_rank > 0 && rank == 1 ? batches[0] : (struct axis){rank == 1};
  return REAL("fftwf_plan_guru64_dft")(rank, axes, batch_rank, batches, in, out, sign, flags);
}
void fftwf_destroy_plan(void *plan) { REAL("fftwf_destroy_plan")(plan); }
void fftwf_execute(void *plan) {
  REAL("fftwf_execute")(plan);
  long n = last.axis.n;
  if (IS("load-past-the-end") && last.batch.n > 0 && n % 2 == 1)
    (void)*(volatile float *)(last.in + 2 * ((last.batch.n - 1) * last.batch.in + (n - 1) * last.axis.in + 1));
  if (IS("index-in-f32") && n > 1 << 24) last.out[2 * ((1 << 24) + 1) * last.axis.out] = last.out[2 * (1 << 24) * last.axis.out];
  if (IS("gap-past-2^24") && n > 1 << 24 && last.axis.out == 2) last.out[4 * (1 << 24) + 2] = 0;
  if (IS("remainder-of-threads") && n % last.threads != 0) last.out[0] *= 2;
})";

TEST_CASE("An FFT fault of each trigger is caught, where the sound library passes") {
  const auto [fault, command] = GENERATE(table<std::string, std::string>({
      {"load-past-the-end", "run --tags '[c2c][f32][edge]'"},
      {"remainder-of-threads", "run --tags '[c2c][f32][threads]'"},
      {"index-in-f32", "run --tags '[c2c][f32][huge]'"},
      {"gap-past-2^24", "check fft/c2c/f32/18874368/ostride=2/life=vast"},
  }));
  INFO(fault);
  const Workspace w;
  for (const std::string& planted : {fault, std::string()}) {
    w.library("mock.so", library, fmt::format("-std=gnu17 '-DFAULT=\"{}\"'", planted));
    CHECK(w.status("$mathcts " + command + mock("fftw3")) == (planted.empty() ? 0 : 1));
  }
}

}  // namespace
}  // namespace selftest
