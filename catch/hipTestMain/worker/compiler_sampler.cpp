#include "worker/compiler_sampler.hpp"

#include <dlfcn.h>
#include <sys/time.h>
#include <ucontext.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "core/files.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

constexpr std::chrono::microseconds interval(20'000);

/// Parts of the names of the libraries in which drivers keep their compilers.
constexpr std::array compilers{"llvm", "clang",   "compiler", "jit",    "rtc",
                               "nvvm", "gpucomp", "comgr",    "libigc", "intelocl"};

std::atomic<void*>& sampled_place() {
  static std::atomic<void*> place = nullptr;
  return place;
}

void take_sample(int /*signal*/, siginfo_t* /*info*/, [[maybe_unused]] void* context) {
  // NOLINTBEGIN(performance-no-int-to-ptr): the register holds an address.
#if defined(__x86_64__)
  sampled_place() =
      reinterpret_cast<void*>(static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
  sampled_place() = reinterpret_cast<void*>(static_cast<ucontext_t*>(context)->uc_mcontext.pc);
#endif
  // NOLINTEND(performance-no-int-to-ptr)
}

void set_sampling(bool on) {
  struct sigaction action{};
  action.sa_sigaction = take_sample;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  if (on) sigaction(SIGPROF, &action, nullptr);
  const timeval period{0, on ? interval.count() : 0};
  const itimerval timer{period, period};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

bool is_in_compiler(const void* place) {
  Dl_info info{};
  if (place == nullptr || dladdr(place, &info) == 0) return false;
  const std::string name = lower_case(fs::path(info.dli_fname).filename().string());
  return std::ranges::any_of(
      compilers, [&name](const char* part) { return name.find(part) != std::string::npos; });
}

}  // namespace

void sample_compilers(WorkerStatus& status) {
  for (bool sampling = false;; std::this_thread::sleep_for(sampling ? interval : 5 * interval)) {
    if (sampling != status.wants_samples) set_sampling(sampling = !sampling);
    if (is_in_compiler(sampled_place().exchange(nullptr))) ++status.compiler_samples;
  }
}

}  // namespace mathcts
