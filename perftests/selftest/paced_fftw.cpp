// FFTW's f32 C2C transform for --load, with costs and faults that only a benchmark meets.
//
// Under LD_PRELOAD a plan seems to take PACED_PLAN seconds, and a transform PACED_RUN: the library
// moves the clock on, so no test sleeps or depends on the machine's speed. At length 13,
// PACED_FAULT strikes from a plan's third transform on, or if it is "cold" the first. PACED_LOG is
// a file that gets the address and a hash of each input.
#include <dlfcn.h>
#include <fftw3.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <string>
#include <string_view>

namespace {

std::atomic<long> seconds_added = 0;
int transforms = 0;
std::ptrdiff_t length = 0;
std::ptrdiff_t elements = 0;

std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void seem_to_take(const char* name) { seconds_added += std::stol("0" + setting(name)); }

template <class Function>
Function* real(const char* name) {
  static void* const library = dlopen("libfftw3f.so.3", RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
  return reinterpret_cast<Function*>(dlsym(library, name));
}

}  // namespace

#pragma GCC visibility push(default)

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const auto status = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (status == 0 && clock == CLOCK_MONOTONIC) time->tv_sec += seconds_added;
  return status;
}

fftwf_plan fftwf_plan_guru64_dft(int rank, const fftwf_iodim64* dims, int howmany_rank,
                                 const fftwf_iodim64* howmany_dims, fftwf_complex* in,
                                 fftwf_complex* out, int sign, unsigned flags) {
  seem_to_take("PACED_PLAN");
  transforms = 0;
  length = dims->n;
  elements = length * (howmany_rank > 0 ? howmany_dims->n : 1);
  return real<decltype(fftwf_plan_guru64_dft)>("fftwf_plan_guru64_dft")(
      rank, dims, howmany_rank, howmany_dims, in, out, sign, flags);
}

void fftwf_execute_dft(fftwf_plan plan, fftwf_complex* in, fftwf_complex* out) {
  seem_to_take("PACED_RUN");
  if (++transforms == 1) seem_to_take("PACED_FIRST");
  if (const std::string log = setting("PACED_LOG"); !log.empty()) {
    const std::string_view bytes(reinterpret_cast<const char*>(in), elements * sizeof *in);
    std::ofstream(log, std::ios::app) << in << ' ' << std::hash<std::string_view>()(bytes) << '\n';
  }
  const std::string fault = length == 13 && transforms > 2 ? setting("PACED_FAULT") : "";
  if (fault == "lazy") return;
  if (length == 13 && transforms == 1 && setting("PACED_FAULT") == "cold") return;
  if (fault == "crash") std::abort();
  if (fault == "hang") pause();
  real<decltype(fftwf_execute_dft)>("fftwf_execute_dft")(plan, in, out);
}

void fftwf_destroy_plan(fftwf_plan p) {
  real<decltype(fftwf_destroy_plan)>("fftwf_destroy_plan")(p);
}

#pragma GCC visibility pop
