#include "supervision/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <ctime>
#include <thread>

#include "core/files.hpp"

namespace mathcts {
namespace {

/// Runs between fork and exec, in a process that has only ever had one thread.
[[noreturn]] void become(const Child::Setup& setup, pid_t parent, int failure) {
  setpgid(0, 0);
  if (setup.tied) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(127);
    setenv(parent_variable, std::to_string(getpid()).c_str(), 1);
  }
  for (const auto& [name, value] : setup.variables) setenv(name.c_str(), value.c_str(), 1);
  // Out of the way first, as any of these might itself have one of the numbers that are wanted.
  const auto lift = [](int fd) { return fd < 0 ? fd : fcntl(fd, F_DUPFD_CLOEXEC, 10); };
  failure = lift(failure);
  const int input = lift(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const int output = lift(setup.output);
  const int channel = lift(setup.channel);
  const int status = lift(setup.status);
  dup2(input, STDIN_FILENO);
  if (output >= 0) {
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
  }
  if (channel >= 0) dup2(channel, channel_fd);
  if (status >= 0) dup2(status, status_fd);

  std::vector<std::string> words = setup.command;
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  if (setup.folder.empty() || chdir(setup.folder.c_str()) == 0) execv(argv[0], argv.data());
  const int cause = errno;
  _exit(write(failure, &cause, sizeof cause) < 0 ? 126 : 127);
}

}  // namespace

Child::Child(const Setup& setup) {
  // A parent that ignores SIGCHLD passes that on, and then there would be no status to wait for.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_file_error("start", setup.command[0]);
  const Descriptor reading(ends[0]);
  {
    const Descriptor writing(ends[1]);
    const pid_t parent = getpid();
    pid_ = fork();
    if (pid_ < 0) throw_file_error("start", setup.command[0]);
    if (pid_ == 0) become(setup, parent, writing.get());
  }
  int cause = 0;
  if (read(reading.get(), &cause, sizeof cause) == sizeof cause) {
    kill();
    errno = cause;
    throw_file_error("start", setup.command[0]);
  }
}

Child::~Child() { kill(); }

std::optional<int> Child::wait(double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  for (std::chrono::microseconds pause(100); !status_;
       pause = std::min(2 * pause, decltype(pause)(10000))) {
    // Left unreaped at first, so that its number still names its own group and no other.
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0) {
      ::kill(-pid_, SIGKILL);
      waitpid(pid_, &status_.emplace(), 0);
    } else if (Clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(pause);
    }
  }
  return status_;
}

void Child::kill() {
  if (status_) return;
  ::kill(-pid_, SIGKILL);
  ::kill(pid_, SIGKILL);
  // A process stuck inside a driver cannot be killed, and the run must not get stuck with it.
  if (!wait(10)) status_ = SIGKILL;
}

void Child::signal(int number) const {
  if (!status_) syscall(SYS_tgkill, pid_, pid_, number);
}

bool Child::stopped() const {
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(pid_), &info, WSTOPPED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

std::optional<std::chrono::nanoseconds> Child::cpu_time() const {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid_, &clock) != 0 || clock_gettime(clock, &time) != 0)
    return std::nullopt;
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

bool ended_from_outside(int status) {
  constexpr std::array signals{SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGXCPU};
  return WIFSIGNALED(status) && std::ranges::count(signals, WTERMSIG(status)) != 0;
}

std::string describe_status(int status) {
  if (WIFEXITED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
  return fmt::format("was killed by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

void die_with_parent() {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // ctest may have died before that call took effect. A ctest that is a wrapper script has not.
  const char* parent = std::getenv(parent_variable);
  if (parent != nullptr && std::to_string(getppid()) != parent &&
      !fs::exists(fs::path("/proc") / parent / "exe")) {
    _exit(2);
  }
}

}  // namespace mathcts
