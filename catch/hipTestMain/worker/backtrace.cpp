// The heap may be damaged and any lock may be held, so nothing here allocates, and an alarm ends
// the process if the loader's lock is never free.
#include "worker/backtrace.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace mathcts {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGILL, SIGFPE,
                                   SIGABRT, SIGTRAP, SIGSYS, backtrace_signal};

/// An overflowed stack has far more, and they are all alike.
constexpr int most_frames_walked = 1000;

struct Recorder {
  Backtrace* backtrace = nullptr;
  pid_t worker = 0;
  const void* program = nullptr;  ///< Where the worker's own file is loaded.
  std::atomic<int> cause = 0;     ///< The first signal.
  std::atomic<pthread_t> thread{};
  /// The main thread's own has no room left after an overflow.
  std::array<std::byte, std::size_t{1} << 18U> stack{};
};

Recorder& recorder() {
  static constinit Recorder instance;
  return instance;
}

template <std::size_t Size>
void keep(const char* text, std::array<char, Size>& to) {
  to.at(std::string_view(text == nullptr ? "" : text).copy(to.data(), Size - 1)) = '\0';
}

struct Walk {
  bool from_signal = false;  ///< Otherwise it is from exit.
  bool left_program = false;
  std::uintptr_t last = 0;
  int walked = 0;
};

/// Each frame is published as it comes, since a smashed stack may end the walk with a new fault.
_Unwind_Reason_Code take_frame(_Unwind_Context* context, void* state) {
  Walk& walk = *static_cast<Walk*>(state);
  Backtrace& backtrace = *recorder().backtrace;
  const std::size_t count = std::min<std::size_t>(backtrace.count, backtrace.frames.size());
  int interrupted = 0;
  std::uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
  if (address == 0 || ++walk.walked > most_frames_walked) return _URC_END_OF_STACK;
  // A return address lies just past its call.
  if (interrupted == 0) --address;
  if (count > 0 && address == walk.last) {
    backtrace.frames.at(count - 1).recursive = 1;
    return _URC_NO_REASON;
  }
  Dl_info info{};
  void* map = nullptr;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers.
  dladdr1(reinterpret_cast<void*>(address), &info, &map, RTLD_DL_LINKMAP);
  const bool in_program = info.dli_fbase == recorder().program;
  if (count == 0 && (walk.from_signal ? interrupted == 0 : in_program)) return _URC_NO_REASON;
  if (count == backtrace.frames.size()) return _URC_END_OF_STACK;

  Backtrace::Frame& frame = backtrace.frames.at(count);
  keep(info.dli_fname, frame.file);
  keep(info.dli_sname, frame.symbol);
  frame.offset = address - (map == nullptr ? 0 : static_cast<link_map*>(map)->l_addr);
  frame.recursive = 0;
  backtrace.count = static_cast<std::uint32_t>(count + 1);
  walk.last = address;
  walk.left_program = walk.left_program || !in_program;
  // The rest is the suite's own way to the call.
  return in_program && walk.left_program ? _URC_END_OF_STACK : _URC_NO_REASON;
}

void record(Walk walk) {
  recorder().backtrace->count = 0;
  _Unwind_Backtrace(take_frame, &walk);
}

void set_action(int number, void (*handler)(int, siginfo_t*, void*)) {
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = handler == nullptr ? 0 : SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  sigaction(number, &action, nullptr);
}

[[noreturn]] void die_of(int number) {
  set_action(number, nullptr);
  static_cast<void>(std::raise(number));
  _exit(128 + number);
}

/// A call through a bad pointer leaves no frame to start from, but its caller's address is there.
void step_back_to_caller([[maybe_unused]] const siginfo_t& info,
                         [[maybe_unused]] ucontext_t& context) {
#if defined(__x86_64__)
  auto& registers = context.uc_mcontext.gregs;
  if (info.si_code <= 0 || reinterpret_cast<greg_t>(info.si_addr) != registers[REG_RIP]) return;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the register holds an address.
  registers[REG_RIP] = *reinterpret_cast<const greg_t*>(registers[REG_RSP]) - 1;
  registers[REG_RSP] += sizeof(greg_t);
#endif
}

void on_signal(int number, siginfo_t* info, void* context) {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  Recorder& self = recorder();
  if (getpid() != self.worker) die_of(number);
  if (int first = 0; !self.cause.compare_exchange_strong(first, number)) {
    // Threads often fault together, and the first needs time to record. Its signal stays the cause.
    if (number != SIGALRM && pthread_equal(pthread_self(), self.thread) == 0)
      sleep(backtrace_seconds);
    die_of(first);
  }
  self.thread = pthread_self();
  for (const int further : {SIGSEGV, SIGBUS, SIGALRM}) set_action(further, on_signal);
  alarm(backtrace_seconds);
  if (number == SIGSEGV && info != nullptr && context != nullptr)
    step_back_to_caller(*info, *static_cast<ucontext_t*>(context));
  record({.from_signal = true});
  die_of(number);
}

}  // namespace

void record_backtraces(Backtrace& backtrace) {
  Recorder& self = recorder();
  self.backtrace = &backtrace;
  self.worker = getpid();
  Dl_info info{};
  dladdr(&self, &info);
  self.program = info.dli_fbase;

  // A sanitizer has its own stack and handlers by now, and keeps them.
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
    stack = {.ss_sp = self.stack.data(), .ss_flags = 0, .ss_size = self.stack.size()};
    sigaltstack(&stack, nullptr);
  }
  for (const int number : fatal_signals) {
    struct sigaction old{};
    if (sigaction(number, nullptr, &old) == 0 && old.sa_handler == SIG_DFL)
      set_action(number, on_signal);
  }
  static_cast<void>(std::atexit([] {
    if (getpid() == recorder().worker) record({});
  }));
}

}  // namespace mathcts
